// GDB's remote protocol, for any 32-bit little-endian CPU.
//
// Renode's own server listens on every interface, offers its monitor to whoever connects, and needs
// the hooks that the timing model has taken. Here a stop takes no modelled time.
#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

namespace spicule {

struct Debuggee {
    std::string architecture, feature;   // As in GDB's target descriptions.
    std::vector<std::string> registers;  // The first, in the order of that feature.
    std::function<uint32_t(unsigned number)> read_register;
    std::function<bool(unsigned number, uint32_t value)> write_register;  // False if refused.
    std::function<uint8_t *(uint32_t address, bool write)> find_byte;     // Null if refused.
    std::function<uint64_t()> cycles;
};

class Debugger {
public:
    // Takes one connection on the bound socket, when the first instruction is due.
    Debugger(int listener, Debuggee debuggee) : listener_(listener), debuggee_(std::move(debuggee)) {}

    // Returns once the instruction may run, or false if the user has killed the program.
    bool before_instruction(uint32_t pc);

    void after_access(uint32_t address, unsigned bytes, bool write);

    // Lets the user look around, before the simulation ends.
    void report_failure(const std::string &cause);
    void report_exit(int32_t status);

private:
    enum Point : uint32_t { kWrite = 2, kRead, kAccess };  // The types of a Z packet.

    void connect();
    void disconnect();
    bool is_interrupted();
    bool stop(const std::string &reason);
    bool converse();
    std::string answer(const std::string &packet);
    std::string query(const std::string &packet) const;
    std::string read_memory(uint32_t address, uint32_t length) const;
    bool write_memory(uint32_t address, const std::string &bytes) const;
    std::string description() const;
    bool receive(std::string &packet);
    void send(const std::string &packet) const;

    int listener_, socket_ = -1;
    const Debuggee debuggee_;
    std::multiset<uint32_t> breakpoints_;
    std::set<std::tuple<uint32_t, uint32_t, uint32_t>> watchpoints_;  // Type, address and length.
    std::string due_, reason_ = "S05";  // Stop replies: before the next instruction, and the latest.
    uint32_t instructions_ = 0;
};

}  // namespace spicule

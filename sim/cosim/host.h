// The two pipes to the program that started Renode: bytes come in, events go out.
#pragma once

#include <cstdint>
#include <mutex>
#include <string>

namespace spicule {

// An event is its code and its payload's length, 32 bits each, and then the payload.
// sim/spicule/simulator/events.py reads them.
enum class Event : uint32_t {
    Data,     // What the firmware wrote.
    Console,  // UART text.
    Waiting,  // The firmware waits for input. 64 bits: the bytes it has had so far.
    Profile,  // Pairs of 64 bits: an instruction's address and its cycles.
    Exit,     // 32 bits: the status.
    Failure,  // 32 bits: the PC. Then the cause, as text.
    Record,   // Each Transfer since reset.
    Trace,    // The records of trace.h since the previous such event.
};

// A setting of the simulation, from the environment.
std::string setting(const std::string &name);

class Host {
public:
    // Once the other end closes, even by being killed, removes `scratch` and ends the process.
    Host(int input, int events, std::string scratch);

    void send(Event event, const void *payload, size_t length);

    // Takes what has arrived, up to `length` bytes, without waiting. Returns how many.
    size_t receive(uint8_t *data, size_t length);
    void wait_for_input();
    void receive_all(void *data, size_t length);

    [[noreturn]] void exit(int32_t status);
    [[noreturn]] void fail(uint32_t pc, const std::string &cause);

private:
    void write_all(const void *data, size_t length);
    [[noreturn]] void end_process();

    const int input_, events_;
    const std::string scratch_;
    uint64_t received_ = 0;
    std::mutex sending_, ending_;
};

}  // namespace spicule

// The packets are those of "Debugging with GDB", appendix E.
#include "debugger.h"

#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <numeric>
#include <utility>

namespace spicule {
namespace {

constexpr size_t kLongestPacket = 0x1000;
constexpr uint32_t kInstructionsBetweenLooks = 1 << 14;
constexpr const char *kTrap = "S05", *kInterrupt = "S02", *kFault = "S0b", *kRefused = "E01";

std::string to_hex(const void *data, size_t length) {
    std::string text(2 * length, '0');
    for (size_t i = 0; i < length; i++)
        std::snprintf(&text[2 * i], 3, "%02x", static_cast<const uint8_t *>(data)[i]);
    return text;
}

std::string to_hex(const std::string &text) { return to_hex(text.data(), text.size()); }

std::string from_hex(const char *text) {
    std::string bytes;
    for (unsigned char byte; text[0] && text[1] && std::sscanf(text, "%2hhx", &byte) == 1; text += 2)
        bytes += static_cast<char>(byte);
    return bytes;
}

}  // namespace

bool Debugger::before_instruction(uint32_t pc) {
    if (listener_ >= 0) {
        connect();
        return converse();
    }
    if (socket_ < 0) return true;
    if (!due_.empty()) return stop(std::exchange(due_, {}));
    if (breakpoints_.count(pc)) return stop(kTrap);
    return !is_interrupted() || stop(kInterrupt);
}

void Debugger::after_access(uint32_t address, unsigned bytes, bool write) {
    for (const auto &[type, start, length] : watchpoints_) {
        if (type == (write ? kRead : kWrite)) continue;
        if (address - start >= length && start - address >= bytes) continue;
        char reply[32];
        const char *prefix = type == kWrite ? "" : type == kRead ? "r" : "a";
        std::snprintf(reply, sizeof reply, "T05%swatch:%x;", prefix, start);
        due_ = reply;
    }
}

void Debugger::report_failure(const std::string &cause) {
    if (socket_ < 0) return;
    send("O" + to_hex(cause + "\n"));
    if (stop(kFault)) send("X0b");
}

void Debugger::report_exit(int32_t status) { send("W" + to_hex(&status, 1)); }

// Not sooner: GDB tries a refused connection again, but repeats a packet that waits for its answer.
void Debugger::connect() {
    listen(listener_, 1);
    do socket_ = accept(listener_, nullptr, nullptr);
    while (socket_ < 0 && errno == EINTR);
    close(std::exchange(listener_, -1));
}

void Debugger::disconnect() { close(std::exchange(socket_, -1)); }

bool Debugger::is_interrupted() {
    char byte = 0;
    if (++instructions_ % kInstructionsBetweenLooks) return false;
    if (recv(socket_, &byte, 1, MSG_DONTWAIT) == 0) disconnect();
    return byte == '\x03';
}

bool Debugger::stop(const std::string &reason) {
    send(reason_ = reason);
    return converse();
}

// A debugger that goes away lets the program run on.
bool Debugger::converse() {
    for (std::string packet; receive(packet);) {
        switch (packet[0]) {
        case 's': case 'S': due_ = kTrap; return true;
        case 'c': case 'C': return true;
        case 'k': disconnect(); return false;
        case 'D': send("OK"); disconnect(); return true;
        default: send(answer(packet));
        }
    }
    disconnect();
    return true;
}

// An empty answer says that the packet is unknown.
std::string Debugger::answer(const std::string &packet) {
    const char *const text = packet.c_str();
    uint32_t type, address, length, number;
    int rest = 0;
    if (packet == "?") return reason_;
    if (packet == "g") {
        std::vector<uint32_t> values(debuggee_.registers.size());
        for (number = 0; number < values.size(); number++)
            values[number] = debuggee_.read_register(number);
        return to_hex(values.data(), values.size() * sizeof(uint32_t));
    }
    if (std::sscanf(text, "P%x=%n", &number, &rest) == 1 && rest) {
        const std::string bytes = from_hex(text + rest);
        uint32_t value;
        if (number >= debuggee_.registers.size() || bytes.size() != sizeof value) return kRefused;
        std::memcpy(&value, bytes.data(), sizeof value);
        const bool is_same = value == debuggee_.read_register(number);
        return is_same || debuggee_.write_register(number, value) ? "OK" : kRefused;
    }
    if (std::sscanf(text, "m%x,%x", &address, &length) == 2) return read_memory(address, length);
    if (std::sscanf(text, "M%x,%x:%n", &address, &length, &rest) == 2 && rest)
        return write_memory(address, from_hex(text + rest)) ? "OK" : kRefused;
    if (std::sscanf(text, "%*1[Zz]%x,%x,%x", &type, &address, &length) == 3 && type <= kAccess) {
        const bool inserts = packet[0] == 'Z';
        if (type >= kWrite && inserts) watchpoints_.insert({type, address, length});
        else if (type >= kWrite) watchpoints_.erase({type, address, length});
        else if (inserts) breakpoints_.insert(address);
        else breakpoints_.extract(address);
        return "OK";
    }
    return query(packet);
}

std::string Debugger::query(const std::string &packet) const {
    size_t offset, length;
    if (packet.rfind("qSupported", 0) == 0) return "PacketSize=1000;qXfer:features:read+";
    if (std::sscanf(packet.c_str(), "qXfer:features:read:target.xml:%zx,%zx", &offset, &length) == 2) {
        const std::string whole = description();
        return offset < whole.size() ? "m" + whole.substr(offset, length) : "l";
    }
    if (packet == "qRcmd," + to_hex("cycles"))
        return to_hex(std::to_string(debuggee_.cycles()) + "\n");
    return "";
}

std::string Debugger::read_memory(uint32_t address, uint32_t length) const {
    std::string digits;
    for (; length && digits.size() < kLongestPacket; length--) {
        const uint8_t *byte = debuggee_.find_byte(address++, false);
        if (!byte) break;
        digits += to_hex(byte, 1);
    }
    return digits.empty() ? kRefused : digits;
}

bool Debugger::write_memory(uint32_t address, const std::string &bytes) const {
    for (const char value : bytes) {
        uint8_t *byte = debuggee_.find_byte(address++, true);
        if (!byte) return false;
        *byte = static_cast<uint8_t>(value);
    }
    return true;
}

std::string Debugger::description() const {
    std::string xml = "<target><architecture>" + debuggee_.architecture +
                      "</architecture><osabi>none</osabi><feature name='" + debuggee_.feature + "'>";
    for (const std::string &name : debuggee_.registers) {
        const char *type = name == "pc" ? "code_ptr" : name == "sp" ? "data_ptr" : "int";
        xml += "<reg name='" + name + "' bitsize='32' type='" + type + "'/>";
    }
    return xml + "</feature></target>";
}

// TCP has checked the bytes already, so the checksum is only skipped.
bool Debugger::receive(std::string &packet) {
    packet.clear();
    for (bool begun = false; packet.size() < 3 || packet.end()[-3] != '#';) {
        char byte;
        const ssize_t count = recv(socket_, &byte, 1, 0);
        if (count < 0 && errno == EINTR) continue;
        if (count <= 0 || packet.size() > 2 * kLongestPacket) return false;
        if (begun) packet += byte;
        begun |= byte == '$';
    }
    packet.resize(packet.size() - 3);
    return ::send(socket_, "+", 1, MSG_NOSIGNAL) == 1;
}

void Debugger::send(const std::string &packet) const {
    const auto sum = static_cast<uint8_t>(std::accumulate(packet.begin(), packet.end(), 0));
    const std::string frame = "$" + packet + "#" + to_hex(&sum, 1);
    ::send(socket_, frame.data(), frame.size(), MSG_NOSIGNAL);
}

}  // namespace spicule

// The host's side of sw/boards/renode/host_link.h, for every simulated system.
#pragma once

#include <cstdio>
#include <string>

#include "boards/renode/host_link.h"
#include "host.h"
#include "memory.h"
#include "transfer.h"

namespace spicule {

inline std::string hex(uint32_t value) {
    char text[11];
    std::snprintf(text, sizeof text, "0x%08x", value);
    return text;
}

// The linker script puts the stack at the bottom of RAM, so an overflow arrives here.
inline std::string unmapped_access(const Transfer &transfer, const Memory &ram, uint32_t sp) {
    if (transfer.address < ram.window.base && transfer.address >= sp)
        return "stack overflow to address " + hex(transfer.address);
    return std::string("bus fault: ") + (transfer.write ? "write to" : "read of") +
           " unmapped address " + hex(transfer.address);
}

class HostLink {
public:
    // The simulation around the link.
    struct Owner {
        virtual void report() = 0;  // The firmware is about to wait for input.
        virtual void exit(int32_t status) = 0;
        virtual void fail(uint32_t pc, const std::string &cause) = 0;

    protected:
        ~Owner() = default;
    };

    HostLink(Owner &owner, Host &host, uint32_t base, Memory rom, Memory ram)
        : owner_(owner), host_(host), base_(base), rom_(rom), ram_(ram) {}

    // Carries out a write. True if bytes went to or from the host.
    bool serve(const Transfer &transfer, uint32_t pc) {
        const uint32_t value = transfer.data;
        switch (transfer.address - base_) {
        case offsetof(host_link, address): address_ = value; return false;
        case offsetof(host_link, fault_pc): fault_pc_ = value; return false;
        case offsetof(host_link, read): receive(block(value, true, pc), value); break;
        case offsetof(host_link, write): host_.send(Event::Data, block(value, false, pc), value); break;
        case offsetof(host_link, exit): owner_.exit(static_cast<int32_t>(value)); break;
        case offsetof(host_link, fault):
            owner_.fail(fault_pc_, {reinterpret_cast<char *>(block(value, false, pc)), value});
            break;
        default: owner_.fail(pc, "bus fault: write to unmapped address " + hex(transfer.address));
        }
        return value != 0;
    }

    // No simulated time passes while the firmware waits, so a slow host never looks like a hang.
    void receive(uint8_t *data, size_t length) {
        for (size_t done = 0; done < length;) {
            const size_t count = host_.receive(data + done, length - done);
            done += count;
            if (count) continue;
            owner_.report();
            host_.wait_for_input();
        }
    }

private:
    uint8_t *block(uint32_t length, bool writable, uint32_t pc) {
        uint8_t *bytes = ram_.find(address_, length);
        if (!bytes && !writable) bytes = rom_.find(address_, length);
        if (!bytes && length)
            owner_.fail(pc, "host transfer of " + std::to_string(length) + " bytes for address " +
                                hex(address_) + " leaves " + (writable ? "RAM" : "memory"));
        return bytes;
    }

    Owner &owner_;
    Host &host_;
    const uint32_t base_;
    const Memory rom_, ram_;
    uint32_t address_ = 0, fault_pc_ = 0;
};

}  // namespace spicule

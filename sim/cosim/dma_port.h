// Flash and RAM as the accelerator's DMA sees them: an AHB-Lite subordinate, shared with the core.
//
// Each memory has one port and no wait states. When the DMA and the core want the same one in the
// same cycle, each loses a cycle. A core that is awake wants the memory of its code in every cycle.
#pragma once

#include <cstring>
#include <utility>

#include "platform.h"

namespace spicule {

class DmaPort {
public:
    struct Address {  // What the DMA drives in an address phase.
        bool valid, write;
        uint32_t address;
        unsigned bytes;
    };

    struct Reply {
        bool ready = true, error = false;
        uint32_t data = 0;
    };

    // If the platform names no RAM, the transfers go to Renode's bus, and nothing contends.
    explicit DmaPort(const Platform &platform)
        : flash_(platform.flash), ram_(platform.ram), bus_(ram_.bytes ? nullptr : platform.forward) {}

    void core_runs_at(uint32_t pc) { code_ = memory_at(pc); }
    void core_sleeps() { code_ = nullptr; }
    void core_accesses(uint32_t address) { data_ = memory_at(address); }  // In the present cycle.
    uint64_t take_core_stalls() { return std::exchange(core_stalls_, 0); }

    // Ends a cycle in which the DMA drove `next` and `write_data`. Returns the next cycle's reply.
    Reply clock(const Address &next, uint32_t write_data) {
        const Memory *const data = std::exchange(data_, nullptr);
        if (!reply_.ready) {
            reply_.ready = true;  // A collision and an ERROR response both take two cycles.
            return reply_;
        }
        write_data >>= lane_shift(current_);
        if (target_) std::memcpy(target_, &write_data, current_.bytes);
        if (bus_ && current_.valid && current_.write && !reply_.error)
            bus_(current_.address, current_.bytes, true, &write_data);
        current_ = next;
        target_ = nullptr;
        reply_ = {};
        if (next.valid) bus_ ? begin_on_bus() : begin(data);
        return reply_;
    }

private:
    static unsigned lane_shift(const Address &transfer) { return 8 * (transfer.address % 4); }

    const Memory *memory_at(uint32_t address) const {
        if (ram_.window.holds(address)) return &ram_;
        return flash_.window.holds(address) ? &flash_ : nullptr;
    }

    // A read of no bytes only asks whether anything is there.
    void begin_on_bus() {
        if (!bus_(current_.address, current_.write ? 0 : current_.bytes, false, &reply_.data))
            reply_ = {false, true, 0};
        reply_.data <<= lane_shift(current_);
    }

    void begin(const Memory *core_data) {
        const Memory *const memory = memory_at(current_.address);
        if (!memory || current_.bytes > 4 || current_.address % current_.bytes ||
            (current_.write && memory == &flash_)) {
            reply_ = {false, true, 0};
            return;
        }
        uint8_t *const bytes = memory->find(current_.address, current_.bytes);
        if (current_.write) target_ = bytes;
        else std::memcpy(&reply_.data, bytes, current_.bytes);
        reply_.data <<= lane_shift(current_);
        if (memory == code_ || memory == core_data) {
            reply_.ready = false;
            core_stalls_++;
        }
    }

    const Memory flash_, ram_;
    const decltype(Platform::forward) bus_;
    const Memory *code_ = nullptr, *data_ = nullptr;  // What the core wants in this cycle.
    Address current_{};                               // In its data phase.
    uint8_t *target_ = nullptr;                       // Of a write in its data phase.
    Reply reply_;
    uint64_t core_stalls_ = 0;
};

}  // namespace spicule

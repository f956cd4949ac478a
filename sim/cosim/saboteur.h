// Stands between the CPU and the accelerator. sw/boards/renode/saboteur.h says what firmware sees.
#pragma once

#include <cstddef>
#include <utility>

#include "accelerator.h"
#include "boards/renode/saboteur.h"
#include "xof/accelerator/registers.h"

namespace spicule {

class Saboteur {
public:
    static bool holds(const Transfer &transfer) {
        const uint32_t offset = transfer.address - SABOTEUR_BASE;
        return offset < sizeof(saboteur) && transfer.bytes == 4 &&
               transfer.write != (offset == offsetof(saboteur, accesses)) &&
               (offset != offsetof(saboteur, kind) || transfer.data < SABOTAGE_KINDS);
    }

    void serve(Transfer &transfer) {
        switch (transfer.address - SABOTEUR_BASE) {
        case offsetof(saboteur, spared): spared_ = transfer.data; break;
        case offsetof(saboteur, kind): kind_ = transfer.data, accesses_ = 0; break;
        case offsetof(saboteur, stuck_offset): stuck_offset_ = transfer.data; break;
        case offsetof(saboteur, stuck_bytes): stuck_bytes_ = transfer.data; break;
        default: transfer.data = static_cast<uint32_t>(accesses_);
        }
    }

    // Whether the accelerator's interrupt line is stuck low.
    bool silences() const {
        return accesses_ > spared_ && kind_ >= SABOTAGE_NEVER_FINISHES && kind_ <= SABOTAGE_ONES;
    }

    Accelerator::Response pass(Accelerator &accelerator, Transfer &transfer, uint64_t cycle) {
        if (accesses_++ < spared_ || kind_ == SABOTAGE_NONE)
            return accelerator.serve(transfer, cycle);
        if (kind_ == SABOTAGE_ZEROS || kind_ == SABOTAGE_ONES) {
            if (!transfer.write) transfer.data = kind_ == SABOTAGE_ONES ? UINT32_MAX : 0;
            return {0, nullptr};
        }
        const bool strikes = kind_ >= SABOTAGE_RESET && kind_ <= SABOTAGE_ZEROIZE;
        const uint64_t delay = strikes ? strike(accelerator, cycle) : 0;
        Accelerator::Response response = accelerator.serve(transfer, cycle + delay);
        response.wait_states += delay;
        if (!transfer.write)
            transfer.data = falsified(static_cast<uint16_t>(transfer.address), transfer.data);
        return response;
    }

private:
    static constexpr uint64_t kStrikeCycles = 8;  // The CPU's access waits meanwhile.

    uint64_t strike(Accelerator &accelerator, uint64_t cycle) {
        const uint32_t kind = std::exchange(kind_, SABOTAGE_NONE);
        if (kind == SABOTAGE_ZEROIZE) {
            Transfer zeroize{offsetof(spicule_registers, zeroize), 4, true, 1};
            return accelerator.serve(zeroize, cycle).wait_states + kStrikeCycles;
        }
        using Pin = Accelerator::Pin;
        accelerator.pulse(kind == SABOTAGE_RESET ? Pin::Reset : Pin::Tamper, cycle);
        return kStrikeCycles;
    }

    uint32_t falsified(uint16_t offset, uint32_t data) const {
        if (kind_ >= SABOTAGE_STUCK_LOW && offset - stuck_offset_ < stuck_bytes_)
            return kind_ == SABOTAGE_STUCK_HIGH ? UINT32_MAX : 0;
        return data & ~hidden_bits(offset);
    }

    uint32_t hidden_bits(uint16_t offset) const {
        if (kind_ == SABOTAGE_WRONG_ID && offset == offsetof(spicule_registers, id))
            return SPICULE_ID_MAGIC_MASK;
        if (kind_ != SABOTAGE_NEVER_FINISHES) return 0;
        switch (offset) {
        case offsetof(spicule_registers, status): return SPICULE_STATUS_READY_MASK;
        case offsetof(spicule_registers, valid): return UINT32_MAX;
        case offsetof(spicule_registers, dma_status): return SPICULE_DMA_STATUS_DONE_MASK;
        default: return 0;
        }
    }

    uint32_t kind_ = SABOTAGE_NONE, stuck_offset_ = 0, stuck_bytes_ = 0;
    uint64_t spared_ = 0, accesses_ = 0;
};

}  // namespace spicule

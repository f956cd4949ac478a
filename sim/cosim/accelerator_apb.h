// A bridge from the CPU's bus to spicule_apb, with the methods of accelerator_ahb.h. APB's setup
// phase follows the CPU's address phase, and that cycle comes as one of the bus's wait states.
#pragma once

#include <utility>

#include "Vspicule_apb.h"
#include "transfer.h"

namespace spicule {

struct Top : Vspicule_apb {
    using Vspicule_apb::Vspicule_apb;

    void connect() {
        psel_i = penable_i = 0;
        pprot_i = 0b001;  // A privileged, secure data access.
    }

    void request(const Transfer &transfer) {
        const unsigned lane = transfer.address % 4;
        psel_i = 1;
        paddr_i = static_cast<uint16_t>(transfer.address - lane);
        pwrite_i = transfer.write;
        pstrb_i = static_cast<uint8_t>(transfer.write ? ((1u << transfer.bytes) - 1) << lane : 0);
        pwdata_i = transfer.data << 8 * lane;
    }

    void complete(const Transfer &) { penable_i = 1; }
    bool is_free() const { return !ending_; }
    bool ready() { return ending_ = pready_o; }
    bool failed() const { return pslverr_o; }
    uint32_t read_data() const { return prdata_o; }

    void after_edge() {
        if (std::exchange(ending_, false)) psel_i = penable_i = 0;
    }

private:
    bool ending_ = false;
};

}  // namespace spicule

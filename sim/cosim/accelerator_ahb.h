// The CPU's own AHB-Lite bus, straight to spicule_ahb.
#pragma once

#include "Vspicule_ahb.h"
#include "transfer.h"

namespace spicule {

// A transfer is `request`, an edge, `complete`, and then edges until it is `ready`.
struct Top : Vspicule_ahb {
    using Vspicule_ahb::Vspicule_ahb;

    void connect() {
        hsel_i = 0;
        htrans_i = kIdle;
        hready_i = 1;
        hprot_i = 0b0011;  // A privileged data access.
        hnonsec_i = 0;
    }

    void request(const Transfer &transfer) {
        hsel_i = 1;
        htrans_i = kNonSequential;
        haddr_i = static_cast<uint16_t>(transfer.address);
        hwrite_i = transfer.write;
        hsize_i = static_cast<uint8_t>(__builtin_ctz(transfer.bytes));
    }

    void complete(const Transfer &transfer) {
        hsel_i = 0;
        htrans_i = kIdle;
        if (transfer.write) hwdata_i = transfer.data << 8 * (transfer.address % 4);
    }

    bool is_free() const { return true; }
    bool ready() { return hready_i = hreadyout_o; }
    bool failed() const { return hresp_o; }
    uint32_t read_data() const { return hrdata_o; }
    void after_edge() {}

private:
    static constexpr uint8_t kIdle = 0, kNonSequential = 2;  // HTRANS
};

}  // namespace spicule

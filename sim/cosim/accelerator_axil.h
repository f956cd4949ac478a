// An AXI4-Lite manager with one transfer in flight, and the methods of accelerator_ahb.h.
// Each response is taken at once, so the subordinate is always ready for the next request.
#pragma once

#include "Vspicule_axil.h"
#include "transfer.h"

namespace spicule {

struct Top : Vspicule_axil {
    using Vspicule_axil::Vspicule_axil;

    void connect() {
        awvalid_i = wvalid_i = arvalid_i = 0;
        bready_i = rready_i = 1;
        awprot_i = arprot_i = 0b001;  // A privileged, secure data access.
    }

    void request(const Transfer &transfer) {
        const unsigned lane = transfer.address % 4;
        awvalid_i = wvalid_i = writing_ = transfer.write;
        arvalid_i = !transfer.write;
        awaddr_i = araddr_i = static_cast<uint16_t>(transfer.address);
        wstrb_i = static_cast<uint8_t>(((1u << transfer.bytes) - 1) << lane);
        wdata_i = transfer.data << 8 * lane;
    }

    void complete(const Transfer &) { awvalid_i = wvalid_i = arvalid_i = 0; }
    bool is_free() const { return true; }
    bool ready() const { return writing_ ? bvalid_o : rvalid_o; }
    bool failed() const { return writing_ ? bresp_o : rresp_o; }
    uint32_t read_data() const { return rdata_o; }
    void after_edge() {}

private:
    bool writing_ = false;
};

}  // namespace spicule

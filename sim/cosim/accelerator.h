// The accelerator as the CPU's bus sees it. A build links accelerator_rtl.cpp, or
// accelerator_absent.cpp at offload `none`.
#pragma once

#include <memory>

#include "dma_port.h"
#include "trace.h"
#include "transfer.h"

namespace spicule {

class Accelerator {
public:
    struct Response {
        uint64_t wait_states;
        const char *failure;  // Null on success.
    };

    enum class Pin { Reset, Tamper };

    struct Probes {
        Trace *trace;       // Or null.
        std::string waves;  // The FST file, in a build that writes one.
    };

    // Just out of reset, from a random state that `seed` fixes. Null if the system has none.
    static std::unique_ptr<Accelerator> create(int seed, DmaPort &memory, const Probes &probes);

    virtual ~Accelerator() = default;

    // Runs up to `cycle`, the transfer's address phase, and then through the transfer.
    virtual Response serve(Transfer &transfer, uint64_t cycle) = 0;

    // Runs up to `cycle` with the CPU's bus idle. False once nothing more can happen unasked.
    virtual bool run_until(uint64_t cycle) = 0;

    // The same, but stops when the interrupt line is high or nothing more can happen. Returns the
    // cycle reached.
    virtual uint64_t run_until_interrupt(uint64_t limit) = 0;

    virtual bool interrupts() const = 0;

    // Runs up to `cycle`, and asserts the pin for the next three.
    virtual void pulse(Pin pin, uint64_t cycle) = 0;

    virtual void close_waves() = 0;
};

}  // namespace spicule

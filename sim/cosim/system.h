// The timed system: the core, and the devices that answer without a call into C#.
#pragma once

#include <optional>

#include "accelerator.h"
#include "core.h"
#include "dma_port.h"
#include "dwt.h"
#include "platform.h"
#include "run.h"
#include "saboteur.h"
#include "timers.h"

namespace spicule {

class System final : public Run {
public:
    // `registers` are Renode's R0 to R15.
    System(const Platform &platform, const uint32_t *registers);

    // Does nothing unless the settings ask for a debugger. The function gives the xPSR.
    void allow_debugger(uint32_t *registers, std::function<uint32_t()> status_register);

    // False if the block must not run yet, because an interrupt line has just risen.
    bool begin_block(uint32_t pc, uint32_t instructions);

    // Every load and store, after it has happened.
    void observe(uint32_t address, unsigned bytes, bool write) {
        if (!core_.access(pc(), address, bytes)) fail_unaligned(address);
        if (debugger_) debugger_->after_access(address, bytes, write);
        if (dma_may_run_) contend(address);
        if (platform_.ram.window.holds(address)) return;
        check_outside_ram(address, bytes, write);
    }

    // An access that is not to memory.
    void serve(Transfer &transfer);

    void take_exception(bool entering_handler);
    void return_from_exception();

    // Whether an interrupt must be able to strike between any two instructions.
    bool wants_single_steps() const { return single_steps_; }

    // The core has run a WFI. The RTL and the timers run on, until one of them wakes it.
    void sleep();

    // Renode calls this at long intervals of its own time, which passes while the core sleeps.
    void check_awake();

    using Run::fail;
    [[noreturn]] void fail(const std::string &cause) { fail(pc(), cause); }
    [[noreturn]] void fail_unaligned(uint32_t address);

    // Waits for bytes from the host.
    void receive(uint8_t *data, size_t length) { link_.receive(data, length); }

private:
    uint32_t pc() const { return registers_[15]; }
    uint32_t sp() const { return registers_[13]; }
    uint32_t lr() const { return registers_[14]; }

    void check_outside_ram(uint32_t address, unsigned bytes, bool write);
    void contend(uint32_t address);
    bool run_accelerator_until(uint64_t cycle);  // True if it is still busy.
    bool update_lines(uint64_t lag);             // The RTL stays `lag` cycles behind the core.
    void set_lines(uint32_t lines);
    uint32_t read_nvic(uint32_t address) const;
    void serve_timers(Transfer &transfer);
    void serve_accelerator(Transfer &transfer);
    void serve_host_link(Transfer &transfer);
    void report() override;
    void finish() override;
    [[noreturn]] void fail_unmapped(const Transfer &transfer);

    const Platform platform_;
    const uint32_t *const registers_;
    const bool single_steps_, has_dma_;
    Core core_;
    Dwt dwt_;
    Timers timers_;
    Saboteur saboteur_;
    DmaPort dma_port_;
    const std::unique_ptr<Accelerator> accelerator_;
    bool accelerator_busy_, dma_may_run_ = false;
    uint32_t lines_ = 0;                   // Bit n is the level of the NVIC's line n.
    uint64_t timer_due_ = Timers::kNever;  // When a line that is low rises.
    std::optional<uint32_t> untaken_fault_;  // Its PC.
    uint64_t blocks_ = 0, blocks_at_last_check_ = UINT64_MAX;
};

}  // namespace spicule

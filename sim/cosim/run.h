// What the three simulated systems share: the host, what it asks to be recorded, and how a run ends.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "debugger.h"
#include "host_link.h"
#include "trace.h"

namespace spicule {

// The settings come from the environment.
class Run : HostLink::Owner {
public:
    void print(uint8_t character) { host_.send(Event::Console, &character, 1); }

protected:
    Run(uint32_t host_link_base, Memory rom, Memory ram)
        : link_(*this, host_, host_link_base, rom, ram) {}
    ~Run() = default;

    // Closes the files that the run writes. It comes after the last report().
    virtual void finish() = 0;

    void record(const Transfer &transfer) {
        if (recording_) record_.push_back(transfer);
    }

    void write_host_link(const Transfer &transfer, uint32_t pc, uint64_t cycle) {
        if (link_.serve(transfer, pc)) last_heard_ = cycle;
    }

    void check_silence(uint32_t pc, uint64_t cycle) {
        if (cycle - last_heard_ > cycle_limit_)
            fail(pc, "hang: " + std::to_string(cycle_limit_) + " cycles without input or output");
    }

    [[noreturn]] void fail_asleep(uint32_t pc) {
        fail(pc, "hang: the core sleeps, or branches to itself, and nothing wakes it");
    }

    [[noreturn]] void exit(int32_t status) final {
        if (debugger_) debugger_->report_exit(status);
        report();
        finish();
        host_.send(Event::Record, record_.data(), record_.size() * sizeof(Transfer));
        host_.exit(status);
    }

    [[noreturn]] void fail(uint32_t pc, const std::string &cause) final {
        if (debugger_) debugger_->report_failure(cause);
        report();
        finish();
        host_.fail(pc, cause);
    }

    const uint64_t wait_states_ = std::stoull(setting("WAIT_STATES"));
    const uint64_t last_cycle_ = std::stoull(setting("LAST_CYCLE"));
    const bool profiling_ = setting("PROFILE") == "1";
    Host host_{std::stoi(setting("INPUT")), std::stoi(setting("EVENTS")), setting("SCRATCH")};
    HostLink link_;
    const std::unique_ptr<Trace> trace_ =
        setting("TRACE") == "1" ? std::make_unique<Trace>(host_) : nullptr;
    std::unique_ptr<Debugger> debugger_;

private:
    const uint64_t cycle_limit_ = std::stoull(setting("CYCLE_LIMIT"));
    const bool recording_ = setting("RECORD") == "1";
    std::vector<Transfer> record_;
    uint64_t last_heard_ = 0;  // The cycle of the latest transfer to or from the host.
};

}  // namespace spicule

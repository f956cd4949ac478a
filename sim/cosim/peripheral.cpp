// The RTL alone, for renode/Accelerator.cs in any platform. Renode counts no cycles, so after each
// access the RTL runs until it has nothing left to do.
#include "accelerator.h"

namespace spicule {

class Peripheral {
public:
    explicit Peripheral(const Platform &platform)
        : platform_(platform), port_(platform), rtl_(Accelerator::create(kSeed, port_, {})) {}

    const char *serve(Transfer &transfer) {
        if (!rtl_) return "offload none has no accelerator";
        const Accelerator::Response response = rtl_->serve(transfer, cycle_);
        cycle_ += response.wait_states;
        run_out();
        return response.failure;
    }

    void reset() {
        if (!rtl_) return;
        rtl_->pulse(Accelerator::Pin::Reset, cycle_);
        run_out();
    }

private:
    static constexpr int kSeed = 1;
    static constexpr uint64_t kStride = 16;

    void run_out() {
        while (rtl_->run_until(cycle_ += kStride)) {}
        if (rtl_->interrupts() != line_) platform_.set_line(0, line_ = !line_);
    }

    const Platform platform_;
    DmaPort port_;
    const std::unique_ptr<Accelerator> rtl_;
    uint64_t cycle_ = 0;
    bool line_ = false;
};

}  // namespace spicule

#pragma GCC visibility push(default)
extern "C" {

using spicule::Peripheral, spicule::Platform;

Peripheral *spicule_peripheral_create(decltype(Platform::forward) dma,
                                      decltype(Platform::set_line) set_line) {
    return new Peripheral({{}, {}, {}, {}, dma, set_line});
}

// Null, or why the access failed.
const char *spicule_peripheral_access(Peripheral *peripheral, uint32_t offset, uint32_t bytes,
                                      int32_t write, uint32_t *data) {
    spicule::Transfer transfer{offset, bytes, write != 0, *data};
    const char *failure = peripheral->serve(transfer);
    *data = transfer.data;
    return failure;
}

void spicule_peripheral_reset(Peripheral *peripheral) { peripheral->reset(); }
void spicule_peripheral_destroy(Peripheral *peripheral) { delete peripheral; }
}
#pragma GCC visibility pop

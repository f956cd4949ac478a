// The Verilated RTL, between the CPU's bus and the memory of its DMA.
#include <verilated.h>

#include "accelerator.h"
#include "waves.h"

// SPICULE_BUS names the header that drives the wrapper's bus, such as accelerator_ahb.h.
#include VL_STRINGIFY(SPICULE_BUS)

namespace spicule {
namespace {

constexpr uint8_t kNonSequential = 2;  // HTRANS
constexpr unsigned kResetCycles = 2, kPulseCycles = 3;
constexpr uint64_t kMostWaitStates = 16;  // The accelerator's own promise.

VerilatedContext *randomized(VerilatedContext &context, int seed) {
    context.threads(1);
    context.randReset(2);
    context.randSeed(seed);
    return &context;
}

class Rtl final : public Accelerator {
public:
    Rtl(int seed, DmaPort &memory, const Probes &probes)
        : top_(randomized(context_, seed)), memory_(memory) {
        top_.connect();
        top_.tamper_i = 0;
        top_.dma_hready_i = 1;
        top_.dma_hresp_i = 0;
        top_.rst_ni = 0;
        settle();
        for (unsigned i = 0; i < kResetCycles; i++) clock();
        top_.rst_ni = 1;
        cycle_ = 0;
        trace_ = probes.trace;
        waves_.open(top_, probes.waves);
    }

    // Returns before the edge that ends the data phase: the next address phase may share it.
    Response serve(Transfer &transfer, uint64_t cycle) override {
        if (cycle < cycle_ + !top_.is_free())
            return {0, "the timing model overlapped two transfers"};
        idle_until(cycle);
        bus_used_until_ = UINT64_MAX;
        top_.request(transfer);
        rise();

        top_.complete(transfer);
        settle();
        uint64_t wait_states = 0;
        for (; !top_.ready(); wait_states++) {
            if (wait_states == kMostWaitStates) return {0, "the accelerator hung the bus"};
            clock();
        }
        bus_used_until_ = cycle_;
        if (!transfer.write) transfer.data = top_.read_data() >> 8 * (transfer.address % 4);
        return {wait_states, top_.failed() ? "bus error from the accelerator" : nullptr};
    }

    bool run_until(uint64_t cycle) override {
        if (cycle > cycle_) idle_until(cycle);
        return top_.busy_o;
    }

    uint64_t run_until_interrupt(uint64_t limit) override {
        while (cycle_ < limit && top_.busy_o && !top_.irq_o) clock();
        return cycle_;
    }

    bool interrupts() const override { return top_.irq_o; }

    void pulse(Pin pin, uint64_t cycle) override {
        run_until(std::max(cycle, cycle_ + 1));
        top_.rst_ni = pin != Pin::Reset;
        top_.tamper_i = pin == Pin::Tamper;
        for (unsigned i = 0; i < kPulseCycles; i++) clock();
        top_.rst_ni = 1;
        top_.tamper_i = 0;
    }

    void close_waves() override { waves_.close(); }

private:
    // Verilator propagates changed inputs before it acts on the edge. The DMA's outputs come from
    // flip-flops, so they do not depend on those inputs.
    void rise() {
        const DmaPort::Address address{top_.rst_ni && top_.dma_htrans_o >= kNonSequential,
                                       top_.dma_hwrite_o != 0, top_.dma_haddr_o,
                                       1u << top_.dma_hsize_o};
        const DmaPort::Reply reply = memory_.clock(address, top_.dma_hwdata_o);
        probe();
        top_.clk_i = 1;
        top_.eval();
        waves_.after_edge(cycle_);
        top_.after_edge();
        top_.dma_hready_i = reply.ready;
        top_.dma_hresp_i = reply.error;
        top_.dma_hrdata_i = reply.data;
        cycle_++;
    }

    // A transfer raises busy_o too, and is no work. So the level from before it stands.
    void probe() {
        if (Waves::kWanted) settle();
        waves_.before_edge(cycle_);
        if (!trace_) return;
        if (cycle_ > bus_used_until_) working_ = top_.busy_o;
        if (working_) trace_->works(cycle_);
    }

    void settle() {
        top_.clk_i = 0;
        top_.eval();
    }

    void clock() {
        rise();
        settle();
    }

    // After the edge that ends a data phase, edges change nothing while busy_o is low.
    void idle_until(uint64_t cycle) {
        if (cycle_ == cycle) return;
        do clock();
        while (cycle_ < cycle && top_.busy_o);
        if (cycle_ < cycle) working_ = false;
        cycle_ = cycle;
    }

    VerilatedContext context_;
    Top top_;
    DmaPort &memory_;
    uint64_t cycle_ = 0;  // The cycle that the next edge ends.
    Waves waves_;
    Trace *trace_ = nullptr;
    uint64_t bus_used_until_ = 0;
    bool working_ = false;
};

}  // namespace

std::unique_ptr<Accelerator> Accelerator::create(int seed, DmaPort &memory, const Probes &probes) {
    return std::make_unique<Rtl>(seed, memory, probes);
}

}  // namespace spicule

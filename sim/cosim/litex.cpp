// The LiteX SoC in Renode: its VexRiscv against the Verilated accelerator.
// Here an instruction takes one cycle, so only the SoC in Verilator says what code costs.
#include <map>

#include "accelerator.h"
#include "boards/litex/registers.h"
#include "host_link.h"
#include "translation_library.h"

namespace spicule {
namespace {

constexpr unsigned kRa = 1, kSp = 2;
constexpr uint64_t kAccessCycles = 3;  // What a load from the accelerator adds in the SoC.
constexpr uint64_t kLongestSleep = 1 << 24;

class Litex final : HostLink::Owner {
public:
    Litex(const Platform &platform, const uint32_t *registers)
        : platform_(platform), registers_(registers) {}

    void begin_block(uint32_t pc, uint32_t instructions) {
        if (!platform_.flash.window.holds(pc) && !platform_.ram.window.holds(pc))
            fail(pc_, "jump to an address outside ROM and RAM, near " + hex(pc));
        pc_ = pc;
        if (is_busy_) follow_accelerator();
        if (trace_) trace_->arrive(cycle_, pc, registers_[kSp], registers_[kRa]);
        charge(instructions);
        if (cycle_ >= last_cycle_) exit(0);
        if (cycle_ - last_heard_ > cycle_limit_)
            fail(pc, "hang: " + std::to_string(cycle_limit_) + " cycles without input or output");
    }

    void serve(Transfer &transfer) {
        const uint32_t address = transfer.address;
        if (accelerator_ && platform_.accelerator.holds(address)) serve_accelerator(transfer);
        else if (platform_.host_link.holds(address)) serve_host_link(transfer);
        else if (!platform_.forward(address, transfer.bytes, transfer.write, &transfer.data))
            fail(pc_, unmapped_access(transfer, platform_.ram, registers_[kSp]));
        if (recording_) record_.push_back(transfer);
    }

    // If the accelerator cannot wake the core, that is left to Renode's timer.
    void sleep() {
        if (!is_busy_) return;
        follow_accelerator();
        const uint64_t awake = accelerator_->run_until_interrupt(cycle_ + kLongestSleep);
        if (awake > cycle_ && trace_) trace_->waits(cycle_, awake);
        if (awake > cycle_) charge(awake - cycle_);
        follow_accelerator();
    }

    void check_awake() {
        if (std::exchange(cycle_at_last_check_, cycle_) == cycle_)
            fail(pc_, "hang: the core sleeps, or branches to itself, and nothing wakes it");
    }

    void print(uint8_t character) { host_.send(Event::Console, &character, 1); }

    void abort(const std::string &cause) { fail(pc_, "CPU abort: " + cause); }

private:
    void charge(uint64_t cycles) {
        cycle_ += cycles;
        if (profiling_) profile_[pc_] += cycles;
    }

    void follow_accelerator() {
        is_busy_ = accelerator_->run_until(cycle_);
        if (std::exchange(line_, accelerator_->interrupts()) != line_)
            platform_.set_line(IRQ_ACCELERATOR, line_);
    }

    void serve_accelerator(Transfer &transfer) {
        const uint64_t cycle = cycle_ + wait_states_;
        const auto response = accelerator_->serve(transfer, cycle);
        if (response.failure) fail(pc_, response.failure + (" for address " + hex(transfer.address)));
        if (trace_) trace_->access(cycle, transfer, response.wait_states, wait_states_);
        charge(wait_states_ + response.wait_states + kAccessCycles);
        is_busy_ = true;
    }

    void serve_host_link(const Transfer &transfer) {
        if (transfer.write && link_.serve(transfer, pc_)) last_heard_ = cycle_;
    }

    void report() override {
        if (trace_) trace_->send(cycle_);
        if (!profiling_) return;
        const std::vector<std::pair<uint64_t, uint64_t>> pairs(profile_.begin(), profile_.end());
        host_.send(Event::Profile, pairs.data(), pairs.size() * sizeof pairs[0]);
    }

    void finish() {
        report();
        if (accelerator_) accelerator_->close_waves();
    }

    [[noreturn]] void exit(int32_t status) override {
        finish();
        host_.send(Event::Record, record_.data(), record_.size() * sizeof(Transfer));
        host_.exit(status);
    }

    [[noreturn]] void fail(uint32_t pc, const std::string &cause) override {
        finish();
        host_.fail(pc, cause);
    }

    const Platform platform_;
    const uint32_t *const registers_;
    const uint64_t wait_states_ = std::stoull(setting("WAIT_STATES"));
    const uint64_t cycle_limit_ = std::stoull(setting("CYCLE_LIMIT"));
    const uint64_t last_cycle_ = std::stoull(setting("LAST_CYCLE"));
    const bool profiling_ = setting("PROFILE") == "1", recording_ = setting("RECORD") == "1";
    Host host_{std::stoi(setting("INPUT")), std::stoi(setting("EVENTS")), setting("SCRATCH")};
    HostLink link_{*this, host_, platform_.host_link.base, platform_.flash, platform_.ram};
    const std::unique_ptr<Trace> trace_ =
        setting("TRACE") == "1" ? std::make_unique<Trace>(host_) : nullptr;
    DmaPort dma_port_{platform_};
    const std::unique_ptr<Accelerator> accelerator_ =
        Accelerator::create(std::stoi(setting("SEED")), dma_port_, {trace_.get(), setting("WAVES")});

    std::map<uint64_t, uint64_t> profile_;  // By the first address of a block.
    std::vector<Transfer> record_;
    uint64_t cycle_ = 0, last_heard_ = 0, cycle_at_last_check_ = UINT64_MAX;
    uint32_t pc_ = 0;  // Of the present block.
    bool is_busy_ = accelerator_ != nullptr, line_ = false;
};

Litex *the_soc;  // Lives until the process ends.

uint32_t on_block_begin(uint64_t pc, uint32_t instructions) {
    the_soc->begin_block(static_cast<uint32_t>(pc), instructions);
    return true;
}

void on_abort(const char *message) { the_soc->abort(message); }
void serve(Transfer &transfer) { the_soc->serve(transfer); }

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

void spicule_litex_attach(void *translation_library, const Platform *platform) {
    const TranslationLibrary cpu{translation_library};
    the_soc = new Litex(*platform, cpu.call<const uint32_t *>("get_reg_pointer_32", 0));
    cpu.attach("FuncUInt32UInt64UInt32__OnBlockBegin", on_block_begin);
    cpu.attach("ActionString__ReportAbort", on_abort);
    cpu.attach_bus<serve>();
}

void spicule_litex_print(uint8_t character) { the_soc->print(character); }
void spicule_litex_sleep() { the_soc->sleep(); }
void spicule_litex_check_awake() { the_soc->check_awake(); }
}
#pragma GCC visibility pop

}  // namespace spicule

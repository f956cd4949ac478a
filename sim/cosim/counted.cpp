// A core without a timing model, against the Verilated accelerator: the LiteX SoC's VexRiscv, or a
// Cortex-A53. Here an instruction takes one cycle, so these counts do not say what code costs.
#include <fstream>
#include <map>

#include "accelerator.h"
#include "boards/a53/registers.h"
#include "boards/litex/registers.h"
#include "run.h"
#include "translation_library.h"

namespace spicule {
namespace {

struct Cpu {
    uint64_t (*read_register)(int number);
    int link, sp;
    uint64_t access_cycles;  // What an access to the accelerator adds.
    bool takes_interrupts;
};

constexpr uint64_t kLongestSleep = 1 << 24;

class Counted final : public Run {
public:
    Counted(const Platform &platform, const Cpu &cpu)
        : Run(platform.host_link.base, platform.flash, platform.ram), platform_(platform), cpu_(cpu) {}

    void begin_block(uint32_t pc, uint32_t instructions) {
        if (!platform_.flash.window.holds(pc) && !platform_.ram.window.holds(pc))
            fail(pc_, "jump to an address outside ROM and RAM, near " + hex(pc));
        pc_ = pc;
        if (is_busy_) follow_accelerator();
        if (trace_) trace_->arrive(cycle_, pc, value_of(cpu_.sp), value_of(cpu_.link));
        charge(instructions);
        instructions_ += instructions;
        note_block(pc, instructions);
        if (cycle_ >= last_cycle_) exit(0);
        check_silence(pc, cycle_);
    }

    void serve(Transfer &transfer) {
        const uint32_t address = transfer.address;
        if (accelerator_ && platform_.accelerator.holds(address)) serve_accelerator(transfer);
        else if (address == INSTRUCTION_COUNTER_ADDRESS) read_counter(transfer);
        else if (platform_.host_link.holds(address)) serve_host_link(transfer);
        else if (!platform_.forward(address, transfer.bytes, transfer.write, &transfer.data))
            fail(pc_, unmapped_access(transfer, platform_.ram, value_of(cpu_.sp)));
        record(transfer);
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
        if (std::exchange(cycle_at_last_check_, cycle_) == cycle_) fail_asleep(pc_);
    }

    void abort(const std::string &cause) { fail(pc_, "CPU abort: " + cause); }

private:
    uint32_t value_of(int number) const { return static_cast<uint32_t>(cpu_.read_register(number)); }

    void charge(uint64_t cycles) {
        cycle_ += cycles;
        if (profiling_) profile_[pc_] += cycles;
    }

    // A block of no instructions marks each reading of the counter.
    void note_block(uint32_t pc, uint32_t instructions) {
        const uint32_t block[] = {pc, instructions};
        if (blocks_.is_open()) blocks_.write(reinterpret_cast<const char *>(block), sizeof block);
    }

    void read_counter(Transfer &transfer) {
        transfer.data = static_cast<uint32_t>(instructions_);
        note_block(0, 0);
    }

    void follow_accelerator() {
        is_busy_ = accelerator_->run_until(cycle_);
        if (std::exchange(line_, accelerator_->interrupts()) != line_ && cpu_.takes_interrupts)
            platform_.set_line(IRQ_ACCELERATOR, line_);
    }

    void serve_accelerator(Transfer &transfer) {
        const uint64_t cycle = cycle_ + wait_states_;
        const auto response = accelerator_->serve(transfer, cycle);
        if (response.failure) fail(pc_, response.failure + (" for address " + hex(transfer.address)));
        if (trace_) trace_->access(cycle, transfer, response.wait_states, wait_states_);
        charge(wait_states_ + response.wait_states + cpu_.access_cycles);
        is_busy_ = true;
    }

    void serve_host_link(const Transfer &transfer) {
        if (transfer.write) write_host_link(transfer, pc_, cycle_);
    }

    void report() override {
        if (trace_) trace_->send(cycle_);
        if (!profiling_) return;
        const std::vector<std::pair<uint64_t, uint64_t>> pairs(profile_.begin(), profile_.end());
        host_.send(Event::Profile, pairs.data(), pairs.size() * sizeof pairs[0]);
    }

    void finish() override {
        blocks_.flush();
        if (accelerator_) accelerator_->close_waves();
    }

    const Platform platform_;
    const Cpu cpu_;
    DmaPort dma_port_{platform_};
    const std::unique_ptr<Accelerator> accelerator_ =
        Accelerator::create(std::stoi(setting("SEED")), dma_port_, {trace_.get(), setting("WAVES")});

    std::map<uint64_t, uint64_t> profile_;  // By the first address of a block.
    std::ofstream blocks_{setting("BLOCK_TRACE"), std::ios::binary};
    uint64_t instructions_ = 0;
    uint64_t cycle_ = 0, cycle_at_last_check_ = UINT64_MAX;
    uint32_t pc_ = 0;  // Of the present block.
    bool is_busy_ = accelerator_ != nullptr, line_ = false;
};

Counted *the_system;  // Lives until the process ends.

uint32_t on_block_begin(uint64_t pc, uint32_t instructions) {
    the_system->begin_block(static_cast<uint32_t>(pc), instructions);
    return true;
}

void on_abort(const char *message) { the_system->abort(message); }
void serve(Transfer &transfer) { the_system->serve(transfer); }

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

void spicule_counted_attach(void *translation_library, const Platform *platform) {
    const TranslationLibrary cpu{translation_library};
    const auto read = cpu.find<uint64_t(int)>("tlib_get_register_value");
    // In the SoC, a load from the accelerator takes three cycles more than another instruction.
    const Cpu a53{read, 30, 31, 1, false}, vexriscv{read, 1, 2, 3, true};
    the_system = new Counted(*platform, setting("TIMING") == "a53" ? a53 : vexriscv);
    cpu.attach("FuncUInt32UInt64UInt32__OnBlockBegin", on_block_begin);
    cpu.attach("ActionString__ReportAbort", on_abort);
    cpu.attach_bus<serve>();
}

void spicule_counted_print(uint8_t character) { the_system->print(character); }
void spicule_counted_sleep() { the_system->sleep(); }
void spicule_counted_check_awake() { the_system->check_awake(); }
}
#pragma GCC visibility pop

}  // namespace spicule

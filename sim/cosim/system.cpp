#include "system.h"

#include <cstdlib>
#include <utility>

namespace spicule {
namespace {

constexpr uint32_t kLargestPush = 128;  // Bytes: VPUSH of all 32 registers.
constexpr uint64_t kEarliestTransfer = 1;  // Cycles before its instruction, if it follows a load.

// Armv7-M Architecture Reference Manual, B3.2.4 and B3.4.
constexpr uint32_t kEnabledLines = 0xe000e100, kPendingLines = 0xe000e200, kIcsr = 0xe000ed04;
constexpr uint32_t kSysTickOrPendSvPending = 1u << 26 | 1u << 28;

constexpr const char *kStrayJump = "jump to an address outside flash and RAM";

}  // namespace

System::System(const Platform &platform, const uint32_t *registers)
    : Run(platform.host_link.base, platform.flash, platform.ram),
      platform_(platform),
      registers_(registers),
      single_steps_(setting("SINGLE_STEPS") == "1"),
      has_dma_(setting("DMA") == "1"),
      core_(cortex_m::named(setting("TIMING")), platform.flash, platform.ram),
      dma_port_(platform),
      accelerator_(Accelerator::create(std::stoi(setting("SEED")), dma_port_,
                                       {trace_.get(), setting("WAVES")})),
      accelerator_busy_(accelerator_ != nullptr) {}

// Renode would not notice a new PC in the middle of a hook, nor new code in flash.
void System::allow_debugger(uint32_t *registers, std::function<uint32_t()> status_register) {
    const int listener = std::stoi(setting("DEBUGGER"));
    if (listener < 0) return;
    Debuggee cpu{
        "arm",
        "org.gnu.gdb.arm.m-profile",
        {"r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7", "r8", "r9", "r10", "r11", "r12", "sp", "lr",
         "pc", "xpsr"},
        [=](unsigned number) { return number <= kPc ? registers[number] : status_register(); },
        [=](unsigned number, uint32_t value) {
            if (number < kPc) registers[number] = value;
            return number < kPc;
        },
        [this](uint32_t address, bool write) {
            uint8_t *byte = platform_.ram.find(address, 1);
            return byte || write ? byte : platform_.flash.find(address, 1);
        },
        [this] { return core_.cycles(); }};
    debugger_ = std::make_unique<Debugger>(listener, std::move(cpu));
}

bool System::begin_block(uint32_t pc, uint32_t instructions) {
    if (!core_.can_run(pc)) fail(kStrayJump);
    if (accelerator_busy_ || timer_due_ != Timers::kNever) {
        core_.begin_block(pc, 0);
        dma_port_.core_runs_at(pc);
        if (update_lines(kEarliestTransfer)) return false;
    }
    core_.begin_block(pc, instructions);
    blocks_++;
    if (trace_) trace_->arrive(core_.cycles(), pc, sp(), lr());
    if (debugger_ && !debugger_->before_instruction(pc)) fail(pc, "killed by the debugger");
    if (core_.cycles() >= last_cycle_) exit(0);
    check_silence(pc, core_.cycles());
    return true;
}

bool System::run_accelerator_until(uint64_t cycle) {
    const bool busy = accelerator_->run_until(cycle);
    dma_may_run_ = busy && has_dma_;
    core_.charge(dma_port_.take_core_stalls());
    return busy;
}

void System::contend(uint32_t address) {
    if (!platform_.ram.window.holds(address) && !platform_.flash.window.holds(address)) return;
    const uint64_t cycle = core_.begin_memory_transfer(pc());
    if (run_accelerator_until(std::min(cycle, core_.cycles()))) dma_port_.core_accesses(address);
}

// Lines rise only between blocks. If one rose inside a block that went on to disable it, Renode
// would take an exception that has no number.
bool System::update_lines(uint64_t lag) {
    const uint64_t now = core_.cycles();
    if (accelerator_busy_) accelerator_busy_ = run_accelerator_until(now - std::min(now, lag));
    uint32_t lines = timers_.lines(now);
    if (accelerator_ && accelerator_->interrupts() && !saboteur_.silences())
        lines |= 1u << IRQ_ACCELERATOR;
    const bool rises = lines & ~lines_;
    set_lines(lines);
    return rises;
}

void System::set_lines(uint32_t lines) {
    for (uint32_t changed = std::exchange(lines_, lines) ^ lines; changed; changed &= changed - 1) {
        const int number = __builtin_ctz(changed);
        platform_.set_line(number, lines >> number & 1);
    }
    timer_due_ = timers_.first_due(~lines);
}

uint32_t System::read_nvic(uint32_t address) const {
    uint32_t value = 0;
    platform_.forward(address, 4, false, &value);
    return value;
}

// If neither can wake the core, it is left to Renode's own timers.
void System::sleep() {
    core_.begin_memory_transfer(pc());  // Counts the instructions up to the WFI.
    update_lines(0);
    const uint32_t enabled = read_nvic(kEnabledLines);
    if (enabled & (lines_ | read_nvic(kPendingLines)) || read_nvic(kIcsr) & kSysTickOrPendSvPending)
        return;
    uint64_t awake = timers_.first_due(enabled);
    if (accelerator_busy_) {
        dma_port_.core_sleeps();
        if (enabled >> IRQ_ACCELERATOR & 1 && !saboteur_.silences()) {
            const uint64_t reached = accelerator_->run_until_interrupt(awake);
            if (accelerator_->interrupts() || awake == Timers::kNever) awake = reached;
            if (trace_) trace_->waits(core_.cycles(), reached);
        }
    }
    if (awake != Timers::kNever && awake > core_.cycles()) core_.charge(awake - core_.cycles());
    update_lines(0);
}

// Renode takes a branch to itself for a WFI.
void System::check_awake() {
    if (std::exchange(blocks_at_last_check_, blocks_) == blocks_) fail_asleep(pc());
}

void System::take_exception(bool entering_handler) {
    if (entering_handler) {
        untaken_fault_.reset();
        core_.enter_exception(pc());
        if (trace_) trace_->enter_handler(core_.cycles(), pc(), sp(), lr());
        return;
    }
    // Renode tries the instruction again for ever, where a board would escalate or lock up.
    if (std::exchange(untaken_fault_, pc()) == pc()) fail("a fault while its handler cannot run");
    core_.abandon_block(pc());
}

void System::return_from_exception() {
    core_.return_from_exception();
    if (trace_) trace_->leave_handler();
}

// Renode allows both of these, and a board would not.
void System::check_outside_ram(uint32_t address, unsigned bytes, bool write) {
    if (platform_.flash.window.holds(address)) {
        if (write) fail("write to flash address " + hex(address));
    } else if (address % bytes) {
        fail("unaligned access to device address " + hex(address));
    }
}

void System::serve(Transfer &transfer) {
    const uint32_t address = transfer.address;
    if (accelerator_ && platform_.accelerator.holds(address)) serve_accelerator(transfer);
    else if (Dwt::holds(address)) dwt_.serve(transfer, core_.begin_transfer(pc()));
    else if (Timers::holds(transfer)) serve_timers(transfer);
    else if (Saboteur::holds(transfer)) saboteur_.serve(transfer);
    else if (platform_.host_link.holds(address)) serve_host_link(transfer);
    else if (!platform_.forward(address, transfer.bytes, transfer.write, &transfer.data))
        fail_unmapped(transfer);
    record(transfer);
}

// The bus's own wait states come first, as they would in a bridge.
void System::serve_accelerator(Transfer &transfer) {
    const uint64_t cycle = core_.begin_transfer(pc()) + wait_states_;
    const auto response = saboteur_.pass(*accelerator_, transfer, cycle);
    if (response.failure) fail(response.failure + (" for address " + hex(transfer.address)));
    core_.charge(wait_states_ + response.wait_states);
    if (trace_) trace_->access(cycle, transfer, response.wait_states, wait_states_);
    accelerator_busy_ = true;
    dma_may_run_ = has_dma_;
    timers_.count_access(static_cast<uint16_t>(transfer.address), transfer.write);
}

void System::serve_timers(Transfer &transfer) {
    const uint64_t cycle = core_.begin_transfer(pc());
    timers_.serve(transfer, cycle);
    set_lines(lines_ & (timers_.lines(cycle) | 1u << IRQ_ACCELERATOR));
}

void System::serve_host_link(Transfer &transfer) {
    core_.begin_transfer(pc());
    if (!transfer.write) {
        if (transfer.address - platform_.host_link.base != offsetof(host_link, id))
            fail_unmapped(transfer);
        transfer.data = HOST_LINK_ID;
        return;
    }
    write_host_link(transfer, pc(), core_.cycles());
}

void System::report() {
    if (trace_) trace_->send(core_.cycles());
    if (!profiling_) return;
    const auto entries = core_.profile();
    host_.send(Event::Profile, entries.data(), entries.size() * sizeof(ProfileEntry));
}

void System::finish() {
    if (accelerator_) accelerator_->close_waves();
}

// A UsageFault on a board, but Renode carries it out.
void System::fail_unaligned(uint32_t address) {
    fail("unaligned access of several words to address " + hex(address));
}

// The linker script puts the stack at the bottom of RAM, so an overflow arrives here.
void System::fail_unmapped(const Transfer &transfer) {
    const uint32_t address = transfer.address;
    if (!core_.can_run(pc())) fail(kStrayJump);
    if (address < platform_.ram.window.base && address + kLargestPush >= sp())
        fail("stack overflow to address " + hex(address));
    const char *hint = platform_.accelerator.holds(address) ? ": offload none has no accelerator" : "";
    fail(std::string("bus fault: ") + (transfer.write ? "write to" : "read of") +
         " unmapped address " + hex(address) + hint);
}

}  // namespace spicule

// The library's exports, and the hooks that it puts into Renode's translation library in place of
// Renode's C# ones. The names and numbers here are those of Renode 1.16.1.
#include "fill_in/fill_in.h"
#include "system.h"
#include "translation_library.h"

namespace {

using namespace spicule;

constexpr uint32_t kIoWrite = 1, kMemoryWrite = 3, kInstructionFetch = 4;  // softmmu_template.h
constexpr uint64_t kEnterHandler = 5;  // EXCP_IRQ. The other causes only make an exception pending.
constexpr int kXpsr = 25;

System *the_system;  // Lives until the process ends.
fill_in::FillIn *the_fill_in;  // Only on a core that needs it.

uint32_t on_block_begin(uint64_t pc, uint32_t instructions) {
    const bool runs = the_system->begin_block(static_cast<uint32_t>(pc), instructions);
    if (the_fill_in) the_fill_in->begin_block(static_cast<uint32_t>(pc), runs ? instructions : 0);
    return runs;
}

void on_memory_access(uint64_t, uint32_t operation, uint64_t address, uint32_t bytes, uint64_t) {
    if (operation == kInstructionFetch) return;
    // A floating-point doubleword is two words to the bus.
    the_system->observe(static_cast<uint32_t>(address), bytes < 4 ? bytes : 4,
                        operation == kIoWrite || operation == kMemoryWrite);
}

void on_block_end(uint64_t, uint32_t instructions) { the_fill_in->end_block(instructions); }

void on_interrupt_begin(uint64_t cause) {
    if (the_fill_in) the_fill_in->take_exception(cause == kEnterHandler);
    the_system->take_exception(cause == kEnterHandler);
}

void on_interrupt_end(uint64_t) {
    if (the_fill_in) the_fill_in->return_from_exception();
    the_system->return_from_exception();
}

void on_abort(const char *message) { the_system->fail(std::string("CPU abort: ") + message); }

void serve(Transfer &transfer) { the_system->serve(transfer); }

void attach_fill_in(const TranslationLibrary &cpu, const Platform &platform,
                    uint8_t *renode_flash) {
    constexpr int kR0 = 0, kS0 = 75;
    const fill_in::Cpu registers{cpu.call<uint32_t *>("get_reg_pointer_32", kR0),
                                 cpu.call<fill_in::Vector *>("get_reg_pointer_32", kS0),
                                 *cpu.find<void *>("cpu"),
                                 cpu.find<uint32_t(uint32_t)>("tlib_evaluate_condition_code"),
                                 cpu.find<uint32_t(void *)>("vfp_get_fpscr"),
                                 cpu.find<void(void *, uint32_t)>("vfp_set_fpscr")};
    the_fill_in = new fill_in::FillIn(*the_system, platform, renode_flash, registers);
    cpu.attach("ActionUInt64UInt32__OnBlockFinished", on_block_end);
    cpu.call("tlib_set_block_finished_hook_present", 1u);
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

void spicule_attach(void *translation_library, const Platform *platform) {
    const TranslationLibrary cpu{translation_library};
    const bool fills_in = setting("FILL_IN") == "1";
    Platform unpatched = *platform;
    if (fills_in) unpatched.flash = fill_in::copy_of(platform->flash);
    uint32_t *const registers = cpu.call<uint32_t *>("get_reg_pointer_32", 0);
    the_system = new System(unpatched, registers);
    the_system->allow_debugger(
        registers, [cpu] { return cpu.call<uint32_t>("tlib_get_register_value_32", kXpsr); });
    if (fills_in) attach_fill_in(cpu, unpatched, platform->flash.bytes);
    // Renode takes an interrupt only between two blocks.
    if (the_system->wants_single_steps()) cpu.call<uint32_t>("tlib_set_maximum_block_size", 1u);
    cpu.attach("FuncUInt32UInt64UInt32__OnBlockBegin", on_block_begin);
    cpu.attach("ActionUInt64UInt32UInt64UInt32UInt64__OnMemoryAccess", on_memory_access);
    cpu.attach("ActionUInt64__OnInterruptBegin", on_interrupt_begin);
    cpu.attach("ActionUInt64__OnInterruptEnd", on_interrupt_end);
    cpu.attach("ActionString__ReportAbort", on_abort);
    cpu.attach_bus<serve>();
}

bool spicule_can_fill_in(uint32_t code) { return fill_in::decode(code).has_value(); }
void spicule_print(uint8_t character) { the_system->print(character); }
void spicule_sleep() { the_system->sleep(); }
void spicule_check_awake() { the_system->check_awake(); }
}
#pragma GCC visibility pop

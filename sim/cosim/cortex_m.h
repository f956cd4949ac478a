// The Cortex-M3's and M4's timing rules, for memory without wait states. See docs/timing-model.md.
#pragma once

#include <string_view>

#include "thumb.h"

namespace spicule::cortex_m {

enum class Cpu { M3, M4, M55 };  // The M55's rules are in m55_pipeline.h.

// By a core's `timing` in sim/spicule/config/cores.py.
constexpr Cpu named(std::string_view name) {
    return name == "m3" ? Cpu::M3 : name == "m55" ? Cpu::M55 : Cpu::M4;
}

// Cortex-M4 Technical Reference Manual (DDI 0439B), 3.9.1. The others are given the same.
constexpr unsigned kExceptionEntry = 12, kExceptionReturn = 12, kTailChain = 6;

// Stands in for an instruction whose condition failed, or where none came straight before.
constexpr Instruction kNothing{};

inline unsigned cycles_alone(Cpu cpu, const Instruction &instruction) {
    switch (instruction.kind) {
    // The M3's long multiplies really end early on small operands. These are their longest times.
    case Kind::MultiplyAdd: return cpu == Cpu::M3 ? 2 : 1;
    case Kind::LongMultiply: return cpu == Cpu::M3 ? 5 : 1;
    case Kind::LongMultiplyAdd: return cpu == Cpu::M3 ? 7 : 1;
    case Kind::Divide: return 7;
    case Kind::Load: case Kind::MovePair: return 2;
    case Kind::Store: return instruction.register_offset ? 2 : 1;
    case Kind::Multiple: return 1u + instruction.transfers;
    default: return 1;
    }
}

inline unsigned cycles(Cpu cpu, const Instruction &before, const Instruction &instruction) {
    const Kind kind = instruction.kind;
    if (kind == Kind::IfThen) return before.size == 2 ? 0 : 1;
    const unsigned alone = cycles_alone(cpu, instruction);
    const bool address_is_late = instruction.address & before.result;
    switch (before.kind) {
    case Kind::Load:
        if (kind == Kind::Nop) return 0;
        if (cpu == Cpu::M3 && before.written_back) return alone;
        return alone - ((kind == Kind::Load || kind == Kind::Store) && !address_is_late);
    case Kind::Store:
        if (before.register_offset) return kind == Kind::Nop ? 0 : alone;
        return alone + (kind == Kind::Load || (instruction.reads & before.written_back));
    default: return alone + address_is_late;
    }
}

// What a taken branch adds.
inline unsigned refill(Target target, bool to_unaligned_wide_instruction) {
    const unsigned fetch = target == Target::Immediate ? 1 : target == Target::Register ? 2 : 3;
    return fetch + to_unaligned_wide_instruction;
}

// The bus splits an unaligned access into aligned ones: a word at an odd address takes three.
inline unsigned extra_transfers(uint32_t address, unsigned bytes) {
    if ((address & (bytes - 1)) == 0) return 0;
    return bytes == 4 && address % 2 ? 2 : 1;
}

// How long before the instruction's end a transfer's address is on the bus. The data of a single
// store follows while the next instruction runs.
inline unsigned address_lead(const Instruction &instruction, unsigned transfers_done) {
    return instruction.kind == Kind::Store ? 1 : 1u + instruction.transfers - transfers_done;
}

}  // namespace spicule::cortex_m

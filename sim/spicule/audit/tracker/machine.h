// Runs steps on registers and memory in which each bit is public or secret.
// steps.py declares the same opcodes, findings and layout.
#pragma once

#include <stddef.h>

#include <set>
#include <unordered_map>
#include <utility>
#include <vector>

#include "accelerator_secrets.h"
#include "shadow.h"
#include "transfer.h"

namespace audit {

enum class Opcode : uint32_t {
    And, Or, Xor, Add, Subtract, Multiply, MultiplyHigh, Divide, ShiftLeft, ShiftRight, SignedField,
    IsZero, LeadingZeros, Select, Load, Store, Jump, SkipUnless, Check, Report, Declassify,
    DeclassifyBytes, AlignedIfDevice,
};

enum class Leak : uint32_t {
    Branch, Address, Access, Time, Forbidden, Command, Stack, Register, Static, Accelerator,
};

// result = opcode(a, b, c) & mask. Each operand is the index of a slot.
struct Step {
    Opcode opcode;
    uint32_t pc, result, a, b, c;
    uint64_t mask;
};

class Machine {
public:
    explicit Machine(uint32_t accelerator_base) : accelerator(memory, accelerator_base) {}

    // Returns the jump target that has no steps. Throws std::runtime_error.
    uint32_t run(uint32_t target);

    std::vector<Value> slots;
    std::vector<Step> steps;
    std::unordered_map<uint32_t, size_t> first_step;  // By jump target.
    std::vector<spicule::Transfer> record;
    size_t replayed = 0;
    std::set<std::pair<Leak, uint32_t>> leaks;  // Each with the address of its instruction.
    Memory memory;
    AcceleratorSecrets accelerator;
    uint32_t pc = 0;

private:
    Value load(Value address, unsigned bytes);
    void store(Value address, unsigned bytes, Value data);
    uint32_t replay(uint32_t address, unsigned bytes, bool write);
    void check(Value value, Leak leak) {
        if (value.secret) leaks.emplace(leak, pc);
    }
};

}  // namespace audit

#include "machine.h"

#include <stdexcept>

namespace audit {
namespace {

constexpr uint64_t kMostJumps = 1'000'000'000;  // The co-simulation's limit on a silent run.

uint64_t low_bytes(uint64_t value, unsigned bytes) { return value & ~0ull >> (64 - 8 * bytes); }

}  // namespace

uint32_t Machine::run(uint32_t target) {
    Value *const slot = slots.data();
    for (uint64_t jumps = 0; jumps < kMostJumps; jumps++) {
        const auto found = first_step.find(target);
        if (found == first_step.end()) return target;
        for (const Step *step = &steps[found->second];; step++) {
            const Value &a = slot[step->a], &b = slot[step->b], &c = slot[step->c];
            Value result{};
            pc = step->pc;
            switch (step->opcode) {
            case Opcode::And: result = bit_and(a, b); break;
            case Opcode::Or: result = bit_or(a, b); break;
            case Opcode::Xor: result = bit_xor(a, b); break;
            case Opcode::Add: result = add(a, b, c); break;
            case Opcode::Subtract: result = subtract(a, b); break;
            case Opcode::Multiply: result = multiply(a, b); break;
            case Opcode::MultiplyHigh: result = multiply_high(a, b); break;
            case Opcode::Divide: result = divide(a, b, c.bits); break;
            case Opcode::ShiftLeft: result = shift_left(a, b); break;
            case Opcode::ShiftRight: result = shift_right(a, b); break;
            case Opcode::SignedField: result = signed_field(a, b, c); break;
            case Opcode::IsZero: result = is_zero(a); break;
            case Opcode::LeadingZeros: result = leading_zeros(a); break;
            case Opcode::Select: result = select(a, b, c); break;
            case Opcode::Load: result = load(a, b.bits); break;
            case Opcode::Store: store(a, b.bits, c); continue;
            case Opcode::SkipUnless: step += a.bits ? 0 : b.bits; continue;
            case Opcode::Check: check(a, Leak(b.bits)); continue;
            case Opcode::Report: leaks.emplace(Leak(a.bits), pc); continue;
            case Opcode::Declassify: result = {a.bits, 0}; break;
            case Opcode::DeclassifyBytes:
                for (uint32_t i = 0; i < b.bits; i++) memory[a.bits + i].secret = 0;
                continue;
            case Opcode::AlignedIfDevice:
                if (a.bits & (b.bits - 1) && !Memory::holds(a.bits))
                    throw std::runtime_error("a misaligned access to Device memory would fault");
                continue;
            case Opcode::Jump: check(a, Leak::Branch); target = a.bits; goto jumped;
            }
            slot[step->result] = {result.bits & step->mask, result.secret & step->mask};
        }
    jumped:;
    }
    throw std::runtime_error("the tracker ran on where the co-simulation had stopped");
}

Value Machine::load(Value address, unsigned bytes) {
    check(address, Leak::Address);
    Value data{};
    if (Memory::holds(address.bits)) {
        for (unsigned i = 0; i < bytes; i++) {
            const Cell &byte = memory[address.bits + i];
            data.bits |= uint64_t(byte.bits) << 8 * i;
            data.secret |= uint64_t(byte.secret) << 8 * i;
        }
    } else if (bytes == 8) {  // The bus takes a word at a time.
        data = load(address, 4);
        data = bit_or(data, shift_left(load({address.bits + 4, address.secret}, 4), {32, 0}));
    } else {
        data.bits = replay(address.bits, bytes, false);
        data.secret = all_if(accelerator.holds(address.bits) && accelerator.read(address.bits));
    }
    // What a secret address selects is secret too.
    return {low_bytes(data.bits, bytes), low_bytes(data.secret | all_if(address.secret), bytes)};
}

void Machine::store(Value address, unsigned bytes, Value data) {
    check(address, Leak::Address);
    if (Memory::holds(address.bits)) {
        for (unsigned i = 0; i < bytes; i++)
            memory[address.bits + i] = {uint8_t(data.bits >> 8 * i),
                                        uint8_t(data.secret >> 8 * i), pc};
        return;
    }
    if (bytes == 8) {
        store(address, 4, data);
        return store({address.bits + 4, address.secret}, 4, shift_right(data, {32, 0}));
    }
    data = {low_bytes(data.bits, bytes), low_bytes(data.secret, bytes)};
    if (low_bytes(replay(address.bits, bytes, true), bytes) != data.bits)
        throw std::runtime_error("the tracker and the co-simulation write different data");
    if (!accelerator.holds(address.bits) || !accelerator.write(address.bits, data, pc))
        check(data, Leak::Command);
}

uint32_t Machine::replay(uint32_t address, unsigned bytes, bool write) {
    const spicule::Transfer *next = replayed < record.size() ? &record[replayed++] : nullptr;
    // VexRiscv reads a whole word, whatever part of it the instruction wants.
    if (next && !write && !next->write && next->bytes == 4 && next->address == (address & ~3u))
        return next->data >> 8 * (address & 3);
    if (!next || next->address != address || next->bytes != bytes || next->write != write)
        throw std::runtime_error("the tracker and the co-simulation make different accesses");
    return next->data;
}

}  // namespace audit

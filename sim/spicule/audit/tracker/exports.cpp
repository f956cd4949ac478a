// The machine as machine.py calls it.
#include <cstring>
#include <stdexcept>
#include <string>
#include <tuple>

#include "machine.h"

using namespace audit;

namespace {

template <typename Item> void append(std::vector<Item> &items, const void *data, size_t bytes) {
    const size_t before = items.size();
    items.resize(before + bytes / sizeof(Item));
    std::memcpy(items.data() + before, data, bytes);
}

// Null, or why `action` failed.
template <typename Action> const char *attempt(Action action) {
    thread_local std::string failure;
    try {
        action();
        return nullptr;
    } catch (const std::exception &error) {
        return (failure = error.what()).c_str();
    }
}

}  // namespace

extern "C" {

Machine *create(const void *record, size_t bytes, size_t slots, uint32_t accelerator_base) {
    auto *machine = new Machine(accelerator_base);
    machine->slots.resize(slots);
    append(machine->record, record, bytes);
    return machine;
}

void destroy(Machine *machine) { delete machine; }

void add_slots(Machine *machine, const void *values, size_t bytes) {
    append(machine->slots, values, bytes);
}

Value *slot(Machine *machine, uint32_t index) { return &machine->slots[index]; }

void add_steps(Machine *machine, uint32_t target, const void *steps, size_t bytes) {
    machine->first_step[target] = machine->steps.size();
    append(machine->steps, steps, bytes);
}

const char *run(Machine *machine, uint32_t *target) {
    return attempt([&] { *target = machine->run(*target); });
}

uint32_t pc(const Machine *machine) { return machine->pc; }

size_t transfers_left(const Machine *machine) { return machine->record.size() - machine->replayed; }

const char *write_memory(Machine *machine, uint32_t address, const uint8_t *data, size_t bytes) {
    return attempt([&] {
        for (size_t i = 0; i < bytes; i++) machine->memory[address + i] = {data[i], 0, 0};
    });
}

const char *read_memory(Machine *machine, uint32_t address, uint8_t *data, size_t bytes) {
    return attempt([&] {
        for (size_t i = 0; i < bytes; i++) data[i] = machine->memory[address + i].bits;
    });
}

const char *classify(Machine *machine, uint32_t address, size_t bytes, bool secret) {
    return attempt([&] {
        for (size_t i = 0; i < bytes; i++) machine->memory[address + i].secret = all_if(secret);
    });
}

const char *secret_bytes(Machine *machine, uint32_t address, size_t bytes, uint32_t *count) {
    return attempt([&] { *count = machine->memory.secret_bytes(address, bytes); });
}

// Reports and forgets each secret in the accelerator, and in RAM outside the caller's buffers.
void sweep(Machine *machine, uint32_t stack_top, uint32_t buffers, size_t buffer_bytes) {
    for (uint32_t at = Memory::kRamBase; at - Memory::kRamBase < Memory::kRamBytes; at++) {
        Cell &byte = machine->memory[at];
        if (at - buffers >= buffer_bytes && std::exchange(byte.secret, 0))
            machine->leaks.emplace(at < stack_top ? Leak::Stack : Leak::Static, byte.writer);
    }
    for (const Origin origin : machine->accelerator.take_residue())
        machine->leaks.emplace(Leak::Accelerator, origin);
}

bool take_leak(Machine *machine, Leak *leak, uint32_t *pc) {
    if (machine->leaks.empty()) return false;
    std::tie(*leak, *pc) = machine->leaks.extract(machine->leaks.begin()).value();
    return true;
}
}

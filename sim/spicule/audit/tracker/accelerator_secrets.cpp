#include "accelerator_secrets.h"

#include <algorithm>
#include <cstddef>
#include <stdexcept>

#include "xof/accelerator/registers.h"

namespace audit {
namespace {

constexpr uint32_t kSlotBytes = 1024;

#define OFFSET(name) (address - base_ - offsetof(spicule_registers, name))
#define IS(name) (OFFSET(name) < sizeof(spicule_registers::name))
#define FIELD(word, name) ((word & SPICULE_##name##_MASK) >> SPICULE_##name##_SHIFT)

[[noreturn]] void unknown_register() {
    throw std::runtime_error("the tracker does not know this register of the accelerator");
}

}  // namespace

bool AcceleratorSecrets::holds(uint32_t address) const {
    return address - base_ < sizeof(spicule_registers);
}

bool AcceleratorSecrets::read(uint32_t address) const {
    if (IS(slot)) return samplers_.slots[OFFSET(slot) / kSlotBytes];
    if (IS(state) || IS(digest) || IS(partial)) return sponge_;
    if (IS(id) || IS(status) || IS(valid) || IS(start) || IS(irq_enable)) return false;
    if (IS(dma_address) || IS(dma_length) || IS(dma_status)) return false;
    unknown_register();
}

bool AcceleratorSecrets::write(uint32_t address, Value data, uint32_t pc) {
    const Origin origin = data.secret ? pc : 0;
    if (IS(state) || IS(message) || IS(partial)) sponge_ = sponge_ ? sponge_ : origin;
    else if (IS(uniform_seed)) samplers_.uniform.words[OFFSET(uniform_seed) / 4] = origin;
    else if (IS(secret_seed)) samplers_.secret.words[OFFSET(secret_seed) / 4] = origin;
    else if (IS(challenge_seed)) samplers_.challenge.words[OFFSET(challenge_seed) / 4] = origin;
    else {
        command(address, data.bits, pc);
        return false;
    }
    return true;
}

void AcceleratorSecrets::command(uint32_t address, uint32_t word, uint32_t pc) {
    if (IS(start) || IS(stop)) {
        sponge_ = 0;
    } else if (IS(request)) {
        request(word);
    } else if (IS(release)) {
        for (size_t i = 0; i < samplers_.slots.size(); i++)
            if (word >> i & 1) samplers_.slots[i] = 0;
    } else if (IS(wipe)) {
        samplers_ = {};
    } else if (IS(zeroize)) {
        forget();
    } else if (IS(dma_address)) {
        dma_address_ = word;
    } else if (IS(dma_length)) {
        dma_length_ = word;
    } else if (IS(dma_control)) {
        control_dma(word, pc);
    } else if (!IS(enable) && !IS(permute) && !IS(pad) && !IS(irq_enable)) {
        unknown_register();
    }
}

void AcceleratorSecrets::control_dma(uint32_t word, uint32_t pc) {
    switch (word & SPICULE_DMA_CONTROL_COMMAND_MASK) {
    case SPICULE_DMA_CONTROL_COMMAND_STOP: return;
    case SPICULE_DMA_CONTROL_COMMAND_ABSORB:
        if (!sponge_ && memory_.secret_bytes(dma_address_, dma_length_)) sponge_ = pc;
        return;
    default: throw std::runtime_error("the tracker cannot follow a DMA transfer into memory");
    }
}

void AcceleratorSecrets::request(uint32_t word) {
    const Seed *seed;
    switch (word & SPICULE_REQUEST_SAMPLE_MASK) {
    case SPICULE_REQUEST_SAMPLE_UNIFORM16:
    case SPICULE_REQUEST_SAMPLE_UNIFORM: seed = &samplers_.uniform; break;
    case SPICULE_REQUEST_SAMPLE_TERNARY:
    case SPICULE_REQUEST_SAMPLE_GAUSSIAN:
    case SPICULE_REQUEST_SAMPLE_GAUSSIAN257:
    case SPICULE_REQUEST_SAMPLE_SMALL2:
    case SPICULE_REQUEST_SAMPLE_SMALL4:
    case SPICULE_REQUEST_SAMPLE_MASK17:
    case SPICULE_REQUEST_SAMPLE_MASK19: seed = &samplers_.secret; break;
    case SPICULE_REQUEST_SAMPLE_CHALLENGE:
    case SPICULE_REQUEST_SAMPLE_EXPONENTS: seed = &samplers_.challenge; break;
    default: throw std::runtime_error("the tracker does not know this sampler");
    }
    sponge_ = 0;
    for (uint32_t i = 0; i < FIELD(word, REQUEST_COUNT); i++)
        samplers_.slots.at(FIELD(word, REQUEST_SLOT) + i) = seed->origin();
}

Origin AcceleratorSecrets::Seed::origin() const {
    return *std::max_element(words.begin(), words.end());
}

std::vector<Origin> AcceleratorSecrets::take_residue() {
    std::vector<Origin> left{sponge_, samplers_.uniform.origin(), samplers_.secret.origin(),
                             samplers_.challenge.origin()};
    left.insert(left.end(), samplers_.slots.begin(), samplers_.slots.end());
    left.erase(std::remove(left.begin(), left.end(), 0), left.end());
    forget();
    return left;
}

}  // namespace audit

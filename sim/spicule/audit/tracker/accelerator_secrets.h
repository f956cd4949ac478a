// Which parts of the accelerator hold a secret, from the accesses to its registers.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "cells.h"
#include "shadow.h"

namespace audit {

// The address of the instruction that put a secret into a part, or 0 if the part holds none.
using Origin = uint32_t;

class AcceleratorSecrets {
public:
    AcceleratorSecrets(Memory &memory, uint32_t base) : memory_(memory), base_(base) {}

    bool holds(uint32_t address) const;

    // Whether the data is secret. This and write() throw at a register that they do not know.
    bool read(uint32_t address) const;

    // Whether the register takes data, which may be secret, and not a command.
    bool write(uint32_t address, Value data, uint32_t pc);

    // Forgets the secrets that are left.
    std::vector<Origin> take_residue();

private:
    struct Seed {
        std::array<Origin, 16> words{};
        Origin origin() const;
    };

    struct Samplers {
        Seed uniform, secret, challenge;
        std::array<Origin, 32> slots{};
    };

    void command(uint32_t address, uint32_t word, uint32_t pc);
    void control_dma(uint32_t word, uint32_t pc);
    void request(uint32_t word);
    void forget() { sponge_ = 0, samplers_ = {}; }

    Memory &memory_;
    const uint32_t base_;
    uint32_t dma_address_ = 0, dma_length_ = 0;
    Origin sponge_ = 0;
    Samplers samplers_;
};

}  // namespace audit

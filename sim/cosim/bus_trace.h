// A file of the accesses at the accelerator's port. sim/spicule/soc/replay.py reads it too.
#pragma once

#include <cstdint>

namespace spicule {

struct BusAccess {
    uint64_t cycle;  // Of the address phase, counted from the end of reset.
    uint32_t address, data;
    uint16_t bytes, write;
    uint32_t wait_states;
};

}  // namespace spicule

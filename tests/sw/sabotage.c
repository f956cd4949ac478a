/* The board's saboteur, for calls from Python. */
#include "boards/renode/saboteur.h"

/* Returns the accesses to the accelerator since the previous call. */
uint32_t sabotage(uint32_t kind, uint32_t spared)
{
    const uint32_t accesses = SABOTEUR->accesses;
    SABOTEUR->spared = spared;
    SABOTEUR->kind = kind;
    return accesses;
}

void choose_stuck_range(uint32_t offset, uint32_t bytes)
{
    SABOTEUR->stuck_offset = offset;
    SABOTEUR->stuck_bytes = bytes;
}

/* The accelerator works on between two calls of the harness, so a wait is timed within one. */
#include "boards/board.h"
#include "xof/gaussian.h"
#include "xof/slots.h"

typedef void any_request(unsigned slot, uint32_t a, uint32_t b, uint32_t c);

void request_and_acquire(unsigned slots, any_request *request, uint32_t a, uint32_t b, uint32_t c)
{
    request(0, a, b, c);
    spicule_slots_acquire(0, slots);
}

void request_and_collect(gaussian_poly *out, uint32_t sum[3], const uint8_t seed[64], unsigned count)
{
    spicule_gaussian_request(seed, 0, count);
    spicule_gaussian_collect(out, sum, seed, 0, count);
}

void idle(uint32_t cycles)
{
    for (const uint32_t start = board_cycles(); board_cycles() - start < cycles;) {
    }
}

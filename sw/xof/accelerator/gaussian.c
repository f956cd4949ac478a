/* The accelerator's Gaussian sampler. The slots form a ring of polynomials: as soon as one has been
 * copied out, its place is requested again. */
#include "xof/gaussian.h"

#include <spicule/status.h>

#include "arch/wide.h"
#include "common/declassify.h"
#include "xof/accelerator/device.h"
#include "xof/accelerator/dma.h"
#include "xof/slots.h"

#if SPICULE_GAUSSIAN

enum {
    POLY_SLOTS = 3,
    POLY_WORDS = sizeof(gaussian_poly) / sizeof(uint32_t), /* the sum follows them */
    PLACES = SPICULE_SLOTS / POLY_SLOTS,
    RUN_WORDS = 5 * GROUP
};

_Static_assert(PLACES >= 1, "a Gaussian polynomial needs three slots");
_Static_assert(POLY_WORDS % RUN_WORDS == 0, "the copy has no remainder");

static unsigned slot_of(unsigned stream)
{
    return stream % PLACES * POLY_SLOTS;
}

static void request_stream(uint16_t nonce, unsigned stream)
{
    spicule_slots_request_gaussian(slot_of(stream), (uint16_t)(nonce + stream),
                                   stream < GAUSSIAN_LONG_STREAMS);
}

void spicule_gaussian_request(const uint8_t seed[64], uint16_t nonce, unsigned count)
{
    spicule_slots_seed_secret(seed);
    for (unsigned stream = 0; stream < count && stream < PLACES; stream++)
        request_stream(nonce, stream);
}

OWN_FRAME void copy_poly(any_word *to, const any_word *from)
{
    for (const any_word *end = from + POLY_WORDS; from != end; from += RUN_WORDS, to += RUN_WORDS) {
        UNROLLED for (size_t i = 0; i < RUN_WORDS; i += GROUP)
            move_words(to + i, from + i, GROUP);
    }
}

/* A sum is near 2^84, and below 2^64 only if every sample is below 1/64 deviation. So a top word
 * of zero is a failed read, and would scale the samples so that they hide nothing. */
static void add_sum(uint32_t sum[3], const any_word *from)
{
    const uint32_t words[3] = {from[0], from[1], from[2]};
    uint32_t sound = (words[2] | -words[2]) >> 31;
    DECLASSIFY(sound, "that the accelerator gave a sum of squares");
    if (!sound)
        spicule_accelerator_fail(SPICULE_ERROR_ACCELERATOR);
    wide_add(sum, words, 3);
}

void spicule_gaussian_collect(gaussian_poly *out, uint32_t sum_of_squares[3],
                              const uint8_t seed[64], uint16_t nonce, unsigned count)
{
    (void)seed;
    sum_of_squares[0] = sum_of_squares[1] = sum_of_squares[2] = 0;
    for (unsigned stream = 0; stream < count; stream++, out++) {
        const unsigned slot = slot_of(stream);
        const any_word *words = (const any_word *)spicule_slots_acquire(slot, POLY_SLOTS);
        if (SPICULE_DMA)
            spicule_dma_copy((int32_t *)out, slot, sizeof *out);
        else
            copy_poly((any_word *)out, words);
        add_sum(sum_of_squares, words + POLY_WORDS);
        if (stream + PLACES < count)
            request_stream(nonce, stream + PLACES);
        else
            spicule_slots_release(slot, POLY_SLOTS);
    }
}

#endif

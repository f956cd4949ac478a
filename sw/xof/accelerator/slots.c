/* The accelerator's samplers. Kernels read slots as plain memory, so fences keep those reads
 * between the acquire and the next release or request. */
#include "xof/slots.h"

#include "xof/accelerator/device.h"
#include "xof/accelerator/dma.h"
#include "xof/session.h"

enum { WORD = sizeof(uint32_t), SLOT_WORDS = 256 };

_Static_assert(SPICULE_SLOTS >= 1 && SPICULE_SLOTS <= 32, "VALID has a bit for each slot");

/* In: len is a multiple of WORD. */
static void write_seed(any_word *to, const uint8_t *seed, size_t len)
{
    if (is_aligned(seed)) {
        copy_words(to, (const any_word *)(const void *)seed, len / WORD);
    } else {
        for (size_t i = 0; i < len / WORD; i++) {
            uint32_t word;
            __builtin_memcpy(&word, seed + WORD * i, WORD);
            to[i] = word;
        }
    }
}

ALWAYS_INLINE void request(uint32_t sample, unsigned slot, unsigned count, unsigned nonce)
{
    barrier();
    ACCELERATOR->request = sample | count << SPICULE_REQUEST_COUNT_SHIFT |
                           slot << SPICULE_REQUEST_SLOT_SHIFT |
                           nonce << SPICULE_REQUEST_NONCE_SHIFT;
}

/* In: count >= 1. */
ALWAYS_INLINE uint32_t slot_bits(unsigned slot, unsigned count)
{
    return UINT32_MAX >> (32 - count) << slot;
}

void spicule_slots_seed_uniform(const uint8_t seed[32])
{
    write_seed(ACCELERATOR->uniform_seed, seed, 32);
}

void spicule_slots_seed_secret(const uint8_t seed[64])
{
    write_seed(ACCELERATOR->secret_seed, seed, 64);
}

void spicule_slots_request_uniform(unsigned slot, unsigned count, uint16_t nonce)
{
    request(SPICULE_REQUEST_SAMPLE_UNIFORM, slot, count, nonce);
}

void spicule_slots_request_small(unsigned slot, unsigned count, uint16_t nonce, unsigned eta)
{
    request(eta == 2 ? SPICULE_REQUEST_SAMPLE_SMALL2 : SPICULE_REQUEST_SAMPLE_SMALL4, slot, count,
            nonce);
}

void spicule_slots_request_mask(unsigned slot, unsigned count, uint16_t nonce, unsigned gamma1_bits)
{
    request(gamma1_bits == 17 ? SPICULE_REQUEST_SAMPLE_MASK17 : SPICULE_REQUEST_SAMPLE_MASK19, slot,
            count, nonce);
}

#if SPICULE_GAUSSIAN

void spicule_slots_request_uniform16(unsigned slot, unsigned count, uint16_t nonce)
{
    request(SPICULE_REQUEST_SAMPLE_UNIFORM16, slot, count, nonce);
}

void spicule_slots_request_ternary(unsigned slot, unsigned count, uint16_t nonce)
{
    request(SPICULE_REQUEST_SAMPLE_TERNARY, slot, count, nonce);
}

void spicule_slots_request_gaussian(unsigned slot, uint16_t nonce, bool extra)
{
    request(extra ? SPICULE_REQUEST_SAMPLE_GAUSSIAN257 : SPICULE_REQUEST_SAMPLE_GAUSSIAN, slot, 3,
            nonce);
}

#endif

ALWAYS_INLINE void request_challenge(uint32_t form, unsigned slot, const uint8_t *seed,
                                     size_t seed_len, unsigned tau)
{
    if (!wait_for_status(SPICULE_STATUS_CHALLENGING_MASK, 0))
        return;
    write_seed(ACCELERATOR->challenge_seed, seed, seed_len);
    request(form, slot, 1, tau);
}

void spicule_slots_request_challenge(unsigned slot, const uint8_t *seed, size_t seed_len,
                                     unsigned tau)
{
    request_challenge(SPICULE_REQUEST_SAMPLE_EXPONENTS, slot, seed, seed_len, tau);
}

void spicule_slots_request_challenge_poly(unsigned slot, const uint8_t *seed, size_t seed_len,
                                          unsigned tau)
{
    request_challenge(SPICULE_REQUEST_SAMPLE_CHALLENGE, slot, seed, seed_len, tau);
}

ALWAYS_INLINE const int32_t *acquired(unsigned slot)
{
    barrier();
    return (const int32_t *)(SPICULE_BASE + offsetof(spicule_registers, slot)) + SLOT_WORDS * slot;
}

/* Apart, so that ready slots cost no stack frame. */
__attribute__((noinline)) static const int32_t *acquire_late(unsigned slot, uint32_t bits)
{
    spicule_accelerator_poll(&ACCELERATOR->valid, bits, bits);
    return acquired(slot);
}

const int32_t *spicule_slots_acquire(unsigned slot, unsigned count)
{
    const uint32_t bits = slot_bits(slot, count);
    return bits & ~ACCELERATOR->valid ? acquire_late(slot, bits) : acquired(slot);
}

void spicule_slots_check(const int32_t *polys, unsigned count)
{
    for (const volatile int32_t *words = polys; count; count--, words += SLOT_WORDS) {
        const int32_t first = words[0];
        for (unsigned i = 1; words[i] == first;)
            if (++i == SLOT_WORDS) {
                spicule_xof_fail();
                return;
            }
    }
}

void spicule_slots_copy(int32_t *out, unsigned slot, unsigned count)
{
    const int32_t *slots = spicule_slots_acquire(slot, count);
    if (SPICULE_DMA)
        spicule_dma_copy(out, slot, WORD * SLOT_WORDS * count);
    else
        copy_words((any_word *)out, (const any_word *)slots, SLOT_WORDS * count);
}

void spicule_slots_release(unsigned slot, unsigned count)
{
    barrier();
    ACCELERATOR->release = slot_bits(slot, count);
}

/* The sponge on the accelerator. `position` counts the bytes of the block that have been absorbed
 * or squeezed; `state` is used only between suspend and resume. */
#include "xof/sponge.h"

#include "arch/wipe.h"
#include "xof/accelerator/device.h"
#include "xof/accelerator/dma.h"
#include "xof/stuck.h"

enum { WORD = sizeof(uint32_t) };

/* From this length, the DMA repays its start and the wait hook. */
enum { LEAST_DMA_BYTES = 512 };

#define SAME_CODE(name) (SPICULE_START_HASH_##name == SPICULE_##name << SPICULE_START_HASH_SHIFT)
_Static_assert(SAME_CODE(SHA3_224) && SAME_CODE(SHA3_256) && SAME_CODE(SHA3_384) &&
                   SAME_CODE(SHA3_512) && SAME_CODE(SHAKE128) && SAME_CODE(SHAKE256),
               "a spicule_hash_function is the register's code");

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static bool begin(const spicule_hash *sponge)
{
    const uint32_t progress = sponge->phase == SPICULE_SPONGE_SQUEEZING
                                  ? SPICULE_START_SQUEEZING_MASK
                                  : (uint32_t)sponge->position << SPICULE_START_POSITION_SHIFT;
    if (!wait_for_sponge())
        return false;
    ACCELERATOR->start = (uint32_t)sponge->function << SPICULE_START_HASH_SHIFT | progress;
    return true;
}

void spicule_sponge_start(spicule_hash *sponge, spicule_hash_function function)
{
    sponge->function = (uint8_t)function;
    sponge->position = 0;
    sponge->phase = SPICULE_SPONGE_ABSORBING;
    sponge->variant = 0;
    begin(sponge);
}

/* Absorbs whole blocks and returns their end. Each permutation hides the loop, the next block's
 * first loads and the poll. In: the position is below WORD; `words` is 18, 26, 34, 36 or 42. */
__attribute__((noinline)) static const any_word *absorb_blocks(const any_word *in,
                                                 const any_word *end, size_t words)
{
    any_word *const message = ACCELERATOR->message;
    for (; (size_t)(end - in) >= words; in += words) {
        const uint32_t w0 = in[0], w1 = in[1], w2 = in[2], w3 = in[3];
        if (!wait_for_permutation())
            return end;
        message[0] = w0;
        message[1] = w1;
        message[2] = w2;
        message[3] = w3;
        move_words(message + 4, in + 4, 7);
        move_words(message + 11, in + 11, 7);
        if (words > 18)
            move_words(message + 18, in + 18, 8);
        if (words > 26)
            move_words(message + 26, in + 26, 8);
        if (words > 34) {
            move_words(message + 34, in + 34, 2);
            if (words > 36)
                move_words(message + 36, in + 36, 6);
        }
        ACCELERATOR->permute = 1;
    }
    return in;
}

/* The position indexes memory, so even a faulty accelerator's must be in range. */
static void take_position(spicule_hash *sponge)
{
    const size_t position =
        (ACCELERATOR->start & SPICULE_START_POSITION_MASK) >> SPICULE_START_POSITION_SHIFT;
    if (position < spicule_sponge_rate(sponge->function))
        sponge->position = (uint8_t)position;
    else
        spicule_accelerator_fail(SPICULE_ERROR_ACCELERATOR);
}

/* The accelerator appends a word at any position, so only the source's alignment matters. */
void spicule_sponge_absorb(spicule_hash *sponge, const uint8_t *in, size_t len)
{
    if (SPICULE_DMA && len >= LEAST_DMA_BYTES && !spicule_accelerator_is_borrowed()) {
        if (spicule_dma_absorb(in, len))
            take_position(sponge);
        return;
    }
    const size_t rate = spicule_sponge_rate(sponge->function);
    size_t position = sponge->position;
    while (len) {
        size_t step;
        if (is_aligned(in) && position < WORD && len >= rate) {
            const any_word *words = (const any_word *)(const void *)in;
            step = WORD * (size_t)(absorb_blocks(words, words + len / WORD, rate / WORD) - words);
        } else if (!wait_for_permutation()) {
            break;
        } else {
            if (is_aligned(in) && len >= WORD) {
                const size_t count = smaller(len / WORD, rate / WORD - position / WORD);
                copy_words(ACCELERATOR->message + position / WORD,
                           (const any_word *)(const void *)in, count);
                step = WORD * count;
            } else {
                ((volatile uint8_t *)ACCELERATOR->message)[position] = *in;
                step = 1;
            }
            position += step;
            if (position >= rate) {
                ACCELERATOR->permute = 1;
                position -= rate;
            }
        }
        in += step;
        len -= step;
    }
    sponge->position = (uint8_t)position;
}

void spicule_sponge_flip(spicule_hash *sponge, uint8_t bits)
{
    const size_t position = sponge->position;
    if (wait_for_permutation())
        ACCELERATOR->state[position / WORD] ^= (uint32_t)bits << 8 * (position % WORD);
}

/* In: the bytes lie within the block. */
__attribute__((noinline)) static void read_ragged(uint8_t *out, size_t position, size_t len)
{
    const volatile uint8_t *from = (const volatile uint8_t *)ACCELERATOR->digest + position;
    for (; len && (uintptr_t)from % WORD; len--)
        *out++ = *from++;
    const any_word *words = (const any_word *)(const volatile void *)from;
    for (size_t i = 0; i < len / WORD; i++) {
        const uint32_t word = words[i];
        __builtin_memcpy(out + WORD * i, &word, WORD);
    }
    for (size_t i = len / WORD * WORD; i < len; i++)
        out[i] = from[i];
}

/* A block is made only when its first byte is asked for. A failure gives zeros, which no sampler
 * rejects for ever. */
void spicule_sponge_squeeze(spicule_hash *sponge, uint8_t *out, size_t len)
{
    const size_t rate = spicule_sponge_rate(sponge->function);
    size_t position = sponge->position;
    bool unchecked = false;
    if (sponge->phase == SPICULE_SPONGE_ABSORBING) {
        if (wait_for_permutation())
            ACCELERATOR->pad = 1;
        sponge->phase = SPICULE_SPONGE_SQUEEZING;
        position = 0;
        unchecked = len;
    }
    while (len) {
        if (!wait_for_permutation()) {
            spicule_wipe(out, len);
            unchecked = false;
            break;
        }
        if (position == rate) {
            ACCELERATOR->permute = 1;
            position = 0;
        } else {
            const size_t step = smaller(len, rate - position);
            if (is_aligned(out) && (position | step) % WORD == 0)
                copy_words((any_word *)(void *)out,
                           ACCELERATOR->digest + position / WORD, step / WORD);
            else
                read_ragged(out, position, step);
            out += step;
            len -= step;
            position += step;
        }
    }
    sponge->position = (uint8_t)position;
    if (unchecked)
        check_digest_varies(ACCELERATOR->digest);
}

void spicule_sponge_suspend(spicule_hash *sponge)
{
    if (!wait_for_sponge())
        return;
    spicule_accelerator_copy_state(sponge->state, ACCELERATOR->state);
    sponge->state[sponge->position / WORD] ^= ACCELERATOR->partial;
    ACCELERATOR->stop = 1;
}

void spicule_sponge_resume(spicule_hash *sponge)
{
    if (begin(sponge))
        spicule_accelerator_copy_state(ACCELERATOR->state, sponge->state);
}

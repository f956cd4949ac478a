/* The caller's buffers, as every public function treats them. */
#ifndef SPICULE_COMMON_BUFFERS_H
#define SPICULE_COMMON_BUFFERS_H

#include <spicule/status.h>
#include <stdbool.h>
#include <stdint.h>

#include "arch/wipe.h"

static inline bool is_buffer(const void *data, size_t len)
{
    return data || !len;
}

static inline int clear_on_error(int status, void *out, size_t len)
{
    if (status != SPICULE_OK && out != NULL)
        spicule_wipe(out, len);
    return status;
}

/* In constant time.  In: len is a multiple of 4. */
static inline bool spicule_equal(const uint8_t *a, const uint8_t *b, size_t len)
{
    uint32_t difference = 0;
    for (size_t i = 0; i < len; i += 4) {
        uint32_t word_a, word_b;
        __builtin_memcpy(&word_a, a + i, 4);
        __builtin_memcpy(&word_b, b + i, 4);
        difference |= word_a ^ word_b;
    }
    return difference == 0;
}

#endif

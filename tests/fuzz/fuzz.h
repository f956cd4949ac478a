/* What the targets share: the input as a stream, and edits to genuine data. */
#ifndef FUZZ_H
#define FUZZ_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const uint8_t *next;
    size_t left;
} input;

/* The next `len` bytes, or what is left. */
static inline input take(input *in, size_t len)
{
    const input part = {in->next, len < in->left ? len : in->left};
    in->next += part.left;
    in->left -= part.left;
    return part;
}

/* Little-endian, with zeros past the end. */
static inline size_t take_number(input *in, size_t bytes)
{
    const input part = take(in, bytes);
    size_t number = 0;
    for (size_t i = 0; i < part.left; i++)
        number |= (size_t)part.next[i] << 8 * i;
    return number;
}

/* On the heap at its exact length, so that the sanitizer sees any access past either end. */
typedef struct {
    uint8_t *data;
    size_t len;
} buffer;

static inline buffer new_buffer(size_t len)
{
    return (buffer){calloc(len, 1), len};
}

static inline buffer resized_copy(buffer from, size_t len)
{
    const buffer copy = new_buffer(len);
    memcpy(copy.data, from.data, len < from.len ? len : from.len);
    return copy;
}

static inline bool same(buffer a, buffer b)
{
    return a.len == b.len && memcmp(a.data, b.data, a.len) == 0;
}

static inline bool is_zero(buffer b)
{
    for (size_t i = 0; i < b.len; i++)
        if (b.data[i])
            return false;
    return true;
}

/* An edit is a place in two bytes, a length in two, and the bytes to put there. Random bytes would
 * fail the first check of a key or a signature; genuine ones with edits reach the later checks. */
static inline void edit(buffer target, input *in)
{
    const size_t place = take_number(in, 2) % (target.len + 1), room = target.len - place;
    const input bytes = take(in, take_number(in, 2));
    memcpy(target.data + place, bytes.next, bytes.left < room ? bytes.left : room);
}

#endif

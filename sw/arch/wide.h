/* Unsigned numbers of several words, low word first. No value affects the time. */
#ifndef SPICULE_ARCH_WIDE_H
#define SPICULE_ARCH_WIDE_H

#include <stdint.h>

#include "arch/traits.h"
#include "common/compiler.h"

/* a * b + c + d, which cannot overflow. */
SPECIALIZED uint64_t wide_multiply_add(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
#if !ARCH_SAFE_LONG_MULTIPLY
    /* Nothing here has 64 bits, so the compiler cannot fuse the halves into a long multiply. */
    const uint32_t a0 = a & 0xffff, a1 = a >> 16, b0 = b & 0xffff, b1 = b >> 16;
    const uint32_t low = a0 * b0 + (c & 0xffff) + (d & 0xffff);
    const uint32_t left = a1 * b0 + (low >> 16) + (c >> 16);
    const uint32_t right = a0 * b1 + (left & 0xffff) + (d >> 16);
    const uint32_t high = a1 * b1 + (left >> 16) + (right >> 16);
    return (uint64_t)high << 32 | right << 16 | (low & 0xffff);
#elif defined(__thumb2__) && defined(__ARM_FEATURE_DSP)
    __asm__("umaal %0, %1, %2, %3" : "+r"(c), "+r"(d) : "r"(a), "r"(b));
    return (uint64_t)d << 32 | c;
#elif defined(__aarch64__)
    /* The compiler would often take a 64-bit multiply, which a Cortex-A53 may end early. */
    uint64_t sum;
    __asm__("umaddl %0, %w1, %w2, %x3" : "=r"(sum) : "r"(a), "r"(b), "rZ"((uint64_t)c + d));
    return sum;
#else
    return (uint64_t)a * b + c + d;
#endif
}

SPECIALIZED uint64_t wide_multiply(uint32_t a, uint32_t b)
{
#if ARCH_SAFE_LONG_MULTIPLY && !defined(__aarch64__)
    return (uint64_t)a * b;
#else
    return wide_multiply_add(a, b, 0, 0);
#endif
}

/* sum + a * b, modulo 2^64. */
SPECIALIZED uint64_t wide_accumulate(uint64_t sum, uint32_t a, uint32_t b)
{
#ifdef __aarch64__
    __asm__("umaddl %0, %w1, %w2, %x3" : "=r"(sum) : "r"(a), "r"(b), "rZ"(sum));
    return sum;
#elif defined(__thumb2__) && ARCH_SAFE_LONG_MULTIPLY
    uint32_t low = (uint32_t)sum, high = (uint32_t)(sum >> 32);
    __asm__("umlal %0, %1, %2, %3" : "+r"(low), "+r"(high) : "r"(a), "r"(b));
    return (uint64_t)high << 32 | low;
#else
    return sum + wide_multiply(a, b);
#endif
}

/* out = a * b, in a_words + b_words words. In: `out` overlaps neither. */
SPECIALIZED void wide_product(uint32_t *out, const uint32_t *a, unsigned a_words, const uint32_t *b,
                              unsigned b_words)
{
    UNROLLED for (unsigned j = 0; j < b_words; j++) {
        uint32_t carry = 0;
        UNROLLED for (unsigned i = 0; i < a_words; i++) {
            const uint64_t sum = i + j ? wide_multiply_add(a[i], b[j], j ? out[i + j] : 0, carry)
                                       : wide_multiply(a[0], b[0]);
            out[i + j] = (uint32_t)sum;
            carry = (uint32_t)(sum >> 32);
        }
        out[a_words + j] = carry;
    }
}

/* sum += a, modulo 2^(32 words). */
SPECIALIZED void wide_add(uint32_t *sum, const uint32_t *a, unsigned words)
{
    uint64_t carry = 0;
    UNROLLED for (unsigned i = 0; i < words; i++) {
        carry = (carry >> 32) + sum[i] + a[i];
        sum[i] = (uint32_t)carry;
    }
}

/* The 32 bits from bit `first` on. In: the number has the words that they lie in. */
SPECIALIZED uint32_t wide_bits(const uint32_t *a, unsigned first)
{
    const unsigned word = first / 32, shift = first % 32;
    return shift ? a[word] >> shift | a[word + 1] << (32 - shift) : a[word];
}

#endif

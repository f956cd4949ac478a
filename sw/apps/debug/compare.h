/* Runs a kernel and its portable twin on copies of one workspace, and compares all of both. */
#ifndef SPICULE_DEBUG_COMPARE_H
#define SPICULE_DEBUG_COMPARE_H

#include <stddef.h>

#include "arch/plantard.h"
#include "arch/poly.h"
#include "arch/sparse.h"

typedef struct {
    poly a, b, row[7], sums[2];
    vector_poly v[8];
    residues r, s;
    plantard_factor factor;
    uint32_t words[4 * SPARSE_WORDS], table[SPARSE_TABLE_WORDS];
    uint16_t terms[64];
    uint8_t bytes[1024], more_bytes[1024];
    int32_t result;
} workspace;

/* Exact, or `a` and `r` may differ by multiples of `modulus` while within `bound`. */
typedef struct {
    int32_t modulus, bound;
} leeway;
#define EXACT ((leeway){0, 0})
#define MODULO(modulus, bound) ((leeway){modulus, bound})

extern workspace input, ours, reference;
extern unsigned trial;

/* Seeded. In trial 0, each value is one of the two ends. */
int32_t draw(int32_t least, int32_t most);
#define FILL(array, least, most)                                                                   \
    for (size_t i_ = 0; i_ < sizeof(array) / sizeof(array)[0]; i_++)                               \
    (array)[i_] = (__typeof__((array)[0]))draw(least, most)

void begin_comparison(void);
void end_comparison(const char *name, leeway allowed);

/* The portable kernel's name. The build renames them all. */
#define PORTABLE(name)                                                                             \
    __extension__({                                                                                \
        extern __typeof__(spicule_##name) portable_##name;                                         \
        portable_##name;                                                                           \
    })

/* The statements see the kernel as `kernel`, and the workspace as `w`. */
#define COMPARE(name, allowed, ...)                                                                \
    do {                                                                                           \
        begin_comparison();                                                                        \
        for (workspace *w = &ours; w; w = w == &ours ? &reference : NULL) {                        \
            __typeof__(spicule_##name) *kernel = w == &ours ? spicule_##name : PORTABLE(name);     \
            __VA_ARGS__;                                                                           \
        }                                                                                          \
        end_comparison(#name, allowed);                                                            \
    } while (0)

void compare_arithmetic(void);
void compare_encoding(void);
void compare_products(void);
void compare_small(void);
void compare_hashing(void);
void compare_haetae(void);

#endif

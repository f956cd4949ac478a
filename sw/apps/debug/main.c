/* Compares each kernel with the portable one, and stops at the first difference. */
#include <stddef.h>

#include "boards/board.h"
#include "boards/print.h"
#include "compare.h"

enum { TRIALS = 8 };

workspace input, ours, reference;
unsigned trial;
static unsigned comparisons;
static uint32_t checksum; /* of every result as it came, for comparing two machines */

typedef struct {
    const char *name;
    size_t offset, bytes, element_bytes;
} field;

#define FIELD(name, type) {#name, offsetof(workspace, name), sizeof input.name, sizeof(type)}
static const field fields[] = {
    FIELD(result, int32_t), FIELD(a, int32_t),     FIELD(b, int32_t),
    FIELD(row, int32_t),    FIELD(v, int32_t),     FIELD(sums, int32_t),
    FIELD(r, int16_t),      FIELD(s, int16_t),     FIELD(factor, int32_t),
    FIELD(words, int32_t),  FIELD(table, int32_t), FIELD(terms, int16_t),
    FIELD(bytes, uint8_t),  FIELD(more_bytes, uint8_t),
};

int32_t draw(int32_t least, int32_t most)
{
    static uint32_t state = 1; /* Marsaglia's xorshift */
    state ^= state << 13;
    state ^= state >> 17;
    state ^= state << 5;
    if (trial == 0) {
        return state & 1 ? most : least;
    }
    return least + (int32_t)(state % ((uint32_t)(most - least) + 1));
}

static int32_t element(const workspace *w, const field *of, size_t index)
{
    const void *at = (const uint8_t *)w + of->offset + index * of->element_bytes;
    return of->element_bytes == 4   ? *(const int32_t *)at
           : of->element_bytes == 2 ? *(const int16_t *)at
                                    : *(const uint8_t *)at;
}

static bool agree(int32_t got, int32_t expected, leeway allowed)
{
    if (allowed.modulus == 0) {
        return got == expected;
    }
    return got >= -allowed.bound && got <= allowed.bound && (got - expected) % allowed.modulus == 0;
}

static _Noreturn void report(const char *name, const field *of, size_t index, leeway allowed)
{
    board_print("DIFFERS  ");
    board_print(name);
    print_unsigned(", trial ", trial);
    board_print(": ");
    board_print(of->name);
    print_unsigned("[", index);
    print_signed("] is ", element(&ours, of, index));
    print_signed(", and the portable kernel gives ", element(&reference, of, index));
    if (allowed.modulus) {
        print_signed(" (modulo ", allowed.modulus);
        print_signed(", at most ", allowed.bound);
        board_print(" in magnitude)");
    }
    board_print("\nFailed.\n");
    board_exit(1);
}

void begin_comparison(void)
{
    ours = reference = input;
}

void end_comparison(const char *name, leeway allowed)
{
    const bool in_words = allowed.modulus > INT16_MAX;
    const size_t loose = in_words ? offsetof(workspace, a) : offsetof(workspace, r);
    for (const field *of = fields; of < fields + sizeof fields / sizeof fields[0]; of++) {
        const leeway here = of->offset == loose ? allowed : EXACT;
        for (size_t i = 0; i < of->bytes / of->element_bytes; i++) {
            checksum = 31 * checksum + (uint32_t)element(&ours, of, i);
            if (!agree(element(&ours, of, i), element(&reference, of, i), here)) {
                report(name, of, i, here);
            }
        }
    }
    comparisons++;
    if (trial == TRIALS - 1) {
        board_print("ok  ");
        board_print(name);
        board_print("\n");
    }
}

int main(void)
{
    board_print("Spicule debug: each kernel against the portable one\n");
    for (trial = 0; trial < TRIALS; trial++) {
        compare_arithmetic();
        compare_encoding();
        compare_products();
        compare_small();
        compare_hashing();
        compare_haetae();
    }
    print_unsigned("Checksum ", checksum);
    print_unsigned("\n", comparisons);
    board_print(" comparisons\nPassed.\n");
    return 0;
}

/* Verification says valid for the genuine signature, key, message and context, and for nothing else.
 * Input: the set, then any number of a part's index and an edit, or RESIZE + its index and a length. */
#include "schemes.h"

enum { SIGNATURE, MESSAGE, CONTEXT, PUBLIC_KEY, PARTS, RESIZE = PARTS, CHOICES = RESIZE + PUBLIC_KEY };

static buffer genuine[SETS][PARTS];

int LLVMFuzzerInitialize(int *, char ***)
{
    static uint8_t text[] = "fuzz";
    make_keys();
    for (size_t i = 0; i < SETS; i++) {
        const scheme *s = &schemes[i];
        genuine[i][PUBLIC_KEY] = s->pk;
        genuine[i][MESSAGE] = genuine[i][CONTEXT] = (buffer){text, 4};
        genuine[i][SIGNATURE] = new_buffer(s->sig_bytes);
        assert(s->sign(genuine[i][SIGNATURE].data, text, 4, text, 4, s->sk.data, zeros) == 0);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    input in = {data, size};
    const size_t set = take_number(&in, 1) % SETS;
    buffer parts[PARTS];
    for (size_t i = 0; i < PARTS; i++)
        parts[i] = resized_copy(genuine[set][i], genuine[set][i].len);
    while (in.left) {
        const size_t choice = take_number(&in, 1) % CHOICES;
        if (choice < RESIZE) {
            edit(parts[choice], &in);
        } else {
            const buffer old = parts[choice - RESIZE];
            parts[choice - RESIZE] = resized_copy(old, take_number(&in, 2) % 8192);
            free(old.data);
        }
    }

    int expected = SPICULE_OK;
    for (size_t i = 0; i < PARTS; i++)
        if (!same(parts[i], genuine[set][i]))
            expected = SPICULE_INVALID_SIGNATURE;
    if (parts[CONTEXT].len > SPICULE_MLDSA_MAX_CONTEXT_BYTES)
        expected = SPICULE_ERROR_ARGUMENT;
    assert(schemes[set].verify(parts[SIGNATURE].data, parts[SIGNATURE].len, parts[MESSAGE].data,
                               parts[MESSAGE].len, parts[CONTEXT].data, parts[CONTEXT].len,
                               parts[PUBLIC_KEY].data) == expected);
    for (size_t i = 0; i < PARTS; i++)
        free(parts[i].data);
    return 0;
}

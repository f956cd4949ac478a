/* A known-answer self-test of the hashes and of each parameter set. It needs no host. */
#include <string.h>

#include "answers.h"
#include "apps/parameter_sets.h"
#include "boards/board.h"
#include "boards/print.h"

static uint8_t input[INPUT_BYTES];
static keys_and_signature made;
static unsigned passed, failed;

static void record(const char *name, bool holds)
{
    board_print(holds ? "  ok      " : "  FAILED  ");
    board_print(name);
    board_print("\n");
    ++*(holds ? &passed : &failed);
}

static bool has_digest(const uint8_t *data, size_t len, const uint8_t expected[DIGEST_BYTES])
{
    uint8_t digest[DIGEST_BYTES];
    return spicule_shake256(digest, sizeof digest, data, len) == SPICULE_OK &&
           memcmp(digest, expected, sizeof digest) == 0;
}

static void check_hashes(void)
{
    board_print("Hashes\n");
    for (size_t i = 0; i < sizeof hash_answers / sizeof hash_answers[0]; i++) {
        const hash_answer *answer = &hash_answers[i];
        uint8_t digest[sizeof answer->digest];
        spicule_hash hash;
        record(answer->name, spicule_hash_init(&hash, answer->function) == SPICULE_OK &&
                                 spicule_hash_update(&hash, input, sizeof input) == SPICULE_OK &&
                                 spicule_hash_final(&hash, digest, answer->len) == SPICULE_OK &&
                                 memcmp(digest, answer->digest, answer->len) == 0);
    }
}

static int verify(const parameter_set *set)
{
    return set->verify(made.sig, set->sig_bytes, input, sizeof input, input, CONTEXT_BYTES,
                       made.pk);
}

/* The seed and the context are the start of the message. */
static void check_scheme(const parameter_set *set, const scheme_answer *answer)
{
    static const uint8_t no_randomness[SPICULE_MLDSA_RND_BYTES];

    board_print(set->name);
    board_print("\n");
    int status = set->keygen(made.pk, made.sk, input);
    record("public key", status == SPICULE_OK && has_digest(made.pk, set->pk_bytes, answer->pk));
    record("private key", status == SPICULE_OK && has_digest(made.sk, set->sk_bytes, answer->sk));
    status = set->sign(made.sig, input, sizeof input, input, CONTEXT_BYTES, made.sk, no_randomness);
    record("signature", status == SPICULE_OK && has_digest(made.sig, set->sig_bytes, answer->sig));
    record("accept it", verify(set) == SPICULE_OK);
    made.sig[set->sig_bytes / 2] ^= 1;
    record("refuse a changed one", verify(set) == SPICULE_INVALID_SIGNATURE);
}

int main(void)
{
    board_print("Spicule verify: known answers, from public seeds\n");
    for (size_t i = 0; i < sizeof input; i++) {
        input[i] = (uint8_t)i;
    }
    check_hashes();
    for (size_t i = 0; i < PARAMETER_SET_COUNT; i++) {
        check_scheme(&parameter_sets[i], &scheme_answers[i]);
    }
    print_unsigned("", passed);
    print_unsigned(" passed, ", failed);
    board_print(failed ? " failed\nFailed.\n" : " failed\nPassed.\n");
    return failed != 0;
}

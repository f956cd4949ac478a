/* Makes a key, signs and verifies, with each family's smallest set. It needs no host. */
#include <stdbool.h>

#include "apps/parameter_sets.h"
#include "arch/wipe.h"
#include "boards/board.h"
#include "boards/print.h"

/* A product takes both from its random number generator. */
static const uint8_t seed[SPICULE_MLDSA_SEED_BYTES] = "Spicule demo: a public seed";
static const uint8_t rnd[SPICULE_MLDSA_RND_BYTES] = {0};

static const parameter_set shown[] = {MLDSA(44), HAETAE(2)};

static uint8_t message[] = "Signed on a microcontroller.";
static keys_and_signature made;

static int make_key(const parameter_set *set)
{
    return set->keygen(made.pk, made.sk, seed);
}

static int sign(const parameter_set *set)
{
    return set->sign(made.sig, message, sizeof message - 1, NULL, 0, made.sk, rnd);
}

static int verify(const parameter_set *set)
{
    return set->verify(made.sig, set->sig_bytes, message, sizeof message - 1, NULL, 0, made.pk);
}

static int verify_changed_message(const parameter_set *set)
{
    message[0] ^= 1;
    const int status = verify(set);
    message[0] ^= 1;
    return status;
}

static bool run_step(const parameter_set *set, const char *name, __typeof__(sign) *step,
                     int expected)
{
    const uint32_t start = board_cycles();
    const int status = step(set);
    const uint32_t cycles = board_cycles() - start;

    board_print(name);
    if (status != expected) {
        print_signed(": FAILED with status ", status);
    } else if (board_counts_cycles()) {
        print_unsigned(": ", cycles);
        board_print(" cycles");
    } else {
        board_print(": ok");
    }
    board_print("\n");
    return status == expected;
}

static bool show(const parameter_set *set)
{
    board_print("Spicule demo: ");
    board_print(set->name);
    board_print("\nThe key comes from a fixed seed with no real entropy. Never use it.\n");
    return run_step(set, "make a key", make_key, SPICULE_OK) &&
           run_step(set, "sign", sign, SPICULE_OK) && run_step(set, "verify", verify, SPICULE_OK) &&
           run_step(set, "refuse a changed message", verify_changed_message,
                    SPICULE_INVALID_SIGNATURE);
}

int main(void)
{
    const bool passed = show(&shown[0]) && show(&shown[1]);
    spicule_wipe(made.sk, sizeof made.sk);
    board_print(passed ? "Passed.\n" : "Failed.\n");
    return passed ? 0 : 1;
}

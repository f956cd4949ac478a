/* Times each operation, each kernel and on the MPS3 pairs of instructions. It needs no host. */
#include "apps/kernel_times.h"
#include "apps/parameter_sets.h"
#include "boards/board.h"
#include "boards/print.h"
#include "pairs.h"

enum { KEYS = 10, MESSAGE_BYTES = 59, ROUNDS = 256 };

static bool counting;

static void print_cycles(const char *before, uint32_t cycles)
{
    if (counting) {
        print_unsigned(before, cycles);
    } else {
        board_print(before);
        board_print("-");
    }
}

static void print_time(const char *name, uint32_t cycles)
{
    board_print("  ");
    board_print(name);
    print_cycles(": ", cycles);
    board_print("\n");
}

static int time_operations(const parameter_set *set)
{
    static keys_and_signature made;
    static const uint8_t message[MESSAGE_BYTES], rnd[SPICULE_MLDSA_RND_BYTES];
    uint32_t keygen = 0, sign = 0, verify = 0;

    for (uint8_t key = 0; key < KEYS; key++) {
        const uint8_t seed[SPICULE_MLDSA_SEED_BYTES] = {key};
        int status;
#define ADD_TIME(total, call)                                                                      \
    total -= board_cycles(), status = call, total += board_cycles();                               \
    if (status != SPICULE_OK)                                                                      \
    return status
        ADD_TIME(keygen, set->keygen(made.pk, made.sk, seed));
        ADD_TIME(sign, set->sign(made.sig, message, sizeof message, NULL, 0, made.sk, rnd));
        ADD_TIME(verify,
                 set->verify(made.sig, set->sig_bytes, message, sizeof message, NULL, 0, made.pk));
    }
    print_time("keygen", keygen / KEYS);
    print_time("sign", sign / KEYS);
    print_time("verify", verify / KEYS);
    return SPICULE_OK;
}

#ifdef __thumb__

__attribute__((noipa)) static uint32_t time_rounds(const instruction_pair *pair, uint32_t rounds)
{
    static _Alignas(16) uint32_t memory[32];
    const uint32_t start = board_cycles();
    pair->run(memory, rounds);
    return board_cycles() - start;
}

/* The difference of two runs leaves out the call and the loop's first and last rounds. */
static void time_pairs(void)
{
    print_unsigned("\nCycles for ", pairs_in_a_round);
    board_print(" of each pair, in a loop\n");
    for (uint32_t i = 0; i < instruction_pair_count; i++) {
        const instruction_pair *pair = &instruction_pairs[i];
        const uint32_t extra = time_rounds(pair, 2 * ROUNDS) - time_rounds(pair, ROUNDS);
        const uint32_t cycles = (extra + ROUNDS / 2) / ROUNDS;
        board_print("  ");
        board_print(pair->text);
        print_unsigned(": model ", pair->model_cycles);
        print_cycles(", measured ", cycles);
        board_print(counting && cycles != pair->model_cycles ? "  DIFFERS\n" : "\n");
    }
}

#endif

int main(void)
{
    counting = board_counts_cycles();
    board_print("Spicule speed, timed by ");
    board_print(board_timer);
    board_print(counting ? "\n"
                         : "\nNo cycle counts: this timer does not count the core's cycles, as in "
                           "QEMU.\n");
    for (size_t i = 0; i < PARAMETER_SET_COUNT; i++) {
        const parameter_set *set = &parameter_sets[i];
        board_print("\n");
        board_print(set->name);
        print_unsigned(": mean cycles over ", KEYS);
        board_print(" keys from public seeds, then each kernel\n");
        int status = time_operations(set);
        if (status == SPICULE_OK) {
            status = kernel_times(set->number, print_time);
        }
        if (status != SPICULE_OK) {
            print_signed("FAILED with status ", status);
            board_print("\nFailed.\n");
            return 1;
        }
    }
#ifdef __thumb__
    time_pairs();
#endif
    board_print("Done.\n");
    return 0;
}

/* Calls any function of the library for the host, which also reads and writes memory through it.
 * The other side of the protocol is in harness.py. */
#include <stdbool.h>
#include <stdint.h>

#include "boards/board.h"

enum { WRITE, READ, CALL, CALL_UNWATCHED };
#ifdef __riscv
enum { ARENA_BYTES = 64 * 1024, SCRATCH_REGISTERS = 15, PRESERVED_REGISTERS = 14 };
#elif defined(__aarch64__)
enum { ARENA_BYTES = 96 * 1024, SCRATCH_REGISTERS = 18, PRESERVED_REGISTERS = 11 };
#else
enum { ARENA_BYTES = 96 * 1024, SCRATCH_REGISTERS = 5, PRESERVED_REGISTERS = 8 };
#endif
enum { SERVER_STACK_BYTES = 1024, PAINT = 0x5AC5AC5A };

struct request {
    uint32_t operation, address, len;
};

/* Each call_on_stack*.S knows this layout. On AArch64 it holds the low half of each register. */
struct call {
    uint32_t function;
    uint32_t scratch[SCRATCH_REGISTERS];     /* In: the first arguments. */
    uint32_t preserved[PRESERVED_REGISTERS]; /* In and out. */
    uint32_t stack;                          /* In and out. The other arguments lie here. */
    uint32_t cycles;
    uint32_t deepest; /* The lowest word that the function wrote. */
};

void call_on_stack(struct call *call);

/* The host places the buffers here. */
_Alignas(16) uint8_t arena[ARENA_BYTES];
struct call current_call;

static void paint(uint32_t *from, const uint32_t *to)
{
    while (from < to) {
        *from++ = PAINT;
    }
}

static uint32_t *first_unpainted(uint32_t *word, const uint32_t *end)
{
    while (word + 4 <= end &&
           ((word[0] ^ PAINT) | (word[1] ^ PAINT) | (word[2] ^ PAINT) | (word[3] ^ PAINT)) == 0) {
        word += 4;
    }
    while (word < end && *word == PAINT) {
        word++;
    }
    return word;
}

/* One copy, so that every call has the same overhead. */
__attribute__((noipa)) static void time_call(void)
{
    uint32_t start = board_cycles();
    call_on_stack(&current_call);
    current_call.cycles = board_cycles() - start;
}

int main(void)
{
    /* Calls run well below this frame, so that what they leave there stays for the host to read. */
    uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
    uint32_t *stack = (uint32_t *)((frame - SERVER_STACK_BYTES) & ~(uintptr_t)15);
    uint32_t *deepest = board_stack_limit;
    board_write(&stack, sizeof(uint32_t));

    for (;;) {
        struct request request;
        board_read(&request, sizeof request);
        if (request.operation == WRITE) {
            board_read((void *)(uintptr_t)request.address, request.len);
        } else if (request.operation == READ) {
            board_write((const void *)(uintptr_t)request.address, request.len);
        } else if (request.operation == CALL || request.operation == CALL_UNWATCHED) {
            const bool is_watched = request.operation == CALL;
            paint(is_watched ? deepest : stack, stack);
            time_call();
            deepest = is_watched ? first_unpainted(board_stack_limit, stack) : board_stack_limit;
            current_call.deepest = (uint32_t)(uintptr_t)deepest;
        } else {
            return 0;
        }
    }
}

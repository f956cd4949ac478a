/* Does what the host's first word asks for, on the VexRiscv SoC. test_soc.py has the same list. */
#include <spicule/sha3.h>
#include <spicule/status.h>

#include "boards/board.h"
#include "boards/litex/registers.h"
#include "xof/accelerator/device.h"
#include "xof/session.h"
#include "xof/slots.h"

#define WORD(address) (*(volatile uint32_t *)(address))

static void send(uint32_t word)
{
    board_write(&word, sizeof word);
}

static int load(uintptr_t address)
{
    return (int)WORD(address);
}

static int store(uintptr_t address)
{
    WORD(address) = 1;
    return 0;
}

static int jump(uintptr_t address)
{
    return ((int (*)(void))address)() + 1;
}

static int illegal(uintptr_t unused)
{
    __asm__ volatile("unimp");
    return (int)unused;
}

static int recurse(uintptr_t depth)
{
    volatile uint32_t frame[64];
    frame[0] = (uint32_t)depth;
    return depth ? recurse(depth - 1) + (int)frame[0] : 0;
}

static int spin(uintptr_t address)
{
    while (!address || WORD(address)) {
    }
    return 0;
}

static int sleep_for_ever(uintptr_t unused)
{
    __asm__ volatile("wfi");
    return (int)unused;
}

/* The second run finds its code in the cache. */
#define SEND_CYCLES(code, pointer)                                                                 \
    do {                                                                                           \
        uint32_t start = 0, end = 0;                                                               \
        for (volatile int run = 0; run < 2; run++) {                                               \
            __asm__ volatile(".insn i MISC_MEM, 5, zero, zero, 0\n lw t0, 0(sp)\n addi t0, t0, 0\n" \
                             "csrr %0, mcycle\n .set n, 0\n .rept 64\n" code "\n"                  \
                             ".set n, n + 1\n .endr\n csrr %1, mcycle"                             \
                             : "=&r"(start), "=r"(end)                                             \
                             : "r"(pointer)                                                        \
                             : "t0", "memory");                                                    \
        }                                                                                          \
        send(end - start);                                                                         \
    } while (0)

static int time_accesses(uintptr_t unused)
{
    SEND_CYCLES("nop", unused);
    SEND_CYCLES("sw zero, 4 * n(%2)", board_stack_limit);
    SEND_CYCLES("lw t0, 32 * n(%2)", board_stack_limit);
    SEND_CYCLES("lw t0, 0(%2)", &ACCELERATOR->id);
    return 0;
}

static uint8_t handlers_digest[32];
static volatile uint32_t handled;

void Timer0_IRQHandler(void)
{
    TIMER0->ev_pending = TIMER_EVENT_ZERO;
    handled += spicule_sha3_256(handlers_digest, (const uint8_t *)"handler", 7) == SPICULE_OK;
}

/* Hashes 16 KiB of RAM, while a handler hashes too, every `period` cycles. */
static int hash_interrupted(uintptr_t period)
{
    uint8_t digest[32];
    TIMER0->load = TIMER0->reload = (uint32_t)period;
    TIMER0->ev_pending = TIMER0->ev_enable = TIMER0->en = 1;
    __asm__ volatile("csrw 0xbc0, %0" ::"r"(1u << IRQ_TIMER0) : "memory");
    const int status = spicule_sha3_256(digest, (const uint8_t *)board_stack_limit, 1 << 14);
    __asm__ volatile("csrw 0xbc0, zero" ::: "memory");
    board_write(board_stack_limit, 1 << 14);
    board_write(digest, sizeof digest);
    board_write(handlers_digest, sizeof handlers_digest);
    send(handled);
    return status;
}

/* Sleeps with the accelerator's line high, as it is after reset, and then with it low. */
static int time_sleeps(uintptr_t unused)
{
    for (int i = 0; i < 2; i++) {
        const uint32_t start = board_cycles();
        board_sleep();
        send(board_cycles() - start);
        ACCELERATOR->irq_enable = 0;
        (void)ACCELERATOR->id;
    }
    return (int)unused;
}

static int hash_at(uintptr_t address)
{
    uint8_t digest[32];
    return spicule_sha3_256(digest, (const uint8_t *)address, 1 << 12);
}

/* Copies a polynomial over memory that is in the data cache. */
static int copy_slot(uintptr_t unused)
{
#if SPICULE_OFFLOAD < 3
    return (int)unused - 1;
#else
    static const uint8_t seed[32];
    static int32_t copy[256];
    int differences = (int)unused;
    for (size_t i = 0; i < 256; i++) {
        differences += ((volatile int32_t *)copy)[i];
    }
    spicule_xof_open();
    spicule_slots_seed_uniform(seed);
    spicule_slots_request_uniform(0, 1, 0);
    spicule_slots_copy(copy, 0, 1);
    const int32_t *slot = spicule_slots_acquire(0, 1);
    for (size_t i = 0; i < 256; i++) {
        differences += copy[i] != slot[i] || !copy[i];
    }
    return spicule_xof_close() ? -1 : differences;
#endif
}

/* Reads the state as soon as the sponge is nearly ready, so that the read has to wait. */
static int hurry(uintptr_t rounds)
{
    uint32_t sum = 0;
    spicule_xof_open();
    ACCELERATOR->start = SPICULE_START_SQUEEZING_MASK;
    for (uint32_t round = 0; round < rounds; round++) {
        ACCELERATOR->state[round] = round;
        ACCELERATOR->permute = 1;
        for (uint32_t delay = round % 8; delay; delay--) {
            __asm__ volatile("");
        }
        while (!(ACCELERATOR->status & SPICULE_STATUS_READY_MASK)) {
        }
        sum += ACCELERATOR->state[0];
    }
    send(sum);
    return spicule_xof_close();
}

int main(void)
{
    static int (*const trials[])(uintptr_t) = {
        load,          store,            jump,        illegal, recurse,  spin, sleep_for_ever,
        time_accesses, hash_interrupted, time_sleeps, hash_at, copy_slot, hurry,
    };
    uint32_t request[2];
    board_read(request, sizeof request);
#ifndef BOARD_SETTINGS /* There, text would garble the frames. */
    board_print("Trying.\n");
#endif
    return trials[request[0]](request[1]);
}

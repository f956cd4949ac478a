/* A device of the simulated board that moves whole blocks between memory and the host's pipes.
 * Only `id` can be read. Each write has finished when the next instruction runs. */
#ifndef SPICULE_BOARDS_RENODE_HOST_LINK_H
#define SPICULE_BOARDS_RENODE_HOST_LINK_H

#include <stddef.h>
#include <stdint.h>

struct host_link {
    uint32_t address;  /* Of the block. */
    uint32_t read;     /* A length: fills the block from the host. */
    uint32_t write;    /* A length: sends the block to the host. */
    uint32_t exit;     /* A status: ends the simulation. */
    uint32_t fault_pc; /* Where the fault happened. */
    uint32_t fault;    /* A length: ends the simulation as failed, with the block as the cause. */
    uint32_t id;       /* Reads as HOST_LINK_ID. */
};

#define HOST_LINK_ID 0x4b4e494cu
#ifndef HOST_LINK_BASE
#define HOST_LINK_BASE 0x40010000u
#endif
#define HOST_LINK ((volatile struct host_link *)HOST_LINK_BASE)

/* Names the block, and starts what `command` stands for. */
static inline void host_link_transfer(volatile uint32_t *command, const void *data, size_t len)
{
    __asm__ volatile("" ::: "memory");
    HOST_LINK->address = (uint32_t)(uintptr_t)data;
    *command = (uint32_t)len;
    __asm__ volatile("" ::: "memory");
}

#endif

/* A device of the simulated board that breaks the accelerator, to show how firmware copes. */
#ifndef SPICULE_BOARDS_RENODE_SABOTEUR_H
#define SPICULE_BOARDS_RENODE_SABOTEUR_H

#include <stdint.h>

enum sabotage {
    SABOTAGE_NONE,
    /* These last until `kind` is written again. */
    SABOTAGE_WRONG_ID,       /* ID has another magic number. */
    SABOTAGE_NEVER_FINISHES, /* No sponge turns ready, no slot valid, no DMA transfer done. */
    SABOTAGE_ZEROS,          /* Every read gives zeros, and writes are lost. */
    SABOTAGE_ONES,           /* The same with ones. */
    /* These strike once. */
    SABOTAGE_RESET,   /* A pulse on the reset pin. */
    SABOTAGE_TAMPER,  /* A pulse on the tamper pin. */
    SABOTAGE_ZEROIZE, /* A write to ZEROIZE, as from another bus manager. */
    /* These last too. Reads of the stuck range give zeros, or ones, and all else works. */
    SABOTAGE_STUCK_LOW,
    SABOTAGE_STUCK_HIGH,
    SABOTAGE_KINDS
};

struct saboteur {
    uint32_t spared;   /* How many accesses to the accelerator pass unharmed first. */
    uint32_t kind;     /* A write ends the earlier sabotage, and arms this one. */
    uint32_t accesses; /* Read only: those since `kind` was written. */
    uint32_t stuck_offset, stuck_bytes; /* The stuck range, within the accelerator's window. */
};

#define SABOTEUR_BASE 0x40012000u
#define SABOTEUR ((volatile struct saboteur *)SABOTEUR_BASE)

#endif

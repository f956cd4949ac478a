/* Erasing secrets in ways that a compiler cannot drop. */
#ifndef SPICULE_ARCH_WIPE_H
#define SPICULE_ARCH_WIPE_H

#include <stddef.h>

/* A depth for spicule_leave(). 64-bit frames are larger, and may hold spilled vectors. */
#define STACK_BOUND(bytes) ((bytes) + (sizeof(void *) > 4 ? 1536 : 0))

#include <spicule/wipe.h>

/* The last call of each public function that saw a secret: erases `depth` bytes of stack below the
 * caller's frame, where its callees spilled, and the scratch registers. Returns `status`. */
int spicule_leave(int status, size_t depth);

#endif

/* How the build trades memory for speed. */
#ifndef SPICULE_COMMON_PROFILE_H
#define SPICULE_COMMON_PROFILE_H

#define SPICULE_MEMORY_FAST 1
#define SPICULE_MEMORY_SMALL 2

#ifndef SPICULE_MEMORY
#define SPICULE_MEMORY SPICULE_MEMORY_FAST
#endif

#if SPICULE_MEMORY != SPICULE_MEMORY_FAST && SPICULE_MEMORY != SPICULE_MEMORY_SMALL
#error "SPICULE_MEMORY is SPICULE_MEMORY_FAST or SPICULE_MEMORY_SMALL"
#endif

/* 1 leaves out all that takes a private key, and prefers short code to fast code. */
#ifndef SPICULE_VERIFY_ONLY
#define SPICULE_VERIFY_ONLY 0
#endif

#endif

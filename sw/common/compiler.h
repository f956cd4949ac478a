/* What the library needs from GCC and Clang beyond C11. */
#ifndef SPICULE_COMMON_COMPILER_H
#define SPICULE_COMMON_COMPILER_H

/* For a template whose arguments are constants at each call. */
#define SPECIALIZED static inline __attribute__((always_inline))

/* For a function whose frame its caller erases. */
#define OWN_FRAME static __attribute__((noinline))

#define UNROLLED _Pragma("GCC unroll 32")

/* Has the variable computed by here, where the compiler would regroup a chain and spill its terms. */
#define SETTLE(variable) __asm__ volatile("" : "+r"(variable))

#define PASTE_EXPANDED(a, b) a##b
#define PASTE(a, b) PASTE_EXPANDED(a, b)

#endif

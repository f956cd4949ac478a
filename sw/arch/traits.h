/* What the choice of a method needs to know about the core. */
#ifndef SPICULE_ARCH_TRAITS_H
#define SPICULE_ARCH_TRAITS_H

/* The Cortex-M3's long multiplies end early on small operands, so no secret may go through one.
 * That makes arithmetic modulo q more than twice as dear. Any core without the DSP extension takes the
 * same kernels. */
#if defined(__thumb2__) && !defined(__ARM_FEATURE_DSP)
#define ARCH_SAFE_LONG_MULTIPLY 0
#else
#define ARCH_SAFE_LONG_MULTIPLY 1
#endif

/* Helium gathers a coefficient from each polynomial of a vector, and is quickest when those lie in
 * different memory banks. No macro tells a Cortex-M55 from its kin, so all of them leave this gap. */
#if defined(__ARM_ARCH_8M_MAIN__) || defined(__ARM_ARCH_8_1M_MAIN__)
#define ARCH_BANK_GAP_WORDS 1
#else
#define ARCH_BANK_GAP_WORDS 0
#endif

/* Vectors start on a line of the data cache, where there is one. */
#ifdef __riscv
#define ARCH_CACHE_LINE 32
#else
#define ARCH_CACHE_LINE 4
#endif

#endif

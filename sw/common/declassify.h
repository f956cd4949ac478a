/* Marks each place where a value that came from a secret becomes public. `spicule audit` lets
 * timing depend on such a value, and lists the marks. docs/audit.md says what may be declared.
 *
 * A mark holds no instruction. It adds a record to a section that is not loaded: its address, and
 * as strings its operand, size, file, line and reason. A branch to its address does not set it
 * off, so put it straight after what makes the value, and not after a label. */
#ifndef SPICULE_COMMON_DECLASSIFY_H
#define SPICULE_COMMON_DECLASSIFY_H

#if defined(__ASSEMBLER__) && defined(__ELF__)

/* `what` is a register, or on Arm one of the flags n, z, c and v. */
#define DECLASSIFY(what, reason)                                                                   \
    9876: .pushsection .debug_spicule_public, "", %progbits;                                       \
    .dc.a 9876b;                                                                                   \
    .asciz DECLASSIFY_TEXT(what), "", __FILE__, DECLASSIFY_TEXT(__LINE__), reason;                 \
    .popsection

#elif defined(__ASSEMBLER__)

#define DECLASSIFY(what, reason)

#elif defined(SPICULE_VALGRIND)

#include <valgrind/memcheck.h>

#define DECLASSIFY(variable, reason) DECLASSIFY_BYTES(&(variable), sizeof(variable), reason)
#define DECLASSIFY_BYTES(data, len, reason) (void)VALGRIND_MAKE_MEM_DEFINED(data, len)

#elif defined(__thumb__) || defined(__riscv) || (defined(__aarch64__) && defined(__ELF__))

/* Clang may begin a block with a mark and branch to it, so there an instruction comes first. */
#ifdef __clang__
#define DECLASSIFY_LEAD "nop; "
#else
#define DECLASSIFY_LEAD ""
#endif

#ifdef __aarch64__
#define DECLASSIFY_WORD "%w0"
#else
#define DECLASSIFY_WORD "%0"
#endif

#define DECLASSIFY_RECORD(operand, size, reason)                                                   \
    DECLASSIFY_LEAD                                                                                \
    "9876: .pushsection .debug_spicule_public, \"\", %%progbits; .dc.a 9876b; .asciz \"" operand   \
    "\", \"" size "\", " DECLASSIFY_TEXT(__FILE__) ", \"" DECLASSIFY_TEXT(__LINE__) "\", " #reason \
    "; .popsection"

/* `variable` is an integer of at most 32 bits. */
#define DECLASSIFY(variable, reason)                                                               \
    __asm__ __volatile__ __inline__(DECLASSIFY_RECORD(DECLASSIFY_WORD, "", reason) : "+r"(variable))

#define DECLASSIFY_BYTES(data, len, reason)                                                        \
    __asm__ __volatile__ __inline__(DECLASSIFY_RECORD("%0", "%1", reason)                          \
                                    :                                                              \
                                    : "r"(data), "ri"((__SIZE_TYPE__)(len))                        \
                                    : "memory")

#else

#define DECLASSIFY(variable, reason) (void)0
#define DECLASSIFY_BYTES(data, len, reason) (void)0

#endif

#define DECLASSIFY_TEXT(tokens) DECLASSIFY_TEXT_EXPANDED(tokens)
#define DECLASSIFY_TEXT_EXPANDED(tokens) #tokens

#endif

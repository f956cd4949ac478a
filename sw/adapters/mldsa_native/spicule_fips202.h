/* SHAKE for mldsa-native, as its FIPS202.md asks. Build that library with
 * MLD_CONFIG_FIPS202_CUSTOM_HEADER naming this file, and MLD_CONFIG_SERIAL_FIPS202_ONLY. */
#ifndef SPICULE_FIPS202_H
#define SPICULE_FIPS202_H

#include <spicule/sha3.h>
#include <spicule/wipe.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The hook cannot report an error, and to go on with a hash of zeros would accept a forgery or
 * publish the key. So a failure calls this, and traps if it returns. The default is weak and empty:
 * define it to log the status or to reset. */
void spicule_fips202_failed(int status);

static inline void spicule_fips202_require(int status)
{
    if (status != SPICULE_OK) {
        spicule_fips202_failed(status);
        __builtin_trap();
    }
}

#define SHAKE128_RATE 168
#define SHAKE256_RATE 136

/* There is nothing to finalize, as the first squeeze pads the message. */
#define SPICULE_FIPS202_DEFINE(bits)                                                               \
    typedef spicule_hash mld_shake##bits##ctx;                                                     \
                                                                                                   \
    static inline void mld_shake##bits##_init(spicule_hash *state)                                 \
    {                                                                                              \
        spicule_fips202_require(spicule_hash_init(state, SPICULE_SHAKE##bits));                    \
    }                                                                                              \
    static inline void mld_shake##bits##_absorb(spicule_hash *state, const uint8_t *in,            \
                                                size_t in_len)                                     \
    {                                                                                              \
        spicule_fips202_require(spicule_hash_update(state, in, in_len));                           \
    }                                                                                              \
    static inline void mld_shake##bits##_finalize(spicule_hash *state)                             \
    {                                                                                              \
        (void)state;                                                                               \
    }                                                                                              \
    static inline void mld_shake##bits##_squeeze(uint8_t *out, size_t out_len,                     \
                                                 spicule_hash *state)                              \
    {                                                                                              \
        spicule_fips202_require(spicule_hash_squeeze(state, out, out_len));                        \
    }                                                                                              \
    static inline void mld_shake##bits##_release(spicule_hash *state)                              \
    {                                                                                              \
        spicule_wipe(state, sizeof *state);                                                        \
    }

SPICULE_FIPS202_DEFINE(128)
SPICULE_FIPS202_DEFINE(256)

#undef SPICULE_FIPS202_DEFINE

static inline void mld_shake256(uint8_t *out, size_t out_len, const uint8_t *in, size_t in_len)
{
    spicule_fips202_require(spicule_shake256(out, out_len, in, in_len));
}

#ifdef __cplusplus
}
#endif

#endif

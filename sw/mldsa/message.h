/* What ML-DSA hashes, which is the same for every parameter set. */
#ifndef SPICULE_MLDSA_MESSAGE_H
#define SPICULE_MLDSA_MESSAGE_H

#include <spicule/mldsa.h>
#include <stdbool.h>

#define MLDSA_TR_BYTES 64

typedef enum {
    MLDSA_PURE = 0, /* these two are the first byte of M' */
    MLDSA_PREHASH = 1,
    MLDSA_FORMATTED,
    MLDSA_EXTERNAL_MU
} mldsa_message_form;

typedef struct {
    mldsa_message_form form;
    const uint8_t *body; /* the message, its digest, M' or mu */
    size_t len;
    const uint8_t *ctx;
    size_t ctx_len;
    spicule_prehash prehash;
} mldsa_message;

/* SPICULE_OK, or SPICULE_ERROR_ARGUMENT. */
int spicule_mldsa_message_status(const mldsa_message *message);

/* H, inside a session of sw/xof. */
void spicule_mldsa_hash(uint8_t *out, size_t out_len, spicule_hash *sponge, const uint8_t *in,
                        size_t in_len);

/* mu = H(tr || M'), inside a session. An external mu is copied, and `tr` is not read. */
void spicule_mldsa_mu(uint8_t mu[SPICULE_MLDSA_MU_BYTES], spicule_hash *sponge, const uint8_t *tr,
                      const mldsa_message *message);

/* Leaves in `hash` the start of mu for a pure message, up to its first byte. */
int spicule_mldsa_mu_init(spicule_hash *hash, const uint8_t *tr, const uint8_t *ctx, size_t ctx_len);

#endif

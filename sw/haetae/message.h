/* What HAETAE hashes into mu, which is the same for every parameter set. */
#ifndef SPICULE_HAETAE_MESSAGE_H
#define SPICULE_HAETAE_MESSAGE_H

#include <spicule/haetae.h>
#include <stdbool.h>

typedef struct {
    const uint8_t *body; /* the message, or mu */
    size_t len;
    const uint8_t *ctx;
    size_t ctx_len;
    bool is_mu;
} haetae_message;

bool spicule_haetae_message_sound(const haetae_message *message);

/* Inside a session of sw/xof. An external mu is copied. */
void spicule_haetae_mu(uint8_t mu[SPICULE_HAETAE_MU_BYTES], spicule_hash *sponge, const uint8_t *pk,
                       size_t pk_len, const haetae_message *message);

/* Leaves in `hash` the start of mu, up to the message's first byte. */
int spicule_haetae_mu_init(spicule_hash *hash, const uint8_t *pk, size_t pk_len, const uint8_t *ctx,
                           size_t ctx_len);

#endif

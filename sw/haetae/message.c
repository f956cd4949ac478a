#include "haetae/message.h"

#include <string.h>

#include "common/buffers.h"
#include "xof/session.h"
#include "xof/sponge.h"

bool spicule_haetae_message_sound(const haetae_message *message)
{
    return message->ctx_len <= SPICULE_HAETAE_MAX_CONTEXT_BYTES &&
           is_buffer(message->ctx, message->ctx_len) && is_buffer(message->body, message->len);
}

typedef struct {
    spicule_hash *sponge;
    const uint8_t *pk;
    size_t pk_len;
    const haetae_message *message;
} mu_job;

static void absorb_prefix(const mu_job *job)
{
    const uint8_t ctx_len = (uint8_t)job->message->ctx_len;
    spicule_sponge_start(job->sponge, SPICULE_SHAKE256);
    spicule_sponge_absorb(job->sponge, job->pk, job->pk_len);
    spicule_sponge_absorb(job->sponge, &ctx_len, 1);
    spicule_sponge_absorb(job->sponge, job->message->ctx, ctx_len);
}

void spicule_haetae_mu(uint8_t mu[SPICULE_HAETAE_MU_BYTES], spicule_hash *sponge, const uint8_t *pk,
                       size_t pk_len, const haetae_message *message)
{
    if (message->is_mu) {
        memcpy(mu, message->body, SPICULE_HAETAE_MU_BYTES);
        return;
    }
    absorb_prefix(&(mu_job){sponge, pk, pk_len, message});
    spicule_sponge_absorb(sponge, message->body, message->len);
    spicule_sponge_squeeze(sponge, mu, SPICULE_HAETAE_MU_BYTES);
}

static void open_mu(const void *argument)
{
    const mu_job *job = argument;
    absorb_prefix(job);
    spicule_sponge_suspend(job->sponge);
}

int spicule_haetae_mu_init(spicule_hash *hash, const uint8_t *pk, size_t pk_len, const uint8_t *ctx,
                           size_t ctx_len)
{
    const haetae_message message = {.ctx = ctx, .ctx_len = ctx_len};
    int status = SPICULE_ERROR_ARGUMENT;
    if (hash && pk && spicule_haetae_message_sound(&message))
        status = spicule_xof_run(open_mu, &(mu_job){hash, pk, pk_len, &message});
    return clear_on_error(status, hash, sizeof *hash);
}

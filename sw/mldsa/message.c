#include "mldsa/message.h"

#include <string.h>

#include "arch/wipe.h"
#include "common/buffers.h"
#include "common/compiler.h"
#include "xof/session.h"
#include "xof/sponge.h"

static bool digest_fits(spicule_prehash function, size_t len)
{
    static const uint8_t digest_bytes[] = {
        [SPICULE_PREHASH_SHA256] = 32,     [SPICULE_PREHASH_SHA384] = 48,
        [SPICULE_PREHASH_SHA512] = 64,     [SPICULE_PREHASH_SHA224] = 28,
        [SPICULE_PREHASH_SHA512_224] = 28, [SPICULE_PREHASH_SHA512_256] = 32,
        [SPICULE_PREHASH_SHA3_224] = 28,   [SPICULE_PREHASH_SHA3_256] = 32,
        [SPICULE_PREHASH_SHA3_384] = 48,   [SPICULE_PREHASH_SHA3_512] = 64,
        [SPICULE_PREHASH_SHAKE128] = 32,   [SPICULE_PREHASH_SHAKE256] = 64,
    };
    return function >= SPICULE_PREHASH_SHA256 && function <= SPICULE_PREHASH_SHAKE256 &&
           len == digest_bytes[function];
}

int spicule_mldsa_message_status(const mldsa_message *message)
{
    bool sound = message->ctx_len <= SPICULE_MLDSA_MAX_CONTEXT_BYTES &&
                 is_buffer(message->ctx, message->ctx_len) &&
                 is_buffer(message->body, message->len) &&
                 (message->form != MLDSA_PREHASH || digest_fits(message->prehash, message->len));
    return sound ? SPICULE_OK : SPICULE_ERROR_ARGUMENT;
}

void spicule_mldsa_hash(uint8_t *out, size_t out_len, spicule_hash *sponge, const uint8_t *in,
                        size_t in_len)
{
    spicule_sponge_start(sponge, SPICULE_SHAKE256);
    spicule_sponge_absorb(sponge, in, in_len);
    spicule_sponge_squeeze(sponge, out, out_len);
}

/* tr and the part of M' before its body: FIPS 204 Algorithm 2 line 10, Algorithm 4 line 23. */
SPECIALIZED void absorb_prefix(spicule_hash *sponge, const uint8_t *tr, const mldsa_message *message)
{
    spicule_sponge_absorb(sponge, tr, MLDSA_TR_BYTES);
    if (message->form == MLDSA_FORMATTED)
        return;
    const uint8_t header[] = {(uint8_t)message->form, (uint8_t)message->ctx_len};
    spicule_sponge_absorb(sponge, header, sizeof header);
    spicule_sponge_absorb(sponge, message->ctx, message->ctx_len);
    if (message->form == MLDSA_PREHASH) {
        const uint8_t oid[] = {0x06, 0x09, 0x60, 0x86, 0x48, 0x01,
                               0x65, 0x03, 0x04, 0x02, (uint8_t)message->prehash};
        spicule_sponge_absorb(sponge, oid, sizeof oid);
    }
}

void spicule_mldsa_mu(uint8_t mu[SPICULE_MLDSA_MU_BYTES], spicule_hash *sponge, const uint8_t *tr,
                      const mldsa_message *message)
{
    if (message->form == MLDSA_EXTERNAL_MU) {
        memcpy(mu, message->body, SPICULE_MLDSA_MU_BYTES);
        return;
    }
    spicule_sponge_start(sponge, SPICULE_SHAKE256);
    absorb_prefix(sponge, tr, message);
    spicule_sponge_absorb(sponge, message->body, message->len);
    spicule_sponge_squeeze(sponge, mu, SPICULE_MLDSA_MU_BYTES);
}

typedef struct {
    spicule_hash *hash;
    const uint8_t *tr;
    mldsa_message message;
} mu_job;

static void open_mu(const void *argument)
{
    const mu_job *job = argument;
    spicule_sponge_start(job->hash, SPICULE_SHAKE256);
    absorb_prefix(job->hash, job->tr, &job->message);
    spicule_sponge_suspend(job->hash);
}

int spicule_mldsa_mu_init(spicule_hash *hash, const uint8_t *tr, const uint8_t *ctx, size_t ctx_len)
{
    if (!hash)
        return SPICULE_ERROR_ARGUMENT;
    const mu_job job = {hash, tr, {.form = MLDSA_PURE, .ctx = ctx, .ctx_len = ctx_len}};
    int status = spicule_mldsa_message_status(&job.message);
    if (status == SPICULE_OK)
        status = spicule_xof_run(open_mu, &job);
    if (status != SPICULE_OK)
        spicule_wipe(hash, sizeof *hash);
    return status;
}

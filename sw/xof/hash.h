/* What the public hash functions share. */
#ifndef SPICULE_XOF_HASH_H
#define SPICULE_XOF_HASH_H

#include <stdbool.h>

#include "arch/wipe.h"
#include "common/buffers.h"
#include "common/compiler.h"
#include "xof/session.h"
#include "xof/sponge.h"

/* The values of a spicule_hash's `variant`. */
enum { VARIANT_FIPS202, VARIANT_CSHAKE, VARIANT_KMAC, VARIANT_KMACXOF };

typedef struct {
    spicule_hash *hash; /* the caller's, or null for a hash in one call */
    uint8_t *out;
    size_t out_len;
    const uint8_t *in;
    size_t in_len;
    spicule_hash_function function;
} hash_job;

/* Runs `work`, if the job's buffers and the other arguments are `valid`. Any message may be a
 * secret, so `stack_bytes` are then erased. An error closes the hash, so that one with a piece
 * missing gives no digest. */
SPECIALIZED int run_hash_job(spicule_xof_work *work, const hash_job *job, bool valid,
                             size_t stack_bytes)
{
    valid = valid && is_buffer(job->out, job->out_len) && is_buffer(job->in, job->in_len);
    const int status = valid ? spicule_xof_run(work, job) : SPICULE_ERROR_ARGUMENT;
    if (status != SPICULE_OK && job->hash)
        spicule_wipe(job->hash, sizeof *job->hash);
    if (status != SPICULE_OK && job->out)
        spicule_wipe(job->out, job->out_len);
    return stack_bytes ? spicule_leave(status, stack_bytes) : status;
}

/* Ends the message of a variant from SP 800-185. The next step must be a squeeze. */
void spicule_cshake_end(spicule_hash *sponge, size_t out_len);

#endif

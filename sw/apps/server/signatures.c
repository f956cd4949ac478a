/* The requests for ML-DSA and HAETAE. */
#include "meter.h"
#include "server.h"

#define MEMBER(name) __typeof__(spicule_mldsa44_##name) *name

typedef struct {
    uint32_t code, pk_bytes, sk_bytes, sig_bytes;
    MEMBER(keygen);
    MEMBER(public_key);
    MEMBER(sign);
    MEMBER(sign_prehash);
    MEMBER(sign_internal);
    MEMBER(sign_mu);
    MEMBER(verify);
    MEMBER(verify_prehash);
    MEMBER(verify_internal);
    MEMBER(verify_mu);
    MEMBER(mu_init_sk);
    MEMBER(mu_init_pk);
} parameter_set;

#define FUNCTION(prefix, name) .name = prefix##_##name
#define IN_EVERY_SCHEME(prefix, PREFIX)                                                            \
    .pk_bytes = PREFIX##_PK_BYTES, .sk_bytes = PREFIX##_SK_BYTES, .sig_bytes = PREFIX##_SIG_BYTES, \
    FUNCTION(prefix, keygen), FUNCTION(prefix, public_key), FUNCTION(prefix, sign),                \
    FUNCTION(prefix, sign_mu), FUNCTION(prefix, verify), FUNCTION(prefix, verify_mu),              \
    FUNCTION(prefix, mu_init_sk), FUNCTION(prefix, mu_init_pk)
#define MLDSA(set)                                                                                 \
    {                                                                                              \
        .code = SCHEME_ML_DSA_##set, IN_EVERY_SCHEME(spicule_mldsa##set, SPICULE_MLDSA##set),      \
        FUNCTION(spicule_mldsa##set, sign_prehash), FUNCTION(spicule_mldsa##set, sign_internal),   \
        FUNCTION(spicule_mldsa##set, verify_prehash),                                              \
        FUNCTION(spicule_mldsa##set, verify_internal)                                              \
    }
#define HAETAE(set)                                                                                \
    {.code = SCHEME_HAETAE_##set, IN_EVERY_SCHEME(spicule_haetae##set, SPICULE_HAETAE##set)}

static const parameter_set sets[] = {MLDSA(44), MLDSA(65), MLDSA(87),
                                     HAETAE(2), HAETAE(3), HAETAE(5)};

_Static_assert(SPICULE_MLDSA87_PK_BYTES + SPICULE_MLDSA87_SK_BYTES <= OUTPUT_CAPACITY,
               "a key pair must fit in a reply");
_Static_assert(SPICULE_MLDSA87_SIG_BYTES < SIGNATURE_CAPACITY,
               "a signature cut to the field's capacity must still be too long");

static int keygen(reply *out, const request *in, const parameter_set *set)
{
    if (in->length[FIELD_RANDOMNESS] != SPICULE_MLDSA_SEED_BYTES) {
        return SERVER_ERROR_REQUEST;
    }
    out->header.output_bytes = set->pk_bytes + set->sk_bytes;
    return METERED(set->keygen(out->output, out->output + set->pk_bytes, in->randomness));
}

static int sign(reply *out, const request *in, const parameter_set *set)
{
    const uint8_t *msg = in->message, *ctx = in->context, *sk = in->key, *rnd = in->randomness;
    const size_t msg_len = in->length[FIELD_MESSAGE], ctx_len = in->length[FIELD_CONTEXT];
    uint8_t *sig = out->output;

    if (in->length[FIELD_RANDOMNESS] != SPICULE_MLDSA_RND_BYTES) {
        return SERVER_ERROR_REQUEST;
    }
    out->header.output_bytes = set->sig_bytes;
    switch (in->header.form) {
    case FORM_PURE:
        return METERED(set->sign(sig, msg, msg_len, ctx, ctx_len, sk, rnd));
    case FORM_PREHASH:
        return METERED(set->sign_prehash(sig, (spicule_prehash)in->header.prehash, msg, msg_len,
                                         ctx, ctx_len, sk, rnd));
    case FORM_INTERNAL:
        return METERED(set->sign_internal(sig, msg, msg_len, sk, rnd));
    default:
        return METERED(set->sign_mu(sig, msg, sk, rnd));
    }
}

static int verify(const request *in, const parameter_set *set)
{
    const uint8_t *sig = in->signature, *msg = in->message, *ctx = in->context, *pk = in->key;
    const size_t sig_len = in->length[FIELD_SIGNATURE], msg_len = in->length[FIELD_MESSAGE],
                 ctx_len = in->length[FIELD_CONTEXT];

    switch (in->header.form) {
    case FORM_PURE:
        return METERED(set->verify(sig, sig_len, msg, msg_len, ctx, ctx_len, pk));
    case FORM_PREHASH:
        return METERED(set->verify_prehash(sig, sig_len, (spicule_prehash)in->header.prehash, msg,
                                           msg_len, ctx, ctx_len, pk));
    case FORM_INTERNAL:
        return METERED(set->verify_internal(sig, sig_len, msg, msg_len, pk));
    default:
        return METERED(set->verify_mu(sig, sig_len, msg, pk));
    }
}

/* The internal interface and mu have no place for a context, which must not vanish unnoticed. */
static bool message_suits_form(const request *in, const parameter_set *set)
{
    const bool no_context = in->length[FIELD_CONTEXT] == 0;
    switch (in->header.form) {
    case FORM_PURE:
        return true;
    case FORM_PREHASH:
        /* The enum may be a single byte. */
        return set->sign_prehash != NULL && in->header.prehash <= UINT8_MAX;
    case FORM_INTERNAL:
        return set->sign_internal != NULL && no_context;
    case FORM_MU:
        return no_context && in->length[FIELD_MESSAGE] == SPICULE_MLDSA_MU_BYTES;
    default:
        return false;
    }
}

static uint32_t key_bytes(uint32_t operation, const parameter_set *set)
{
    switch (operation) {
    case OPERATION_KEYGEN:
        return 0;
    case OPERATION_VERIFY:
    case OPERATION_MU_INIT_PUBLIC:
        return set->pk_bytes;
    default:
        return set->sk_bytes;
    }
}

static const parameter_set *find_set(uint32_t code)
{
    for (size_t i = 0; i < sizeof sets / sizeof sets[0]; i++) {
        if (sets[i].code == code) {
            return &sets[i];
        }
    }
    return NULL;
}

int serve_signatures(reply *out, const request *in, spicule_hash *stream)
{
    const parameter_set *set = find_set(in->header.algorithm);
    const size_t ctx_len = in->length[FIELD_CONTEXT];

    if (set == NULL || in->length[FIELD_KEY] != key_bytes(in->header.operation, set) ||
        !message_suits_form(in, set)) {
        return SERVER_ERROR_REQUEST;
    }
    switch (in->header.operation) {
    case OPERATION_KEYGEN:
        return keygen(out, in, set);
    case OPERATION_PUBLIC_KEY:
        out->header.output_bytes = set->pk_bytes;
        return METERED(set->public_key(out->output, in->key));
    case OPERATION_SIGN:
        return sign(out, in, set);
    case OPERATION_VERIFY:
        return verify(in, set);
    case OPERATION_MU_INIT_PRIVATE:
        return METERED(set->mu_init_sk(stream, in->context, ctx_len, in->key));
    case OPERATION_MU_INIT_PUBLIC:
        return METERED(set->mu_init_pk(stream, in->context, ctx_len, in->key));
    default:
        return SERVER_ERROR_REQUEST;
    }
}

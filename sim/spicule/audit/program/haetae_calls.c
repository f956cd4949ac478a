/* Calls each function of HAETAE that takes a secret. */
#include <spicule/haetae.h>

#include "expect.h"

#define KEY_BYTES 32

typedef struct {
    size_t pk_bytes, sk_bytes;
    unsigned causes; /* a bit for each cause of rejection that must happen */
    uint32_t seed;   /* with it, the second key candidate passes */
    uint32_t rnd;    /* with it, one signature meets each cause */
    uint32_t lucky;  /* and with this one, mu is signed at once */
    __typeof__(spicule_haetae2_keygen) *keygen;
    __typeof__(spicule_haetae2_public_key) *public_key;
    __typeof__(spicule_haetae2_sign) *sign;
    __typeof__(spicule_haetae2_sign_mu) *sign_mu;
    __typeof__(spicule_haetae2_mu_init_sk) *mu_init_sk;
} parameter_set;

#define SET(n, ...)                                                                                \
    {                                                                                              \
        SPICULE_HAETAE##n##_PK_BYTES, SPICULE_HAETAE##n##_SK_BYTES, __VA_ARGS__,                   \
        spicule_haetae##n##_keygen, spicule_haetae##n##_public_key, spicule_haetae##n##_sign,      \
        spicule_haetae##n##_sign_mu, spicule_haetae##n##_mu_init_sk                                \
    }

#define CAUSE(name) (1u << SPICULE_HAETAE_REJECTED_##name)
#define USUAL_CAUSES (CAUSE(KEY) | CAUSE(NORMS))

static const parameter_set sets[] = {
    SET(2, USUAL_CAUSES | CAUSE(ENCODING), 17, 1009, 1),
    SET(3, USUAL_CAUSES, 13, 8, 10),
    SET(5, USUAL_CAUSES, 4, 2, 6),
};

/* Each has room to start at an odd address. */
static struct {
    _Alignas(4) uint8_t pk[SPICULE_HAETAE5_PK_BYTES + 4], sk[SPICULE_HAETAE5_SK_BYTES + 4],
        sig[SPICULE_HAETAE5_SIG_BYTES + 4], secret[36];
    spicule_hash hash;
} buffers;

static unsigned causes_seen;

void spicule_haetae_on_attempt(spicule_haetae_attempt_cause cause)
{
    causes_seen |= 1u << cause;
}

/* As a caller brings it, whatever key generation has declared. */
static void classify_key(const parameter_set *set, const uint8_t *sk)
{
    audit_secret(sk, set->sk_bytes);
    audit_public(sk, set->pk_bytes);
}

static void call_each(const parameter_set *set, size_t odd)
{
    uint8_t *pk = buffers.pk + odd, *sk = buffers.sk + odd, *sig = buffers.sig + odd;
    causes_seen = 0;
    SUCCEEDS(set->keygen(pk, sk, fresh_secret(odd, set->seed)));
    audit_expect_secret(sk + set->pk_bytes, set->sk_bytes - set->pk_bytes);
    audit_result(sk, set->sk_bytes);
    classify_key(set, sk);
    SUCCEEDS(set->public_key(pk, sk));

    SIGNS(set->sign(sig, message, 64, context, sizeof context, sk, fresh_secret(odd, set->rnd)));
    EXPECT((causes_seen & set->causes) == set->causes);
    SIGNS(set->sign_mu(sig, message, sk, fresh_secret(odd, set->lucky)));
    /* It hashes the public key, which differs between the twins. */
    EXPECT(set->mu_init_sk(&buffers.hash, context, sizeof context, sk) == SPICULE_OK);

    /* First the public key is another's, and then also s2 is out of range. */
    sk[0] ^= 1;
    REFUSES_KEY(set->public_key(pk, sk));
    sk[set->sk_bytes - KEY_BYTES - 1] = 0xff;
    classify_key(set, sk);
    REFUSES_KEY(set->public_key(pk, sk));
    REFUSES_KEY(set->sign_mu(sig, message, sk, fresh_secret(odd, 0)));
}

int main(void)
{
    audit_buffers(&buffers, sizeof buffers);
    for (size_t i = 0; i < COUNT(sets); i++)
        call_each(&sets[i], i % 2);
    return first_surprise;
}

/* A private key that passes the check is the genuine public key's, and signs for it. Any other is
 * still safe to sign with. Input: the set, then any number of edits to the key. */
#include "schemes.h"

int LLVMFuzzerInitialize(int *, char ***)
{
    make_keys();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    input in = {data, size};
    const scheme *s = &schemes[take_number(&in, 1) % SETS];
    const buffer sk = resized_copy(s->sk, s->sk_bytes);
    const buffer pk = new_buffer(s->pk_bytes), sig = new_buffer(s->sig_bytes);
    while (in.left)
        edit(sk, &in);

    const int checked = s->public_key(pk.data, sk.data);
    const int made = s->sign(sig.data, NULL, 0, NULL, 0, sk.data, zeros);
    if (checked == SPICULE_OK) {
        assert(same(pk, s->pk) && made == SPICULE_OK);
        assert(s->verify(sig.data, sig.len, NULL, 0, NULL, 0, pk.data) == SPICULE_OK);
    } else {
        assert(checked == SPICULE_ERROR_KEY && is_zero(pk) && !same(sk, s->sk));
        assert(made == SPICULE_OK ||
               ((made == SPICULE_ERROR_KEY || made == SPICULE_ERROR_ATTEMPTS) && is_zero(sig)));
    }
    free(sk.data), free(pk.data), free(sig.data);
    return 0;
}

// Makes a key, signs and verifies. The exit status is 0 if all is well.
#include <spicule/mldsa.h>
#include <spicule/wipe.h>

extern "C" void board_print(const char *text);

namespace {

struct KeyPair {
    uint8_t pk[SPICULE_MLDSA44_PK_BYTES], sk[SPICULE_MLDSA44_SK_BYTES];
    ~KeyPair() { spicule_wipe(sk, sizeof sk); }
};

} // namespace

int main()
{
    // The simulated board has no random source. A product draws both of these afresh.
    const uint8_t seed[SPICULE_MLDSA_SEED_BYTES] = {1}, rnd[SPICULE_MLDSA_RND_BYTES] = {2};
    const uint8_t msg[] = "firmware 1.2";
    uint8_t sig[SPICULE_MLDSA44_SIG_BYTES];
    KeyPair keys;

    int status = spicule_mldsa44_keygen(keys.pk, keys.sk, seed);
    if (status == SPICULE_OK)
        status = spicule_mldsa44_sign(sig, msg, sizeof msg, nullptr, 0, keys.sk, rnd);
    if (status == SPICULE_OK)
        status = spicule_mldsa44_verify(sig, sizeof sig, msg, sizeof msg, nullptr, 0, keys.pk);
    board_print(status == SPICULE_OK ? "The signature is valid.\n" : "A call failed.\n");
    return -status;
}

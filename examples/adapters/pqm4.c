/* A program written for pqm4: it signs a message in place, and opens it again. */
#include <stdio.h>
#include <string.h>
#include <sys/random.h>

#include "api.h"
#include "randombytes.h"

int randombytes(uint8_t *out, size_t len)
{
    return getentropy(out, len);
}

int main(void)
{
    static const char text[] = "firmware 1.2";
    uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES], sm[CRYPTO_BYTES + sizeof text];
    size_t smlen, mlen;

    memcpy(sm, text, sizeof text);
    if (crypto_sign_keypair(pk, sk) != 0 || crypto_sign(sm, &smlen, sm, sizeof text, sk) != 0 ||
        crypto_sign_open(sm, &mlen, sm, smlen, pk) != 0)
        return 1;
    printf("%s opened %zu signed bytes: %s\n", CRYPTO_ALGNAME, smlen, (const char *)sm);
    return 0;
}

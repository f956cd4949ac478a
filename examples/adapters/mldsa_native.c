/* Calls the hook as mldsa-native does for the first entry of A. In a product, link that library's
 * own sources with spicule::mldsa_native in place of this file. */
#include <stdio.h>
#include <stdlib.h>

#include MLD_CONFIG_FIPS202_CUSTOM_HEADER

void spicule_fips202_failed(int status)
{
    fprintf(stderr, "SHAKE failed with status %d\n", status);
    exit(1);
}

int main(void)
{
    const uint8_t seed[32] = {1};
    uint8_t rho_and_indices[34] = {0}, blocks[5 * SHAKE128_RATE];
    mld_shake256(rho_and_indices, 32, seed, sizeof seed);

    mld_shake128ctx state;
    mld_shake128_init(&state);
    mld_shake128_absorb(&state, rho_and_indices, sizeof rho_and_indices);
    mld_shake128_finalize(&state);
    mld_shake128_squeeze(blocks, sizeof blocks, &state);
    mld_shake128_squeeze(blocks, SHAKE128_RATE, &state);
    mld_shake128_release(&state);

    printf("The sixth block begins ");
    for (size_t i = 0; i < 16; i++)
        printf("%02x", blocks[i]);
    printf("\n");
    return 0;
}

/* Key generation, and the public key of a private one. */

SPECIALIZED void keep_secret(uint8_t packed[32 * ETA_BITS], const poly s)
{
    poly_pack_s(packed, s);
    check_fields_vary(packed);
}

/* ML-DSA.KeyGen_internal, FIPS 204 Algorithm 6. */
OWN_FRAME int generate_keys(public_key *pk, private_key *sk, const uint8_t seed[32])
{
    static const uint8_t dimensions[] = {K, L};
    key_memory m;
    int status = spicule_xof_open();
    if (status != SPICULE_OK)
        return status;

    spicule_sponge_start(&m.sponge, SPICULE_SHAKE256);
    spicule_sponge_absorb(&m.sponge, seed, SPICULE_MLDSA_SEED_BYTES);
    spicule_sponge_absorb(&m.sponge, dimensions, sizeof dimensions);
    spicule_sponge_squeeze(&m.sponge, (uint8_t *)&m.seeds, sizeof m.seeds);
    DECLASSIFY_BYTES(m.seeds.rho, sizeof m.seeds.rho, "rho is part of the public key");
    keys_open(&m);
    memcpy(pk->rho, m.seeds.rho, sizeof pk->rho);
    memcpy(sk->rho, m.seeds.rho, sizeof sk->rho);
    memcpy(sk->key, m.seeds.key, sizeof sk->key);

    for (unsigned j = 0; j < L; j++) {
        const int32_t *s1 = secret_take(&m, j);
        keep_secret(sk->s1[j], s1);
        secret_done(&m, j, s1);
    }
    for (unsigned i = 0; i < K; i++) {
        const int32_t *as1 = row_times_s1(&m, i, sk), *s2 = secret_take(&m, L + i);
        keep_secret(sk->s2[i], s2);
        spicule_poly_power2round(pk->t1[i], sk->t0[i], as1, s2);
        secret_done(&m, L + i, s2);
    }
    spicule_mldsa_hash(sk->tr, sizeof sk->tr, &m.sponge, (const uint8_t *)pk, sizeof *pk);
    return spicule_xof_close();
}

typedef struct {
    imported_key_memory key;
    uint8_t t0[416];
    uint8_t tr[MLDSA_TR_BYTES];
} derivation_memory;

OWN_FRAME int derive_public_key(public_key *pk, const private_key *sk)
{
    derivation_memory m;
    bool sound = s1_import(&m.key, sk);
    DECLASSIFY(sound, "the status tells whether the key is malformed");
    if (!sound)
        return SPICULE_ERROR_KEY;
    int status = spicule_xof_open();
    if (status != SPICULE_OK)
        return status;

    imported_key_open(&m.key, sk->rho);
    memcpy(pk->rho, sk->rho, sizeof pk->rho);
    for (unsigned i = 0; i < K; i++) {
        const int32_t *as1 = row_times_s1(&m.key.keys, i, sk);
        sound &= poly_unpack_s(m.key.s2, sk->s2[i], ETA);
        spicule_poly_power2round(pk->t1[i], m.t0, as1, m.key.s2);
        sound &= spicule_equal(m.t0, sk->t0[i], sizeof m.t0);
    }
    spicule_mldsa_hash(m.tr, sizeof m.tr, &m.key.keys.sponge, (const uint8_t *)pk, sizeof *pk);
    sound &= spicule_equal(m.tr, sk->tr, sizeof m.tr);
    DECLASSIFY(sound, "the status tells whether the parts of the key agree");

    status = spicule_xof_close();
    return status == SPICULE_OK && !sound ? SPICULE_ERROR_KEY : status;
}

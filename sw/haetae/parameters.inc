/* What follows from a parameter set: encodings and kernels. */
#define Q HAETAE_Q
#define L (M + 1)

#define B_BITS (TRUNCATED_KEY ? 15 : 16)
#define S2_ETA (TRUNCATED_KEY ? 2 : 1)
#define S2_BITS (S2_ETA + 1)

#define SET_CONSTANT(name) PASTE(PASTE(SPICULE_HAETAE, SET), name)

typedef struct {
    uint8_t rho[32];
    uint8_t b[K][32 * B_BITS];
} public_key;

typedef struct {
    public_key pk;
    uint8_t s1[M][32 * 2];
    uint8_t s2[K][32 * S2_BITS];
    uint8_t key[32];
} private_key;

#define CODE_BYTES (SET_CONSTANT(_SIG_BYTES) - 32 - L * POLY_N - 2)

typedef struct {
    uint8_t c[32];
    int8_t z_low[L][POLY_N];
    uint8_t z_extra_bytes, hint_extra_bytes; /* beyond the least */
    uint8_t codes[CODE_BYTES];               /* of z's high parts, of the hints, then zeros */
} signature;

_Static_assert(sizeof(public_key) == SET_CONSTANT(_PK_BYTES), "the specification's size");
_Static_assert(sizeof(private_key) == SET_CONSTANT(_SK_BYTES), "the specification's size");
_Static_assert(sizeof(signature) == SET_CONSTANT(_SIG_BYTES), "the specification's size");

#define poly_row_times PASTE(spicule_haetae_row_product_, M)
#define poly_extended_row_times PASTE(spicule_haetae_extended_product_, M)

/* The extended product takes the first polynomial of y1 or z1 last. */
static unsigned place_in_vector(unsigned j)
{
    return j == 0 ? M : j - 1;
}

static uint16_t matrix_nonce(unsigned row)
{
    return (uint16_t)(row << 8);
}

/* Of the polynomial a, which only a truncated key has. */
static uint16_t offset_nonce(unsigned row)
{
    return (uint16_t)((K << 8) + M + row);
}

/* An array of polynomials as the kernels take it. */
#define VECTOR(polys) ((int32_t *)&(polys))

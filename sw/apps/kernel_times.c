#include "apps/kernel_times.h"

#include <spicule/status.h>
#include <string.h>

#include "arch/haetae.h"
#include "arch/keccak.h"
#include "arch/plantard.h"
#include "arch/poly.h"
#include "arch/sparse.h"
#include "boards/board.h"
#include "common/offload.h"
#include "xof/session.h"

typedef struct {
    unsigned set, eta;
    poly_row_product *row_product;
    void (*decompose)(uint8_t *high, poly w);
    poly_make_hints *make_hints;
    void (*pack_z)(uint8_t *out, const poly z);
    bool (*sparse_add)(const sparse_job *job);
} set_kernels;

static const set_kernels sets[] = {
    {44, 2, spicule_poly_row_product_4, spicule_poly_decompose_44, spicule_poly_make_hints_44,
     spicule_poly_pack_z_18, spicule_sparse_add_39},
    {65, 4, spicule_poly_row_product_5, spicule_poly_decompose_16, spicule_poly_make_hints_16,
     spicule_poly_pack_z_20, spicule_sparse_add_49},
    {87, 2, spicule_poly_row_product_7, spicule_poly_decompose_16, spicule_poly_make_hints_16,
     spicule_poly_pack_z_20, spicule_sparse_add_60},
};

static const struct {
    unsigned set;
    poly_row_product *row_product;
} haetae_sets[] = {
    {2, spicule_haetae_row_product_3},
    {3, spicule_haetae_row_product_5},
    {5, spicule_haetae_row_product_6},
};

/* Each time includes the call and its arguments, but not the reading of the counter. */
#define TIME(name, call)                                                                           \
    do {                                                                                           \
        uint32_t idle = board_cycles(), start = board_cycles();                                    \
        call;                                                                                      \
        report(name, board_cycles() - start - (start - idle));                                     \
    } while (0)

/* No kernel's time depends on its data, so zeros do. */
static void time_polynomials(const set_kernels *kernels, kernel_time_report *report)
{
    struct {
        poly a, row[7];
        vector_poly v[7];
        uint32_t bytes[184], table[SPARSE_TABLE_WORDS], product[4 * SPARSE_WORDS], hints[8];
        uint16_t terms[60];
    } m;
    memset(&m, 0, sizeof m);
    uint8_t *bytes = (uint8_t *)m.bytes;
    const sparse_job job = {m.table, m.terms, m.product, m.v[0], m.v[0], 0, UINT32_MAX, 2};

    TIME("sparse-table", spicule_sparse_table(m.table, m.bytes, kernels->eta));
    TIME("sparse-pair", kernels->sparse_add(&job));
    TIME("ntt", spicule_poly_ntt(m.a, m.a));
    TIME("intt", spicule_poly_invntt(m.a));
    TIME("row-product", kernels->row_product(m.a, m.row[0], m.v[0]));
    TIME("pack-z", kernels->pack_z(bytes, m.a));
    TIME("power2round", spicule_poly_power2round(bytes, bytes + 320, m.a, m.row[0]));
    TIME("decompose", kernels->decompose(bytes, m.a));
    TIME("hints", kernels->make_hints(m.hints, m.a, m.row[0], bytes, 0));
}

/* Modulo 769, unless the name says otherwise. */
static void time_plantard(kernel_time_report *report)
{
    struct {
        poly a;
        residues b;
        plantard_factor c;
    } m;
    memset(&m, 0, sizeof m);

    TIME("plantard-ntt", spicule_plantard_ntt_769(&m.b, m.a));
    TIME("plantard-intt", spicule_plantard_invntt_769(&m.b));
    TIME("plantard-product", spicule_plantard_multiply_769(&m.b, &m.b, &m.c));
    TIME("plantard-ntt-3329", spicule_plantard_ntt_3329(&m.b, m.a));
    TIME("plantard-intt-3329", spicule_plantard_invntt_3329(&m.b));
    TIME("crt", spicule_crt(m.a, &m.b, &m.b));
}

static void time_haetae(poly_row_product *row_product, kernel_time_report *report)
{
    struct {
        poly a, row[6], v[6];
        haetae_spectrum spectrum;
        gaussian_poly samples;
        uint32_t factor[3];
    } m;
    memset(&m, 0, sizeof m);

    TIME("ntt", spicule_haetae_ntt(m.a, m.a));
    TIME("intt", spicule_haetae_invntt(m.a));
    TIME("row-product", row_product(m.a, m.row[0], m.v[0]));
    TIME("fft", spicule_haetae_spectrum_add(&m.spectrum, m.v[0]));
    TIME("scale", spicule_haetae_scale(m.a, &m.samples, m.factor));
}

/* Above `permute`, the firmware never sees a single permutation. */
static int time_permutation(kernel_time_report *report)
{
#if SPICULE_OFFLOAD <= SPICULE_OFFLOAD_PERMUTE
    uint32_t state[50] = {0};
    int status = spicule_xof_open();
    if (status != SPICULE_OK)
        return status;
    TIME("keccak", spicule_keccak_permute(state));
    return spicule_xof_close();
#else
    (void)report;
    return SPICULE_OK;
#endif
}

int kernel_times(unsigned set, kernel_time_report *report)
{
    for (size_t i = 0; i < sizeof sets / sizeof *sets; i++) {
        if (sets[i].set == set) {
            time_polynomials(&sets[i], report);
            time_plantard(report);
            return time_permutation(report);
        }
    }
    for (size_t i = 0; i < sizeof haetae_sets / sizeof *haetae_sets; i++) {
        if (haetae_sets[i].set == set) {
            time_haetae(haetae_sets[i].row_product, report);
            return time_permutation(report);
        }
    }
    return SPICULE_ERROR_ARGUMENT;
}

/* Each lane finds its own peaks. Then all lanes take in those of the others. */
#include "arch/a64/fields.h"
#include "arch/haetae_steps.h"

enum { MOST_PEAKS = 5 };

SPECIALIZED void insert(int32x4_t *list, unsigned count, int32x4_t values)
{
    UNROLLED for (unsigned rank = 0; rank < count; rank++) {
        const int32x4_t held = list[rank];
        list[rank] = vmaxq_s32(held, values);
        values = vminq_s32(held, values);
    }
}

SPECIALIZED void find(int32_t *peaks, const poly power, unsigned count)
{
    int32x4_t list[MOST_PEAKS] = {0}, others[MOST_PEAKS];
    for (unsigned at = 0; at < POLY_N; at += GROUP_FIELDS)
        FOR_EACH_VECTOR(n)
            insert(list, count, vld1q_s32(power + at + 4 * n));
    UNROLLED for (unsigned step = 0; step < 2; step++) {
        UNROLLED for (unsigned rank = 0; rank < count; rank++)
            others[rank] = step ? vrev64q_s32(list[rank]) : vextq_s32(list[rank], list[rank], 2);
        UNROLLED for (unsigned rank = 0; rank < count; rank++)
            insert(list, count, others[rank]);
    }
    UNROLLED for (unsigned rank = 0; rank < count; rank++)
        peaks[rank] = list[rank][0];
}

void spicule_haetae_peaks_3(int32_t *peaks, const poly power)
{
    find(peaks, power, 3);
}

void spicule_haetae_peaks_4(int32_t *peaks, const poly power)
{
    find(peaks, power, 4);
}

void spicule_haetae_peaks_5(int32_t *peaks, const poly power)
{
    find(peaks, power, 5);
}

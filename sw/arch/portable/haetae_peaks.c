#include "arch/haetae_steps.h"

enum { MOST_PEAKS = 5 };

/* Leaves the larger in `high`, and returns the smaller. */
SPECIALIZED uint32_t sort_two(uint32_t *high, uint32_t other)
{
    const uint32_t gap = *high - other, excess = gap & (uint32_t)((int32_t)gap >> 31);
    *high -= excess;
    return other + excess;
}

SPECIALIZED void insert(uint32_t *list, unsigned count, uint32_t value)
{
    UNROLLED for (unsigned rank = 0; rank < count; rank++)
        value = sort_two(&list[rank], value);
}

/* At most half of the peaks are the smaller of their pair, so a shorter list holds those. */
SPECIALIZED void find(int32_t *peaks, const poly power, unsigned count)
{
    uint32_t larger[MOST_PEAKS] = {0}, smaller[MOST_PEAKS / 2] = {0};
    for (const int32_t *end = power + POLY_N; power != end; power += 2) {
        uint32_t high = (uint32_t)power[0];
        insert(smaller, count / 2, sort_two(&high, (uint32_t)power[1]));
        insert(larger, count, high);
    }
    UNROLLED for (unsigned rank = 0; rank < count / 2; rank++)
        insert(larger, count, smaller[rank]);
    UNROLLED for (unsigned rank = 0; rank < count; rank++)
        peaks[rank] = (int32_t)larger[rank];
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

/* A uniform point of a ball: Gaussian samples, times radius / sqrt(their sum of squares). */
#ifndef SPICULE_HAETAE_HYPERBALL_H
#define SPICULE_HAETAE_HYPERBALL_H

#include "arch/haetae.h"

/* With D = 256 polys + 2 samples. Numbers of three words have 76 bits of fraction. */
typedef struct {
    unsigned polys;
    uint32_t intercept[3], slope[3]; /* 1.5 / sqrt(D) and 1 / D^1.5, for the tangent of 1 / sqrt(S) */
    uint32_t radius[3];              /* B0, and half a cell's diagonal for the rounding */
    uint64_t largest_norm;           /* B0^2, with 26 bits of fraction */
} hyperball_shape;

/* Collects what spicule_gaussian_request() began, and leaves the point's polynomials, with 13 bits of
 * fraction, at the start of `samples`. Returns its squared norm, which may be past the largest. */
uint64_t spicule_haetae_hyperball(gaussian_poly *samples, const hyperball_shape *shape,
                                  const uint8_t seed[64], uint16_t nonce);

#endif

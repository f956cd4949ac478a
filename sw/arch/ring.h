/* The modulus of a kernel that is written once for both schemes. It is ML-DSA's, unless the file
 * was included by one that defines RING_HAETAE. */
#ifndef SPICULE_ARCH_RING_H
#define SPICULE_ARCH_RING_H

#ifdef RING_HAETAE

#include "arch/haetae.h"

#define RING_Q HAETAE_Q
#define RING_BITS 16
#define RING_MINUS_Q_INVERSE HAETAE_MINUS_Q_INVERSE
#define RING_VECTOR_STRIDE POLY_N
#define RING_KERNEL(name) spicule_haetae_##name

#else

#include "arch/poly.h"

#define RING_Q POLY_Q
#define RING_BITS 23
#define RING_MINUS_Q_INVERSE POLY_MINUS_Q_INVERSE
#define RING_VECTOR_STRIDE POLY_VECTOR_STRIDE
#define RING_KERNEL(name) spicule_poly_##name

#endif
#endif

/* HAETAE-5. */
#define SET 5
#define K 4
#define M 6 /* l - 1: the columns of A, and the polynomials of s1 */
#define TAU 128
#define TRUNCATED_KEY 0 /* whether pk drops the low bit of b */
#define HIGH_BITS 9 /* of a high part of w, for alpha = 256 */
#define SIGNING_BOUND 498849991 /* B1^2 */
#define VERIFYING_BOUND 597386433 /* B2^2 */
#define KEY_BOUND 778065 /* 256 gamma^2 */
#define LEAST_Z_BYTES 501
#define LEAST_HINT_BYTES 358

#include "haetae/scheme.inc"

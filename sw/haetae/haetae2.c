/* HAETAE-2. */
#define SET 2
#define K 2
#define M 3 /* l - 1: the columns of A, and the polynomials of s1 */
#define TAU 58
#define TRUNCATED_KEY 1 /* whether pk drops the low bit of b */
#define HIGH_BITS 8 /* of a high part of w, for alpha = 512 */
#define SIGNING_BOUND 96805527 /* B1^2 */
#define VERIFYING_BOUND 163265017 /* B2^2 */
#define KEY_BOUND 611098 /* 256 gamma^2 */
#define LEAST_Z_BYTES 132
#define LEAST_HINT_BYTES 7

#include "haetae/scheme.inc"

/* HAETAE-3. */
#define SET 3
#define K 3
#define M 5 /* l - 1: the columns of A, and the polynomials of s1 */
#define TAU 80
#define TRUNCATED_KEY 1 /* whether pk drops the low bit of b */
#define HIGH_BITS 8 /* of a high part of w, for alpha = 512 */
#define SIGNING_BOUND 335171879 /* B1^2 */
#define VERIFYING_BOUND 479901314 /* B2^2 */
#define KEY_BOUND 852505 /* 256 gamma^2 */
#define LEAST_Z_BYTES 376
#define LEAST_HINT_BYTES 127

#include "haetae/scheme.inc"

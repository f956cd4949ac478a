/* high = (high 2^32 + low) / 2^32 modulo q, within q / 2 of the quotient.
 * Needs registers named `modulus` and `minus_inverse`. */
.macro reduce low, high, scratch
    mul \scratch, \low, minus_inverse
    smlal \low, \high, \scratch, modulus
.endm

.macro load_modulus
    load_constant modulus, RING_Q
    load_constant minus_inverse, RING_MINUS_Q_INVERSE
.endm

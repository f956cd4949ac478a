"""Each A64 instruction that the audit's tracker knows, in each of its forms.

The operands are x0 to x3, the flags, v0 to v3, and the 128 bytes at x4.
"""

from audit_instruction_cases import forms
from spicule.audit.a64.instruction import CONDITIONS


def both_widths(names, *operands):
    return forms(names, *(each.replace("R", size) for each in operands for size in "wx"))


def shaped(names, *operands, shapes=("8b", "16b", "8h", "2s", "4s", "2d")):
    return forms(names, *(each.replace("T", shape) for each in operands for shape in shapes))


def either_sign(names):
    return " ".join(sign + name for name in names.split() for sign in "su")


def resizing(names, *operands):
    """W is the wide shape and N the narrow one."""
    shapes = [("", "8h", "8b"), ("", "2d", "2s"), ("2", "4s", "8h"), ("2", "2d", "4s")]
    return [
        f"{name}{upper} {each.replace('W', wide).replace('N', narrow)}"
        for name in names.split()
        for upper, wide, narrow in shapes
        for each in operands
    ]


SHIFTED = ["R0, R1, R2", *(f"R0, R1, R2, {shift} #7" for shift in ("lsl", "lsr", "asr"))]
FIELDS = ["R0, R1, #3, #9", "R0, R1, #9, #3", "R0, R1, #0, #31", "R0, R1, #31, #31"]
INTEGER = [
    *both_widths("add adds sub subs", *SHIFTED, "R0, R1, #5, lsl #12", "R0, R1, w2, sxth #2"),
    *forms("add subs", "x0, x1, w2, uxtw", "x0, x1, w2, sxtw #4", "x0, x1, w2, uxtb"),
    *both_widths("and ands bic bics orr orn eor eon", SHIFTED[3], "R0, R1, R2, ror #9"),
    *both_widths("and ands orr eor", "R0, R1, #0xff0"),
    *both_widths("adc adcs sbc sbcs lslv lsrv asrv rorv sdiv udiv", "R0, R1, R2"),
    *both_widths("ccmp ccmn", "R0, R1, #9, eq", "R0, #3, #6, lt"),
    *both_widths("movz movn movk", "R0, #0x8765", "R0, #0x8765, lsl #16"),
    *forms("adr adrp", "x0, . + 40"),
    *both_widths("ubfm sbfm bfm", *FIELDS),
    *forms("ubfm sbfm bfm", "x0, x1, #0, #63", "x0, x1, #40, #63", "x0, x1, #62, #31"),
    *both_widths("extr", "R0, R1, R2, #0", "R0, R1, R2, #13"),
    *(f"csel x0, x1, x2, {condition}" for condition in CONDITIONS),
    *both_widths("csel csinc csinv csneg", "R0, R1, R2, hi"),
    *both_widths("madd msub", "R0, R1, R2, R3"),
    *forms(either_sign("maddl msubl"), "x0, w1, w2, x3"),
    *forms("smulh umulh", "x0, x1, x2"),
    *both_widths("clz rbit rev rev16", "R0, R1"),
    "rev32 x0, x1",
]

NARROW = ("8b", "16b", "8h", "4s")
BYTES = ("8b", "16b")
THREE = "v0.T, v1.T, v2.T"
SATURATING = "movi v1.4s, #0x80, lsl #24; sqdmulh v0.4s, v1.4s, v1.4s; sqrdmulh v2.4s, v1.4s, v1.4s"
VECTOR = [
    *shaped("add sub cmeq cmtst cmhi cmhs cmgt cmge sshl ushl addp", THREE),
    *shaped(either_sign("min max hadd hsub minp maxp") + " mul mla mls", THREE, shapes=NARROW),
    *shaped("sqdmulh sqrdmulh", THREE, shapes=("8h", "2s", "4s")),
    SATURATING,
    *forms("mul mla mls sqdmulh sqrdmulh", "v0.4s, v1.4s, v0.s[3]", "v0.4h, v1.4h, v2.h[5]"),
    *shaped("neg abs", "v0.T, v1.T"),
    *shaped("cmeq cmgt cmge cmlt cmle", "v0.T, v1.T, #0", shapes=("16b", "4s", "2d")),
    *shaped("shl sli sri " + either_sign("shr rshr sra rsra"), "v0.T, v1.T, #5"),
    *forms("sri " + either_sign("shr rshr"), "v0.2d, v1.2d, #64", "v0.4s, v1.4s, #32"),
    *forms("add sub cmhi cmgt ushl", "d0, d1, d2"),
    *resizing(either_sign("addl subl mull mlal mlsl"), "v0.W, v1.N, v2.N"),
    *resizing(either_sign("addw subw"), "v0.W, v1.W, v0.N"),
    *resizing("sshll ushll", "v0.W, v1.N, #3"),
    *resizing("shrn rshrn", "v0.N, v1.W, #5"),
    *resizing("xtn", "v0.N, v0.W"),
    *("shll v0.2d, v1.2s, #32", "shll2 v0.8h, v1.16b, #8"),
    *("smull v0.2d, v1.2s, v2.s[3]", "umlal2 v0.2d, v1.4s, v2.s[1]", "addp d0, v1.2d"),
    *forms(either_sign("minv maxv") + " addv", "b0, v1.8b", "h0, v1.8h", "s0, v1.4s"),
    *forms("saddlv uaddlv", "h0, v1.16b", "d0, v1.4s"),
    *forms("saddlp uaddlp", "v0.4h, v1.8b", "v0.2d, v1.4s"),
    *shaped("and bic orr orn eor bsl bit bif", THREE, shapes=BYTES),
    *shaped("not cnt rev16 rev32 rev64", "v0.T, v1.T", shapes=BYTES),
    *("rev32 v0.8h, v0.8h", "rev64 v0.4s, v1.4s"),
    *forms("movi mvni orr bic", "v0.4s, #0x83, lsl #16", "v0.4h, #0x83"),
    *forms("movi mvni", "v0.2s, #0x83, msl #8"),
    *forms("movi", "v0.16b, #0x83", "v0.2d, #0xff0000ffff00ff00", "d0, #0xff00"),
    *shaped("zip1 zip2 uzp1 uzp2 trn1 trn2", "v0.T, v1.T, v0.T"),
    *shaped("ext", "v0.T, v1.T, v0.T, #3", shapes=BYTES),
    *shaped("tbl", "v0.T, {v1.16b}, v0.T", "v0.T, {v0.16b-v2.16b}, v3.T", shapes=BYTES),
    *forms("dup", "v0.8h, w1", "v0.2d, x1", "v0.2s, v0.s[3]", "s0, v1.s[2]", "b0, v0.b[9]"),
    *forms("ins", "v0.b[9], w1", "v0.d[1], x1", "v0.s[1], v1.s[2]"),
    *forms("umov smov", "w0, v1.b[9]", "w0, v1.h[2]"),
    *("umov x0, v1.d[1]", "smov x0, v1.s[3]"),
    *forms("fmov", "s0, w1", "w0, s1", "d0, x1", "x0, d1", "d0, d0", "v0.d[1], x1", "x0, v1.d[1]"),
]

PLACES = ["[x4, #8]", "[x4, #16]!", "[x4], #-1", "[x4, w5, sxtw]"]
LISTS = ["{v1.T}", "{v0.T, v1.T}", "{v1.T-v3.T}", "{v0.T-v3.T}"]
MEMORY = [
    *both_widths("ldr str ldrsb ldrsh", *(f"R0, {place}" for place in PLACES)),
    *forms("ldrb ldrh strb strh ldurb ldurh sturb sturh ldursb ldursh", "w0, [x4, #6]"),
    *forms("ldur stur ldursw ldrsw", "x0, [x4, #3]"),
    *forms("ldr str ldur stur", *(f"{size}0, [x4, #16]" for size in "bhsdq")),
    *("ldr x0, [x4, x5, lsl #3]", "ldr q0, [x4, x5, lsl #4]", "ldr x0, .", "ldr q0, ."),
    *forms("ldp stp", "w0, w1, [x4, #4]", "x1, x0, [x4], #8", "q0, q1, [x4, #16]!", "s0, s1, [x4]"),
    *("ldp x4, x0, [x4]", "ldpsw x0, x1, [x4]"),
    *(f"ldar{size} w0, [x4]; stlr{size} w1, [x4]" for size in ("", "b", "h")),
    *(f"ldxr{size} w0, [x4]; stxr{size} w1, w2, [x4]" for size in ("", "b", "h")),
    *(f"ldaxr{size} w0, [x4]; stlxr{size} w1, w2, [x4]" for size in ("", "b", "h")),
]
for count, members in enumerate(LISTS, 1):
    MEMORY += shaped(f"ld1 st1 ld{count} st{count} ld{count}r", f"{members}, [x4], x5")
    MEMORY += shaped(f"ld{count} st{count}", f"{members}[1], [x4]", shapes="bsd")

BRANCHING = [f"b.{condition} 1f; mov x0, #1; 1:" for condition in CONDITIONS]
BRANCHING += both_widths("cbz cbnz", "R1, 1f; mov x0, #1; 1:")
BRANCHING += forms("tbz tbnz", "w1, #3, 1f; mov x0, #1; 1:", "x1, #63, 1f; mov x0, #1; 1:")
BRANCHING += ["adr x0, 1f; br x0; mov x0, #1; 1:", "b 1f; mov x0, #1; 1:"]
BRANCHING += ["mov x1, x30; adr x30, 1f; blr x30; nop; 1: mov x0, x30; bl 1f; 1: ret x1"]

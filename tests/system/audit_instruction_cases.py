"""Each instruction that the audit's tracker knows, in each of its forms.

The operands are r0 to r3, the flags, q0 to q3, the predicate, and the 128 bytes at r4.
"""

from spicule.audit.thumb.instruction import CONDITIONS

HALVES = ("bb", "bt", "tb", "tt")
SECOND_OPERANDS = ["r2", "#0xff", "#0x80000000", "#0xf0f0f0f0", "#0x3fc", "r2, rrx", "r2, lsr #32"]
SECOND_OPERANDS += [f"r2, {shift} #7" for shift in ("lsl", "lsr", "asr", "ror")]


def forms(names, *operands):
    return [f"{name} {each}" for name in names.split() for each in operands]


def with_flags(names):
    return " ".join(f"{name} {name}s" for name in names.split())


M4 = [
    *forms(
        with_flags("and bic orr orn eor add adc sub sbc rsb"),
        *(f"r0, r1, {second}" for second in SECOND_OPERANDS),
    ),
    *forms("tst teq cmp cmn mvn mvns", *(f"r1, {second}" for second in SECOND_OPERANDS)),
    *forms("mov movs ands eors bics adcs sbcs negs muls add", "r0, r1"),
    "msr apsr_nzcvqg, r1; sel r0, r2, r3",
    *forms("mov movs adds subs", "r0, #5", "r0, #0x80000000"),
    *forms("movw movt", "r0, #0x8765"),
    *forms("addw subw", "r0, r1, #0xfff"),
    *forms(with_flags("lsl lsr asr ror"), "r0, r1, r2", "r0, r2", "r0, r1, #1", "r0, r1, #31"),
    *forms("lsrs asrs", "r0, r1, #32"),
    *forms("rrx rrxs clz rev rev16 revsh rbit uxtb sxth", "r0, r1"),
    *forms("ubfx sbfx bfi", "r0, r1, #3, #9", "r0, r1, #0, #32"),
    *("bfc r0, #4, #28", "adr r0, . + 40", "adr.w r0, . - 8"),
    *forms("uxtb uxth sxtb sxth uxtb16 sxtb16", "r0, r1, ror #8"),
    *forms("uxtab uxtah sxtab sxtah uxtab16 sxtab16", "r0, r1, r2", "r0, r1, r2, ror #24"),
    *("pkhbt r0, r1, r2", "pkhbt r0, r1, r2, lsl #9", "pkhtb r0, r1, r2, asr #20"),
    *forms("ssat usat", "r0, #12, r1", "r0, #31, r1, lsl #1", "r0, #8, r1, asr #3"),
    *forms("shadd8 shadd16 shsub8 shsub16 uhadd8 uhadd16 uhsub8 uhsub16", "r0, r1, r2"),
    *forms("sadd8 sadd16 ssub8 ssub16 uadd8 uadd16 usub8 usub16", "r0, r1, r2; sel r3, r1, r2"),
    *forms("mul udiv sdiv smmul smmulr smuad smuadx smusd smusdx smulwb smulwt", "r0, r1, r2"),
    *forms("mla mls smmla smmlar smmls smmlsr smlawb smlawt", "r0, r1, r2, r3"),
    *forms("smlad smladx smlsd smlsdx umull smull umlal smlal umaal", "r0, r1, r2, r3"),
    *(f"smul{halves} r0, r1, r2" for halves in HALVES),
    *(f"{name}{halves} r0, r1, r2, r3" for name in ("smla", "smlal") for halves in HALVES),
    *(f"it {condition}; add{condition} r0, r1" for condition in CONDITIONS[:-1]),
    "itete lo; cmplo r0, r1; addhs r2, r2, r3; addslo r0, r1, r2; lslhs r3, r3, #1",
    "itt ge; umlalge r0, r1, r2, r3; movge r2, #1",
]
M4_MEMORY = [
    *forms("ldr ldrh ldrsh ldrb ldrsb", "r0, [r4, #5]", "r0, [r4, #3]!", "r0, [r4], #-1"),
    *forms("str strh strb", "r0, [r4, #5]; ldrd r2, r3, [r4, #4]"),
    "and r1, #3; ldr r0, [r4, r1, lsl #2]",
    "adds r4, #8; ldrd r1, r0, [r4, #-8]!; strd r2, r3, [r4], #4; ldr r2, [r4]",
    "adds r4, #8; ldmdb r4!, {r2, r3}; stm r4!, {r0, r1}; stmdb r4, {r3, r12}; ldm r4, {r0, r4}",
    "push {r0, r1}; pop {r2, r3}",
    "ldrex r1, [r4, #4]; strex r2, r0, [r4, #4]; ldr r3, [r4, #4]",
]


SIZES = (8, 16, 32)


def typed(names, signs, *operands, sizes=SIZES):
    names = " ".join(f"{n}.{sign}{size}" for n in names.split() for sign in signs for size in sizes)
    return forms(names, *operands)


def stages(name, count, size):
    registers = ", ".join(f"q{n}" for n in range(count))
    return [f"{name}{count}{n}.{size} {{{registers}}}, [r4]{'!' * (n % 2)}" for n in range(count)]


M55 = [
    *forms("csel csinc csinv csneg", "r0, r1, r2, gt", "r0, zr, r2, cc"),
    *forms("cinc cinv cneg", "r0, r1, ne"),
    "clrm {r0, r2, apsr}",
    *forms("cset csetm", "r0, mi"),
    *forms("lsll lsrl asrl", "r0, r1, #1", "r0, r1, #32"),
    *typed("vadd vsub vmul", "i", "q0, q1, q2", "q0, q1, r2"),
    *typed("vhadd vhsub vqadd vqsub", "su", "q0, q1, q2", "q0, q1, r2"),
    *typed("vabd vmin vmax vrhadd vmulh vrmulh vmullb vmullt vshl", "su", "q0, q1, q2"),
    *typed("vqdmulh vqrdmulh", "s", "q0, q1, q2", "q0, q1, r2"),
    *typed("vmla vmlas vqdmlah vqdmlash vqrdmlah", "s", "q0, q1, r2"),
    *typed("vneg vabs vmina vmaxa", "s", "q0, q1"),
    *forms("vand vbic vorr vorn veor vpsel", "q0, q1, q2"),
    *forms("vmov vmvn", "q0, q1"),
    *typed("vmov vmvn vbic vorr", "i", "q0, #0xa500", sizes=(16, 32)),
    *typed("vshr vrshr vshl", "su", "q0, q1, #1", "q0, q1, #7"),
    *typed("vshl", "su", "q0, r1"),
    *typed("vsli vsri", [""], "q0, q1, #3"),
    *typed("vmovlb vmovlt", "su", "q0, q1", sizes=(8, 16)),
    *typed("vshllb vshllt", "su", "q0, q1, #5", sizes=(8, 16)),
    *typed("vmovnb vmovnt", "i", "q0, q1", sizes=(16, 32)),
    *typed("vshrnb vshrnt", "i", "q0, q1, #5", sizes=(16, 32)),
    *typed("vaddv vaddva vminv vmaxv", "su", "r0, q1"),
    *typed("vminav vmaxav", "s", "r0, q1"),
    *typed("vmlav vmlava vmladav vmladava", "su", "r0, q1, q2"),
    *(
        f"{name}.{lane} r0, r1, q1, q2"
        for name in ("vmlalv", "vmlalva", "vmlaldav", "vmlaldava")
        for lane in ("s16", "u16", "s32", "u32")
    ),
    *typed("vcmp", "i", "eq, q1, q2", "ne, q1, zr"),
    *typed("vcmp", "u", "cs, q1, q2", "hi, q1, r2"),
    *typed("vcmp", "s", *(f"{condition}, q1, q2" for condition in ("ge", "lt", "gt", "le"))),
    *typed("vctp", [""], "r1"),
    "and r1, #15; vctp.16 r1",
    *typed("vdup", [""], "q0, r1"),
    *typed("vidup vddup", "u", "q0, r0, #4"),
    *("vrev16.8 q0, q1", "vrev32.8 q0, q1", "vrev32.16 q0, q1", "vrev64.32 q0, q1"),
    *("vshlc q0, r1, #5", "vshlc q0, r1, #31", "vpnot", "vmsr p0, r1", "vmrs r0, p0"),
    *forms("vmov", "r0, s5", "s5, r0", "r0, r1, d3", "d3, r0, r1", "d0, d3"),
    *forms("vmov", "q1[2], q1[0], r0, r1", "r0, r1, q1[3], q1[1]"),
    *("vmov.32 r0, q1[3]", "vmov.s8 r0, q1[9]", "vmov.u16 r0, q1[5]", "vmov.16 q1[5], r0"),
    "vpste; vaddt.i32 q0, q1, q2; vsube.i8 q3, q1, q2",
    "vptet.s16 gt, q1, q2; vmovt q0, q1; vaddvae.u16 r0, q3; vcmpt.u8 hi, q3, r2",
]
M55_MEMORY = [
    *forms("vldrw.u32 vstrw.32 vldrh.s32 vldrb.u16 vstrb.32", "q0, [r4, #8]!", "q0, [r4], #-4"),
    *forms("vldrb.u8 vldrh.u16 vstrh.16", "q0, [r4, #2]", "q0, [r4]"),
    "vshr.u8 q1, q1, #1; vldrb.u8 q0, [r4, q1]",
    "vshr.u32 q1, q1, #27; vldrw.u32 q0, [r4, q1, uxtw #2]; vstrh.32 q2, [r4, q1, uxtw #1]",
    "vidup.u32 q1, r4, #8; vldrw.u32 q0, [q1, #4]!; vstrw.32 q2, [q1, #-4]",
    "vpte.s32 lt, q2, q3; vldrwt.u32 q0, [r4]; vstrwe.32 q1, [r4]",
    *(case for v in ("vld", "vst") for n in (2, 4) for s in SIZES for case in stages(v, n, s)),
    "vpush {d0-d2}; vpop {s9-s14}; vstr d1, [r4, #8]; vldr s0, [r4, #20]",
    "vldmia r4!, {d0-d1}; vstmdb r4!, {d5}; vstmia r4, {s3}; vldmdb r4!, {s12-s13}",
    "mov r12, lr; and r1, #3; wls lr, r1, 2f; 1: adds r0, #1; le lr, 1b; 2: mov lr, r12",
    "mov r12, lr; movs r1, #3; dls lr, r1; 1: adds r0, #1; le lr, 1b; mov r2, lr; mov lr, r12",
    "ldaexb r1, [r4]; stlexb r2, r0, [r4]; lda r3, [r4]; stlh r1, [r4]",
]

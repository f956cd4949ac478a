"""The tracker's rule for each instruction gives QEMU's result, and loses no secret."""

import random

import pytest

from audit_instruction_cases import M4, M4_MEMORY, M55, M55_MEMORY
from audit_instruction_trials import cases_that_lose_a_secret, frames_in_the_tracker
from qemu import MACHINES
from spicule import tools
from spicule.audit.elf import Program
from spicule.audit.thumb import arithmetic, multiplies, vector_arithmetic, vector_moves
from spicule.audit.thumb.instruction import LR, P0, SP, VECTOR_WORDS, C, N, V, Z
from spicule.audit.thumb.translator import TIMINGS, Translator
from spicule.config import CORES, System
from spicule.firmware.compiler import cross_compiler

CASES = {"m4": (M4, M4_MEMORY), "m55": (M55, M55_MEMORY)}
EDGES = [0, 1, 31, 32, 33, 255, 256, 0x7FFF, 0x8000, 0x7FFFFFFF, 0x80000000, 0x80008000, 2**32 - 1]
EDGES += [0x80808080, 0xFD03F907]
ROUNDS = 40
FRAME_BYTES = 224
STACK = 0x20010000

# The frame holds 128 bytes of memory, r0 to r5, and on the M55 the predicate and q0 to q3.
PROGRAM = """
    .syntax unified; .thumb; .global reset, main, result
    .macro vectors instruction:vararg; .if {vectors}; \\instruction; .endif; .endm
    .macro semihost call; movs r0, #\\call; bkpt 0xab; .endm
    .word {stack}, reset
    .thumb_func
reset:
    ldr r0, =0xe000ed88; mov r1, #15 << 20; str r1, [r0] @ CPACR
    adr r1, file; semihost 1; mov r10, r0
    bl main
    ldr r1, =0x20026; semihost 0x18
result:
    mov r0, r10; mov r1, sp; movs r2, #224; push {{r0-r2}}
    mov r1, sp; semihost 5; add sp, #12; bx lr
    .ltorg
file:
    .word 1f, 5, 7
1:  .asciz "results"
main:
    push {{lr}}; sub sp, #224
    .irp case, {names}
        movw r7, #:lower16:\\case; movt r7, #:upper16:\\case; bl run
    .endr
    add sp, #224; pop {{pc}}
run:
    mov r8, lr; ldr r6, =inputs; mov r9, #{rounds}
1:  mov r4, sp; mov r5, r6
    .rept 224 / 16; ldm r5!, {{r0-r3}}; stm r4!, {{r0-r3}}; .endr
    add r4, r6, #32; ldm r6!, {{r0-r3, r5}}; mov r12, #0
    vectors vldm r4, {{d0-d7}}
    vectors vmsr p0, r5
    msr apsr_nzcvq, r5; mov r4, sp
    blx r7
    mov r5, #0
    it mi; orrmi r5, #8; it eq; orreq r5, #4; it cs; orrcs r5, #2; it vs; orrvs r5, #1
    vectors vmrs r12, p0
    add lr, sp, #128; stm lr!, {{r0-r5, r12}}
    vectors vstm lr, {{d0-d7}}
    bl result
    subs r9, #1; bne 1b; bx r8
    .ltorg
inputs:
    .word {inputs}
"""


def word(chance):
    return chance.choice([chance.choice(EDGES), chance.getrandbits(32)])


@pytest.fixture(scope="module", params=CASES)
def core(request):
    return request.param


@pytest.fixture(scope="module")
def program(core, tmp_path_factory):
    """Runs each case on random operands, and gives all that it can change as a result."""
    cases = {f"case{n}": case for n, case in enumerate(CASES[core][0] + CASES[core][1])}
    chance = random.Random(1)
    text = PROGRAM.format(
        vectors=int(core == "m55"),
        names=", ".join(cases),
        rounds=ROUNDS,
        stack=STACK,
        inputs=", ".join(str(word(chance)) for _ in range(5 * ROUNDS + 56)),
    )
    text += "".join(f".global {n}; .thumb_func; {n}: {case}; bx lr\n" for n, case in cases.items())
    source = tmp_path_factory.mktemp("instructions") / "instructions.S"
    source.write_text(text)
    elf = source.with_suffix(".elf")
    options = ("-nostdlib", "-Wl,-Ttext=0,--entry=reset")
    cross_compiler(System(CORES[core])).run(*options, source, "-o", elf)
    return Program(elf)


def test_each_rule_has_a_case():
    used = {word.partition(".")[0] for case in M4 + M55 for word in case.split()}
    rules = arithmetic.RULES | multiplies.RULES | vector_arithmetic.RULES | vector_moves.RULES
    assert set(rules) - used == {"neg", "vpst"}  # As negs and vpste.


def test_the_results_are_those_of_qemu(core, program):
    options = ("-machine", MACHINES[core], "-nodefaults", "-display", "none", "-semihosting")
    tools.require("qemu").run(*options, "-kernel", program.path, cwd=program.path.parent)
    cases = [case for case in CASES[core][0] + CASES[core][1] for _ in range(ROUNDS)]
    translator = Translator(program.path, TIMINGS[core], {})
    frames = frames_in_the_tracker(
        program, translator, {SP: STACK}, LR, lambda cpu: cpu.read(cpu.value(SP), FRAME_BYTES)
    )
    with (program.path.parent / "results").open("rb") as results:
        for case, frame in zip(cases, frames, strict=True):
            assert frame == results.read(FRAME_BYTES), case


def test_a_bit_that_is_called_public_does_not_change_with_the_secrets(core, program):
    widths = dict.fromkeys(range(4), 32) | dict.fromkeys((N, Z, C, V), 1)
    if core == "m55":
        widths |= dict.fromkeys(VECTOR_WORDS[:16], 32) | {P0: 16}
    translator = Translator(program.path, TIMINGS[core], {})
    cases = CASES[core][0]
    assert not cases_that_lose_a_secret(program, translator, cases, LR, widths, word, ROUNDS)

"""The tracker's rule for each A64 instruction gives QEMU's result, and loses no secret."""

import random
import subprocess

import pytest

from audit_instruction_cases_a64 import BRANCHING, INTEGER, MEMORY, VECTOR
from audit_instruction_trials import cases_that_lose_a_secret, frames_in_the_tracker
from spicule import tools
from spicule.audit.a64 import integer, transfers, translator, vector_arithmetic, vector_moves
from spicule.audit.a64.instruction import FLAGS, LINK, REGISTERS
from spicule.audit.elf import Program

CASES = INTEGER + VECTOR + MEMORY + BRANCHING
EDGES = [0, 1, 31, 32, 63, 64, 0xFF, 0x7FFFFFFF, 0x80000000, 2**32 - 1, 2**63 - 1, 2**63, 2**64 - 1]
EDGES += [0x8080808080808080, 0x8000800080008000, 0x8000000080000000, 0x0F1003F9_20C1FD07]
ROUNDS = 24
FRAME, FRAME_BYTES = 0x20000000, 256

# The frame holds 128 bytes of memory, v0 to v3, x0 to x4 and the flags.
PROGRAM = """
    .global _start, main, result
_start:
    bl main
    mov x0, #0; mov x8, #93; svc 0 // exit
result:
    mov x0, #1; mov x1, #{frame}; mov x2, #256; mov x8, #64; svc 0 // write
    ret
main:
    mov x19, x30
    .irp case, {names}
        adr x20, \\case; bl run
    .endr
    ret x19
run:
    mov x21, x30; adr x22, inputs; mov x23, #{rounds}
1:  mov x4, #{frame}; mov x5, #3
    .irp at, 0, 32, 64, 96; ldp q0, q1, [x22, #\\at]; stp q0, q1, [x4, #\\at]; .endr
    ldp q2, q3, [x22, #32]; ldp x0, x1, [x22]; ldp x2, x3, [x22, #16]; add x22, x22, #16
    cmp x1, x3
    blr x20
    mov x6, #{frame}; stp q0, q1, [x6, #128]; stp q2, q3, [x6, #160]
    stp x0, x1, [x6, #192]; stp x2, x3, [x6, #208]; str x4, [x6, #224]
    cset w0, mi; cset w1, eq; cset w2, cs; cset w3, vs
    stp w0, w1, [x6, #232]; stp w2, w3, [x6, #240]
    bl result
    subs x23, x23, #1; b.ne 1b; ret x21
inputs:
    .quad {inputs}
    .bss; .space 256
    .text
"""


def word(chance):
    return chance.choice([chance.choice(EDGES), chance.getrandbits(64)])


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    """Runs each case on random operands, and gives all that it can change as a result."""
    cases, chance = {f"case{n}": case for n, case in enumerate(CASES)}, random.Random(1)
    inputs = ", ".join(str(word(chance)) for _ in range(2 * ROUNDS + 16))
    text = PROGRAM.format(names=", ".join(cases), rounds=ROUNDS, frame=FRAME, inputs=inputs)
    text += "".join(f".global {name}; {name}: {case}; ret\n" for name, case in cases.items())
    source = tmp_path_factory.mktemp("instructions") / "instructions.s"
    source.write_text(text)
    elf = source.with_suffix(".elf")
    options = ("-nostdlib", "-static", f"-Wl,-Ttext=0x80000,-Tbss={FRAME:#x},--build-id=none")
    tools.require("aarch64-gcc").run(*options, source, "-o", elf)
    return Program(elf)


def test_each_rule_has_a_case():
    def unused(cases, *modules):
        rules = {name for module in modules for name in module.RULES}
        return rules - {word for case in cases for word in case.split()}

    assert unused(INTEGER, integer) == unused(MEMORY, transfers) == set()
    assert unused(VECTOR, vector_arithmetic, vector_moves) == set()


def test_the_results_are_those_of_qemu(program):
    command = [tools.require("qemu-aarch64").path, "-cpu", "cortex-a53", program.path]
    results = subprocess.run(command, capture_output=True, check=True).stdout
    expected = [results[at : at + FRAME_BYTES] for at in range(0, len(results), FRAME_BYTES)]
    cases = [case for case in CASES for _ in range(ROUNDS)]
    source = translator.Translator(program.path, {})
    found = frames_in_the_tracker(
        program, source, {}, LINK, lambda cpu: cpu.read(FRAME, FRAME_BYTES)
    )
    frames = zip(cases, found, expected, strict=True)
    assert {case for case, ours, theirs in frames if ours != theirs} == set()


@pytest.mark.slow
def test_a_bit_that_is_called_public_does_not_change_with_the_secrets(program):
    names = [name.format(n) for name in ("x{}", "v{}.d[0]", "v{}.d[1]") for n in range(4)]
    widths = {REGISTERS[name]: 64 for name in names} | dict.fromkeys(FLAGS, 1)
    source = translator.Translator(program.path, {})
    cases = INTEGER + VECTOR
    assert not cases_that_lose_a_secret(program, source, cases, LINK, widths, word, ROUNDS)

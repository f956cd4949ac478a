"""A bootloader's library, which has transforms of its own: its verdicts and its figures."""

from dataclasses import replace

import numpy as np
import pytest

import lattice
from mldsa import (
    INVALID,
    OK,
    SIZES,
    Scheme,
    draw,
    formatted,
    reference_keys,
    reference_signature,
    system_at,
)
from spicule import firmware
from spicule.firmware.compiler import cross_compiler
from test_mldsa_memory import CONTEXT, STACK_SLACK, table
from test_mldsa_verifying import MESSAGE, Forger

FIGURES = table("Verify-only")


def builds(*others):
    usual, *rare = *FIGURES, *others
    slow = [pytest.param(build, marks=pytest.mark.slow) for build in rare]
    return pytest.mark.parametrize("build", [usual, *slow])


def verifier(build):
    return replace(system_at(build), verify_only=True)


def flash_bytes(system, name, folder):
    """All that one set's verify draws into a program."""
    compiler, elf = cross_compiler(system), folder / "kept.elf"
    libraries = [firmware.build_library(system), "-lc", "-lgcc"]
    kept = f"-Wl,--gc-sections,-e,0,-u,spicule_mldsa{name}_verify"
    compiler.run("-nostdlib", kept, *libraries, "-o", elf)
    text, data, *_ = compiler.companion("size").run(elf).splitlines()[1].split()
    return int(text) + int(data)


def verify_genuine(scheme, message, context):
    pk, sk = reference_keys(scheme.name)
    sig = reference_signature(scheme.name, sk, formatted(message, context))
    assert scheme.verify(pk, message[1:], sig, context) == INVALID
    assert scheme.verify(pk, message, sig, context) == OK


@builds()
def test_it_fits_in_8_kib_and_keeps_to_its_figures(library_on, tmp_path, build):
    system = verifier(build)
    symbols = cross_compiler(system).companion("nm").run(firmware.build_library(system)).split()
    names = [symbol for symbol in symbols if symbol.startswith("spicule_mldsa44_")]
    assert names and not [name for name in names if "sign" in name or "key" in name]
    library = library_on(system)
    for name, (flash, stack, thousands) in zip(SIZES, FIGURES[build], strict=True):
        assert 0.98 * flash <= flash_bytes(system, name, tmp_path) <= min(1.02 * flash, 8192)
        verify_genuine(Scheme(library, name), draw("message", 59), b"")
        assert library.cycles / 1e3 == pytest.approx(thousands, rel=0.02)
        verify_genuine(Scheme(library, name, misaligned_by=1), draw("message", 300), CONTEXT)
        assert stack - STACK_SLACK <= library.stack_bytes <= stack


@builds("m3 none small", "m3 sample fast", "m55 sample small", "vexriscv sample fast")
def test_its_verdicts_hold_for_extreme_z_and_hints(library_on, build):
    for name in SIZES:
        scheme = Scheme(library_on(verifier(build)), name)
        verify_genuine(scheme, draw("message", 59), b"")
        forger = Forger(scheme.reference)
        hints = [[0, 100, 255]] * forger.set.k
        for poly in lattice.extreme_and_random(forger.rng, -forger.z_limit, forger.z_limit, 1):
            z = np.tile(poly, (forger.set.l, 1))
            assert scheme.verify(forger.pk, MESSAGE, forger.sign(z, hints)) == OK
        z[-1, -1] = forger.z_limit + 1
        assert scheme.verify(forger.pk, MESSAGE, forger.sign(z, hints)) == INVALID

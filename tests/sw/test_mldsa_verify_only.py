"""A bootloader's library, which has transforms of its own: its verdicts and its figures."""

from dataclasses import replace

import numpy as np
import pytest

import lattice
from mldsa import INVALID, OK, SIZES, Scheme, draw, system_at
from mldsa_limits import deepest_verification, verify_genuine
from spicule import firmware
from spicule.algorithms import SCHEMES
from spicule.evaluation.code_size import flash_bytes
from spicule.firmware.compiler import cross_compiler
from test_mldsa_memory import STACK_SLACK, table
from test_mldsa_verifying import MESSAGE, Forger

FIGURES = table("Verify-only")


def builds(*others):
    usual, *rare = *FIGURES, *others
    slow = [pytest.param(build, marks=pytest.mark.slow) for build in rare]
    return pytest.mark.parametrize("build", [usual, *slow])


def verifier(build):
    return replace(system_at(build), verify_only=True)


@builds()
def test_it_fits_in_8_kib_and_keeps_to_its_stack(library_on, build):
    system = verifier(build)
    symbols = cross_compiler(system).companion("nm").run(firmware.build_library(system)).split()
    names = [symbol for symbol in symbols if symbol.startswith("spicule_mldsa44_")]
    assert names and not [name for name in names if "sign" in name or "key" in name]
    library = library_on(system)
    for name, (_, stack, _) in zip(SIZES, FIGURES[build], strict=True):
        assert flash_bytes(system, SCHEMES[f"ml-dsa-{name}"], "verify") <= 8192
        assert stack - STACK_SLACK <= deepest_verification(library, name) <= stack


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

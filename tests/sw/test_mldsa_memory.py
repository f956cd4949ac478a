"""Holds the figures of docs/memory.md: the stack and the worst-case time."""

import re
import struct
from pathlib import Path

import pytest

from mldsa import OK, RND, SIZES, Scheme, draw, reference_keys, sized, system_at
from spicule.config import Memory, System
from spicule.sources import ROOT
from test_mldsa_signing import sign_and_count, with_largest_t0

BUILT_ANYWAY = ("m4 sample fast", "m4 none fast", "m4 sample small")
CONTEXT = bytes(255)  # Long enough to be hashed from the deepest frame.
STACK_SLACK = 64
# For each set: the large polynomials of t0, and a message, for an attempt that fails last.
LATE_REJECTIONS = {44: (3, 0), 65: (5, 7), 87: (6, 0)}


def table(heading):
    """The first table under a heading: for each build, its cells of one figure for each set."""
    section = (ROOT / "docs/memory.md").read_text().split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = re.findall(r"^\| `(\w+ \w+ (?:fast|small))` \| (.*) \|$", section, re.MULTILINE)
    return {
        build: [[float(n) for n in cell.split("/")] for cell in cells.replace(",", "").split("|")]
        for build, cells in rows
    }


def builds(figures):
    return pytest.mark.parametrize(
        ("build", "figures"),
        [
            pytest.param(*row, id=row[0], marks=[] if row[0] in BUILT_ANYWAY else pytest.mark.slow)
            for row in figures.items()
        ],
    )


def schemes(library_on, system):
    library = library_on(system, [Path(__file__).with_name("attempt_log.c")])
    return [Scheme(library, name, misaligned_by=1) for name in SIZES]


def deepest_writes(scheme):
    """Of key generation, signing and verification. The harness fills the stack below the call with
    a guard pattern, and finds the lowest word that has changed."""
    pk, sk = reference_keys(scheme.name)
    assert scheme.keygen(draw(0)) == (OK, pk, sk)
    yield scheme.library.stack_bytes
    status, sig = scheme.sign(sk, draw("message", 300), CONTEXT)
    assert status == OK
    yield scheme.library.stack_bytes
    assert scheme.verify(pk, draw("message", 300), sig, CONTEXT) == OK
    yield scheme.library.stack_bytes


def signing_cycles(scheme):
    """Of a signature made at once, and of the longest attempt."""
    (status, _), counts = sign_and_count(scheme, reference_keys(scheme.name)[1], draw(0))
    assert (status, sum(counts.values())) == (OK, 1)
    at_once = scheme.library.cycles
    polys, message = LATE_REJECTIONS[scheme.name]
    assert sign_and_count(scheme, with_largest_t0(scheme.name, polys), draw(message))[1]["hints"]
    log = scheme.library.read(scheme.library.address_of("last_attempt_cycles"), 20)
    return at_once, struct.unpack("<5I", log)[-1]


@builds(table("Stack"))
def test_no_call_passes_its_stack_figure(library_on, build, figures):
    for scheme, limits in zip(schemes(library_on, system_at(build)), figures, strict=True):
        for depth, limit in zip(deepest_writes(scheme), limits, strict=True):
            assert limit - STACK_SLACK <= depth <= limit


def test_a_seed_costs_the_stack_of_a_private_key(library_on):
    for scheme in schemes(library_on, System(memory=Memory.SMALL)):
        (keygen, signing, _), (pk, sk, _) = deepest_writes(scheme), SIZES[scheme.name]
        assert scheme.signature("seed_sign", *sized(b"m"), *sized(CONTEXT), draw(0), RND)[0] == OK
        assert scheme.library.stack_bytes <= sk + max(signing, keygen + pk) + 256


@pytest.mark.slow
@builds(table("Worst-case time"))
def test_signing_keeps_to_its_times(library_on, build, figures):
    for scheme, limits in zip(schemes(library_on, system_at(build)), figures, strict=True):
        at_once, attempt = signing_cycles(scheme)
        measured = at_once / 1e3, attempt / 1e3, (at_once + 1023 * attempt) / 1e6
        assert measured == pytest.approx(limits, rel=0.02)

"""No call takes more stack than docs/memory.md promises."""

import re

import pytest

from mldsa import OK, RND, SIZES, Scheme, draw, sized, system_at
from mldsa_limits import ATTEMPT_LOG, CONTEXT, deepest_writes
from spicule.config import Memory, System
from spicule.sources import ROOT

BUILT_ANYWAY = ("m4 sample fast", "m4 none fast", "m4 sample small")
STACK_SLACK = 64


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
    library = library_on(system, [ATTEMPT_LOG])
    return [Scheme(library, name, misaligned_by=1) for name in SIZES]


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

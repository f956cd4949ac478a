"""The library's HAETAE behind Python calls."""

from dataclasses import replace
from pathlib import Path

import pytest

import mldsa
from haetae_model import MODELS
from spicule.config import CORES, Offload, System

# Each set of kernels and each source of samples meets some set. "gaussian" is offload sample with
# HAETAE's samplers in the accelerator.
SYSTEMS = [(where, name) for where in ("native", "gaussian") for name in MODELS]
SYSTEMS += [("none", 2), ("sample", 3), ("sponge", 2), ("m3 sample", 2), ("m55 sample", 3)]
SYSTEMS += [("a53 sample", 5)]
SLOW_SYSTEMS = [
    (f"{core} {level}", name)
    for core in CORES
    for level, name in (("gaussian", 2), ("gaussian", 3), ("gaussian", 5), ("permute", 5))
]
SLOW_SYSTEMS += [("m55 none", name) for name in MODELS]  # It hashes four streams at once.
EVERYWHERE = pytest.mark.parametrize(
    ("where", "name"),
    [*SYSTEMS, *(pytest.param(*system, marks=pytest.mark.slow) for system in SLOW_SYSTEMS)],
)


class Scheme(mldsa.Scheme):
    prefix = "spicule_haetae"

    @property
    def reference(self):
        return MODELS[self.name]

    def output(self, index):
        return bytearray(b"\xee" * self.reference.sizes[index])


def scheme_on(native_library, library_on, where, name):
    *core, level = where.split()
    if level == "native":
        return Scheme(native_library, name)
    system = System(CORES[core[0] if core else "m4"])
    if level == "gaussian":
        system = replace(system, gaussian=True)
    else:
        system = replace(system, offload=Offload(level))
    return Scheme(library_on(system, [Path(__file__).with_name("attempt_log.c")]), name)

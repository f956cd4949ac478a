"""The library as a fixture. A test process boots each system once."""

import re
from functools import cache
from pathlib import Path

import pytest

from harness import NativeLibrary, SimulatedLibrary
from mldsa import Scheme, system_at
from spicule import firmware
from spicule.config import CORES, Memory, Offload, Products, System


@pytest.fixture(scope="session")
def library_on():
    """`library_on(system)` is the library on the simulated core, with `extra_sources` linked in."""
    libraries = {}

    def get(system, extra_sources=(), watch_stack=True):
        key = (system, tuple(extra_sources), watch_stack)
        if key not in libraries:
            libraries[key] = SimulatedLibrary(*key)
        return libraries[key]

    yield get
    for library in libraries.values():
        library.close()


@pytest.fixture(scope="session")
def native_library_with():
    return cache(lambda *choices: NativeLibrary(firmware.build_native(*choices)))


@pytest.fixture(scope="session")
def native_library(native_library_with):
    return native_library_with(Products.SPARSE, Memory.FAST)


# The SoC is slow to simulate. These test portable C, or logic that is the same on every core.
SLOW_ON_THE_SOC = re.compile(
    "test_gaussian|test_mldsa_verifying|every_way|damaged|scale|wide|crt|with_t1|whole_range"
)
# Such as the Cortex-M33: an earlier core has the same.
_FIRST_WITH = {core.kernel_folders: name for name, core in reversed(CORES.items())}
WITHOUT_OWN_KERNELS = set(CORES) - set(_FIRST_WITH.values())


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        on_the_soc = "vexriscv" in item.name and SLOW_ON_THE_SOC.search(item.nodeid)
        repeats = any(name in item.name for name in WITHOUT_OWN_KERNELS)
        if item.path.is_relative_to(Path(__file__).parent) and (on_the_soc or repeats):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(params=["native", *CORES])
def library(request, library_on):
    """The library without an accelerator: its portable kernels, then those of each core."""
    if request.param == "native":
        return request.getfixturevalue("native_library")
    core = CORES[request.param]
    return library_on(System(core, Offload.NONE), watch_stack=core.name != "vexriscv")


@pytest.fixture
def scheme(native_library_with, library_on, where, name):
    """ML-DSA-`name`, on the system that `system_at` makes of `where`."""
    system = system_at(where)
    if "native" in where:
        return Scheme(native_library_with(system.products, system.memory), name)
    return Scheme(library_on(system, [Path(__file__).with_name("attempt_log.c")]), name)

"""What the record holds. A job's name is its method, and then a build or a design."""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from benchmarks.methods import adapters, driver, hardware, hashing, limits, operations
from benchmarks.record import Rows
from spicule.algorithms import SCHEMES, Family
from spicule.commands.options import add_system_options, system_from
from spicule.config import CORES, Keccak, Memory, Offload, System
from spicule.synthesis.design import Design

EVERY_SCHEME = list(SCHEMES.values())
ML_DSA = [scheme for scheme in EVERY_SCHEME if scheme.family is Family.ML_DSA]
ML_DSA_44 = ML_DSA[:1]
FEW_KEYS = 10  # For VexRiscv, which is slow to simulate, and for estimates.

# Each core at the lowest and the highest level, and the Cortex-M4 at those between.
_ENDS = ("sample", "none")
BUILDS = [
    f"{core} {level} {memory}"
    for core in ("m4", *(core for core in CORES if core != "m4"))
    for level in (reversed(Offload) if core == "m4" else _ENDS)
    for memory in Memory
]
_NTT_PRODUCTS = [f"{core} sample fast products=ntt" for core in ("m3", "m4", "m55")]
_NO_HELIUM = ["m55 sample fast no-helium", "m55 none fast no-helium"]
_NO_NEON = ["a53 sample fast no-neon", "a53 none fast no-neon"]
_COMPACT = "m4 none fast software-keccak=compact"

# With the areas, the jobs of --quick. Most share their builds with a linter or a test.
QUICK = {
    *(f"probe {build}" for build in BUILDS if build.startswith(("m3 ", "m4", "m55", "a53"))),
    *(f"probe {build}" for build in ("m33 sample fast", "vexriscv sample fast", *_NTT_PRODUCTS)),
    *(f"kernels {core} {level} fast" for core in ("m3", "m4", "m55") for level in _ENDS),
    "kernels a53 none fast",
    *(f"limits {core} sample fast" for core in ("m3", "m4", "m55")),
    "limits m4 none fast",
    "limits m4 sample small",
    "verifier m4 sample fast",
    *(f"hashes m4 {level} fast" for level in ("none", "permute", "sponge")),
    "long-hashes m4 sample fast dma",
    "driver m4 sample fast",
    "driver m4 sample fast gaussian",
    "adapters m4 sample fast",
}


@dataclass(frozen=True)
class Job:
    name: str
    measure: Callable[[], Rows]
    tools: tuple[str, ...]  # Those whose version shapes its figures.

    @property
    def method(self) -> str:
        return self.name.split()[0]

    @property
    def is_quick(self) -> bool:
        return self.method == "area" or self.name in QUICK


def system_of(build: str) -> System:
    """A core, an offload level and a memory profile, and then any other options of `bench`."""
    core, offload, memory, *others = build.split()
    parser = argparse.ArgumentParser()
    add_system_options(parser)
    options = [f"core={core}", f"offload={offload}", f"memory={memory}", *others]
    return system_from(parser.parse_args([f"--{option}" for option in options]))


def _design_of(words: str) -> Design:
    offload, keccak, *others = words.split()
    return Design(Offload(offload), Keccak(keccak), gaussian="gaussian" in others)


def _on(method: str, measure: Callable[..., Rows], build: str, *settings: object) -> Job:
    system = system_of(build)
    tools = (
        system.core.compiler,
        *["llvm-mca"] * (f"{method} {system.core.name}" == "kernels a53"),
    )
    return Job(f"{method} {build}", partial(measure, system, *settings), tools)


def _areas() -> Iterator[Job]:
    plain = ["sample full", "sample folded"]
    routed = [*plain, "sample full gaussian", "sample folded gaussian"]
    for words in routed:
        measure = partial(hardware.route, _design_of(words))
        yield Job(f"route {words}", measure, ("yosys", "nextpnr-ecp5"))
    families = {"ecp5": [*routed, "sponge full", "permute full"], "xc7": plain, "gates": plain}
    for family, designs in families.items():
        for words in designs:
            measure = partial(hardware.area, _design_of(words), family)
            yield Job(f"area {family} {words}", measure, ("yosys",))


def _means() -> Iterator[Job]:
    bench = partial(_on, "bench", operations.bench)
    yield bench("vexriscv sample fast", ML_DSA, FEW_KEYS)
    for level in _ENDS:
        yield bench(f"m4 {level} fast", EVERY_SCHEME)
        yield from (bench(f"{core} {level} fast", ML_DSA) for core in ("m55", "m3"))
    yield bench("m4 sample small", ML_DSA)
    yield from (bench(f"a53 {level} fast", EVERY_SCHEME, FEW_KEYS) for level in _ENDS)
    for build in "m4 sponge fast", "m4 permute fast", *_NO_HELIUM:
        yield bench(build, ML_DSA_44)


def _probes() -> Iterator[Job]:
    """The memory profile and the products change nothing in HAETAE."""
    probe = partial(_on, "probe", operations.probe)
    for build in *BUILDS, *_NO_NEON:
        yield probe(build, ML_DSA if "small" in build else EVERY_SCHEME)
    for build in *_NTT_PRODUCTS, "m4 sample fast keccak=folded", "m4 sample fast slots=2":
        yield probe(build, ML_DSA)


def _kernels() -> Iterator[Job]:
    """The level changes only Keccak, so `sample` has just the first set."""
    kernels = partial(_on, "kernels", operations.kernels)
    yield from (kernels(f"{core} none fast", EVERY_SCHEME) for core in CORES)
    yield kernels("a53 none fast no-neon", EVERY_SCHEME)
    yield from (kernels(f"{core} sample fast", ML_DSA_44) for core in ("m3", "m4", "m55"))


def _calls() -> Iterator[Job]:
    yield from (_on("limits", limits.limits, build) for build in BUILDS)
    yield from (_on("verifier", limits.verifier, f"m4 sample {memory}") for memory in Memory)
    for build in "m4 none fast", _COMPACT, "m4 permute fast", "m4 sponge fast", "m3 none fast":
        yield _on("hashes", hashing.hashes, build)
    for options in "", " wait-states=3", " dma", " dma wait-states=3", " dma keccak=folded":
        yield _on("long-hashes", hashing.long_hashes, f"m4 sample fast{options}")
    yield _on("driver", driver.driver, "m4 sample fast")
    yield _on("driver", driver.haetae_driver, "m4 sample fast gaussian")
    yield _on("adapters", adapters.adapters, "m4 sample fast")


def jobs() -> list[Job]:
    """The longest come first, so that no core idles at the end."""
    traces = [_on("trace", operations.trace, f"m4 {level} fast", ML_DSA_44) for level in Offload]
    return [*_areas(), *_means(), *_probes(), *traces, *_calls(), *_kernels()]

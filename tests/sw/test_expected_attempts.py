"""Measures the attempts that `bench` expects of HAETAE, natively. With -s, it prints them."""

from pathlib import Path
from statistics import fmean, stdev

import pytest

from harness import NativeLibrary
from spicule.algorithms import SCHEMES
from spicule.benchmark import trial_inputs
from spicule.config import Offload
from spicule.firmware.compiler import native_compiler
from spicule.firmware.sources import library_sources

RUNS = 10_000


@pytest.fixture(scope="module")
def counting_library(tmp_path_factory):
    compiler, shared = native_compiler(), tmp_path_factory.mktemp("attempts") / "counting.so"
    sources = [*library_sources((), Offload.NONE), Path(__file__).with_name("count_attempts.c")]
    compiler.run("-shared", *compiler.objects(sources), "-o", shared)
    return NativeLibrary(shared)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["haetae-2", "haetae-3", "haetae-5"])
def test_the_expected_attempts_are_the_measured_means(counting_library, name):
    scheme = SCHEMES[name]
    sizes = scheme.public_key_bytes, scheme.private_key_bytes, scheme.signature_bytes
    pk, sk, sig = map(bytearray, sizes)
    attempts = {"keygen": [], "sign": []}

    def run(operation, *args):
        assert counting_library.call(f"spicule_haetae{scheme.code}_{operation}", *args) == 0
        attempts[operation].append(counting_library.call("attempts_of_last_call"))

    for index in range(RUNS):
        seed, message, rnd = trial_inputs(scheme, index)
        run("keygen", pk, sk, seed)
        run("sign", sig, message, len(message), None, 0, sk, rnd)

    for operation, counts in attempts.items():
        error = stdev(counts) / RUNS**0.5
        print(f"\n{name} {operation}: {fmean(counts):.2f} attempts, standard error {error:.2f}")
    means = [round(fmean(counts), 2) for counts in attempts.values()]
    assert means == [scheme.expected_keygen_attempts, scheme.expected_attempts]

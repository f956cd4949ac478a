"""Where y is zero, z is c s. So no signature may come of samples that were lost unnoticed."""

from pathlib import Path

import pytest

import mldsa
from haetae import Scheme
from haetae_model import MODELS
from harness import NativeLibrary
from mldsa import BAD_ACCELERATOR, OK, RND
from spicule.config import Offload
from spicule.firmware.compiler import native_compiler
from spicule.firmware.sources import library_sources


@pytest.fixture(scope="module")
def spoiling_library(tmp_path_factory):
    compiler, shared = native_compiler(), tmp_path_factory.mktemp("lost") / "spoiling.so"
    sources = [*library_sources((), Offload.NONE), *Path(__file__).parent.glob("lost_*.c")]
    wrap = "-Wl,--wrap=spicule_gaussian_collect,--wrap=spicule_sample_masks"
    compiler.run("-shared", wrap, *compiler.objects(sources), "-o", shared)
    return NativeLibrary(shared)


@pytest.mark.parametrize("name", MODELS)
def test_a_point_that_hides_nothing_gives_an_error_and_no_output(spoiling_library, name):
    scheme, model = Scheme(spoiling_library, name), MODELS[name]
    _, sk = model.keygen(bytes(32))
    polys = model.k + model.l
    faults = [(2**polys - 1, 0), *((1 << j, 0) for j in range(polys)), (0, 2**22)]
    for fault in faults:
        spoiling_library.call("spoil_samples", *fault)
        result = scheme.sign(sk, b"message", b"context")
        assert result == (BAD_ACCELERATOR, bytes(model.sizes[2])), fault

    spoiling_library.call("spoil_samples", 0, 0)
    sig, _ = model.sign(sk, b"message", b"context", RND)
    assert scheme.sign(sk, b"message", b"context") == (OK, sig)


@pytest.mark.parametrize("name", mldsa.SIZES)
def test_an_ml_dsa_mask_of_zeros_gives_an_error_and_no_output(spoiling_library, name):
    scheme, (_, sk) = mldsa.Scheme(spoiling_library, name), mldsa.reference_keys(name)
    for index in range(scheme.reference.l):
        spoiling_library.call("lose_mask", index)
        assert scheme.sign(sk, b"message") == (BAD_ACCELERATOR, bytes(mldsa.SIZES[name][2]))
    spoiling_library.call("lose_mask", scheme.reference.l)
    assert scheme.sign(sk, b"message")[0] == OK

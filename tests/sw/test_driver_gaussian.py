"""The driver of HAETAE's samplers on the Cortex-M4, against the RTL and a model."""

import random
from pathlib import Path

import numpy as np
import pytest

import gaussian_model as model
from harness import Misaligned
from hashing import ERROR_ACCELERATOR, OK
from spicule.config import Keccak, System
from spicule.generate.registers import register_map

OFFSETS = {register.name: register.offset for register in register_map()}
SEED = random.Random(64513).randbytes(64)
OTHERS = {
    "dma": System(gaussian=True, dma=True, slots=10),
    "folded": System(gaussian=True, keccak=Keccak.FOLDED, slots=3),
}


@pytest.fixture(
    params=[
        pytest.param(System(gaussian=True), id="default"),
        *(pytest.param(system, id=name, marks=pytest.mark.slow) for name, system in OTHERS.items()),
    ]
)
def driver(library_on, request):
    library = library_on(request.param, [Path(__file__).with_name("driver_shims.c")])
    failures = request.session.testsfailed
    assert library.call("spicule_xof_open") == OK
    yield library
    if request.session.testsfailed > failures:
        library.close()  # It may have left a session open.


def collect(driver, nonce, count):
    out, total = bytearray(b"\xa5" * 2080 * count), bytearray(b"\xa5" * 12)
    driver.call("spicule_gaussian_collect", out, total, SEED, nonce, count)
    return bytes(out), int.from_bytes(total, "little")


@pytest.mark.parametrize(
    ("kind", "seed", "expected"),
    [("uniform16", "uniform", model.uniform), ("ternary", "secret", model.ternary)],
)
def test_uniform_and_ternary(driver, kind, seed, expected):
    data, out = SEED[: 32 if seed == "uniform" else 64], np.zeros((2, 256), np.int32)
    driver.call(f"spicule_slots_seed_{seed}", data)
    driver.call(f"spicule_slots_request_{kind}", 1, 2, 0x1FF)
    driver.call("spicule_slots_copy", out, 1, 2)
    assert driver.call("spicule_xof_close") == OK
    assert out.tolist() == [expected(data, 0x1FF), expected(data, 0x200)]


def test_hyperball_samples_in_a_row_leave_no_slot_valid(driver):
    for nonce, count in [(0xFFFD, 6), (3, 11), (14, 2)]:
        driver.call("spicule_gaussian_request", Misaligned(SEED, count % 4), nonce, count)
        assert collect(driver, nonce, count) == model.hyperball(SEED, nonce, count)
        assert driver.call("peek", OFFSETS["VALID"]) == 0
    assert driver.call("spicule_xof_close") == OK


def test_closing_cancels_a_request(driver):
    driver.call("spicule_gaussian_request", SEED, 0, 6)
    assert driver.call("spicule_xof_close") == OK
    assert driver.call("peek", OFFSETS["VALID"]) == 0


@pytest.mark.parametrize("register", ["ZEROIZE", "WIPE", "RELEASE"])
def test_a_sample_that_was_wiped_never_passes(driver, register):
    driver.call("spicule_gaussian_request", SEED, 0, 6)
    driver.call("poke", OFFSETS[register], 0b100)
    collect(driver, 0, 6)
    assert driver.call("spicule_xof_status") == ERROR_ACCELERATOR
    assert driver.call("spicule_xof_close") == ERROR_ACCELERATOR

"""The ELF that Renode runs gives the same bytes in QEMU, a second implementation of the cores."""

import pytest

from qemu import run_in_qemu
from spicule import firmware
from spicule.algorithms import SCHEMES
from spicule.benchmark import trial_inputs
from spicule.config import CORES, Offload, Products, System
from spicule.device.client import Device, Message
from spicule.device.simulated import connect


def outputs(device, scheme):
    seed, text, randomness = trial_inputs(scheme, 0)
    keys = device.keygen(scheme, seed)
    signature = device.sign(scheme, keys.private, Message(text), randomness)
    assert device.verify(scheme, keys.public, Message(text), signature)
    assert not device.verify(scheme, keys.public, Message(text[1:]), signature)
    return keys, signature


@pytest.mark.parametrize(
    ("core", "products"),
    [
        ("m3", Products.SPARSE),
        ("m4", Products.NTT),
        ("m55", Products.SPARSE),
        pytest.param("m55", Products.NTT, marks=pytest.mark.slow),
        pytest.param("m3", Products.NTT, marks=pytest.mark.slow),
        pytest.param("m4", Products.SPARSE, marks=pytest.mark.slow),
    ],
)
def test_qemu_and_renode_agree(core, products):
    system = System(CORES[core], Offload.NONE, products=products)
    server = firmware.build_program(system, "server")
    with connect(system) as renode, run_in_qemu(system.core, server) as link:
        qemu = Device(link, basis="none")
        for name in ("ml-dsa-44", "ml-dsa-65", "ml-dsa-87", "haetae-2"):
            assert outputs(qemu, SCHEMES[name]) == outputs(renode, SCHEMES[name])

"""What a message of another length than the benchmark's adds to signing and to verification.

Both hash the message once, in a time that depends only on its length. So that time is measured
once, and a signature's random number of attempts stays out of it.
"""

from dataclasses import replace

from spicule.algorithms import Scheme
from spicule.benchmark import MESSAGE_BYTES, Measurements
from spicule.device.client import Device

MOST_BYTES = 1 << 30
_BLOCK_BYTES = 136  # SHAKE256's rate.
_STEP_BYTES = 64 * _BLOCK_BYTES  # Three of these fit in one request.


def _hashing_cycles(device: Device, scheme: Scheme, length: int) -> int:
    # Two pieces make the firmware hash to mu, and whole blocks leave the rest as it would lie.
    pieces = [bytes(_BLOCK_BYTES), bytes(_BLOCK_BYTES + length)]
    with device.measuring() as cost:
        device.message_to_verify(scheme, bytes(scheme.public_key_bytes), pieces)
    return cost.cycles


def extra_cycles(device: Device, scheme: Scheme, length: int) -> int:
    """Past 17 KiB, each further step of 64 blocks counts as the measured one."""
    if length == MESSAGE_BYTES:
        return 0
    further_steps = max(0, length // _STEP_BYTES - 1)
    head = length - further_steps * _STEP_BYTES
    cycles = _hashing_cycles(device, scheme, head)
    if further_steps:
        cycles += further_steps * (_hashing_cycles(device, scheme, head + _STEP_BYTES) - cycles)
    return cycles - _hashing_cycles(device, scheme, MESSAGE_BYTES)


def with_extra_cycles(measured: Measurements, extra: int) -> Measurements:
    signing = replace(
        measured.signing,
        at_once_cycles=measured.signing.at_once_cycles + extra,
        observed_cycles=measured.signing.observed_cycles + extra,
    )
    operations = {
        name: figure if name == "keygen" else figure._replace(cycles=figure.cycles + extra)
        for name, figure in measured.operations.items()
    }
    return replace(measured, operations=operations, signing=signing)

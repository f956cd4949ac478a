"""The library against the real RTL, which the co-simulation breaks in the middle of a call."""

import random
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

import numpy as np
import pytest

from mldsa import BAD_ACCELERATOR, BAD_ARGUMENT, INVALID, OK, RND, draw, sized
from spicule.algorithms import SCHEMES
from spicule.config import CORES, Memory, Offload, Products, System
from spicule.generate.registers import register_map

Sabotage = IntEnum(
    "Sabotage", "NONE WRONG_ID NEVER_FINISHES ZEROS ONES RESET TAMPER ZEROIZE", start=0
)
Stuck = IntEnum("Stuck", "LOW HIGH", start=len(Sabotage))
SLOT_BYTES = 1024

PROBE_ACCESSES = 2  # ID and STATUS. What is wiped before them is simply started afresh.
GIVING_UP_CYCLES = 1_000_000  # One wait that runs out, of 65,536 polls.
MESSAGE = draw("message", 700)  # Long enough for the DMA.

SPONGE, PERMUTE = System(offload=Offload.SPONGE), System(offload=Offload.PERMUTE)
QUICK = {"sample": (System(), "ml-dsa-44", 3), "permute": (PERMUTE, "ml-dsa-44", 3)}
SLOW = {
    "many sample": (System(), "ml-dsa-44", 40),
    "many sponge": (SPONGE, "ml-dsa-65", 40),
    "many permute": (PERMUTE, "ml-dsa-44", 40),
    "many dma": (System(dma=True), "ml-dsa-87", 40),
    "many gaussian": (System(gaussian=True), "haetae-2", 40),
    "small sample": (System(memory=Memory.SMALL), "ml-dsa-44", 20),
    "small sponge": (System(CORES["m3"], Offload.SPONGE, memory=Memory.SMALL), "ml-dsa-44", 5),
    "small permute": (System(offload=Offload.PERMUTE, memory=Memory.SMALL), "ml-dsa-44", 5),
    "haetae sample": (System(), "haetae-2", 5),
    "haetae sponge": (SPONGE, "haetae-2", 5),
    "haetae permute": (PERMUTE, "haetae-2", 5),
}


def cases(quick, slow):
    return [
        *(pytest.param(*case, id=name) for name, case in quick.items()),
        *(pytest.param(*case, id=name, marks=pytest.mark.slow) for name, case in slow.items()),
    ]


@dataclass
class Victim:
    library: object
    scheme: object

    def call(self, function, sizes, *args):
        """The status, and the outputs."""
        outputs = [bytearray(b"\xee" * size) for size in sizes]
        prefix = self.scheme.name.replace("-", "")
        status = self.library.call(f"spicule_{prefix}_{function}", *outputs, *args)
        return status, *map(bytes, outputs)

    def keygen(self):
        sizes = self.scheme.public_key_bytes, self.scheme.private_key_bytes
        return self.call("keygen", sizes, draw("seed"))

    def sign(self, sk):
        sizes = [self.scheme.signature_bytes]
        return self.call("sign", sizes, MESSAGE, len(MESSAGE), None, 0, sk, RND)

    def verify(self, pk, sig, message):
        return self.call("verify", [], sig, len(sig), message, len(message), None, 0, pk)

    def operation(self, name):
        _, pk, sk = self.keygen()
        _, sig = self.sign(sk)
        return {
            "keygen": self.keygen,
            "sign": lambda: self.sign(sk),
            "verify": lambda: self.verify(pk, sig, MESSAGE),
            "refuse": lambda: self.verify(pk, sig, MESSAGE[1:]),
        }[name]

    def under(self, kind, spared, operation):
        """The result, its cycles, and its accesses to the accelerator."""
        self.library.call("sabotage", kind, spared)
        result = operation()
        cycles = self.library.cycles
        return result, cycles, self.library.call("sabotage", Sabotage.NONE, 0)


def may_go_unnoticed(kind, spared, accesses):
    """Whether the call can be past all that this sabotage would have harmed, or not yet begun."""
    if kind is Sabotage.WRONG_ID:
        return spared > 0
    if kind is Sabotage.NEVER_FINISHES:
        return spared > accesses - 280  # Only a digest or a slot is read after the last wait.
    return kind >= Sabotage.RESET and spared < PROBE_ACCESSES


@pytest.mark.parametrize("name", ["keygen", "sign", "verify", "refuse"])
@pytest.mark.parametrize(("system", "scheme", "points"), cases(QUICK, SLOW))
def test_a_broken_accelerator_gives_an_error_and_no_output(
    library_on, system, scheme, points, name
):
    victim = Victim(library_on(system, [Path(__file__).with_name("sabotage.c")]), SCHEMES[scheme])
    operation = victim.operation(name)
    right, usual_cycles, accesses = victim.under(Sabotage.NONE, 0, operation)
    assert right[0] == (INVALID if name == "refuse" else OK)
    failed = BAD_ACCELERATOR, *(bytes(len(output)) for output in right[1:])

    chance = random.Random(f"{scheme} {name}")
    edge = 1 + points // 5
    for kind in list(Sabotage)[1:]:
        moments = [*range(edge), *range(accesses - edge, accesses)]
        moments += chance.sample(range(accesses), points)
        for spared in [0, 1] if kind is Sabotage.WRONG_ID else moments:
            result, cycles, _ = victim.under(kind, spared, operation)
            where = f"{kind.name} after {spared} of {accesses} accesses gave status {result[0]}"
            unharmed = result == right and may_go_unnoticed(kind, spared, accesses)
            assert result == failed or unharmed, where
            assert cycles < 2 * usual_cycles + GIVING_UP_CYCLES, where
            # Each trial starts from a sound accelerator, and so counts the same accesses.
            assert victim.library.call("spicule_sha3_256", bytearray(32), None, 0) == OK, where
        assert operation() == right, f"no recovery after {kind.name}"


def readable_ranges(system):
    """Where the library reads results from: each slot, and the sponge's output."""
    registers = {register.name: register for register in register_map()}
    output = registers["STATE" if system.offload is Offload.PERMUTE else "DIGEST"]
    yield output.name, output.offset, 4 * output.words
    for slot in range(system.slots if system.offload is Offload.SAMPLE else 0):
        yield f"slot {slot}", registers["SLOT"].offset + SLOT_BYTES * slot, SLOT_BYTES


STUCK_QUICK = {
    "sample": (System(), "ml-dsa-44"),
    "permute": (PERMUTE, "ml-dsa-44"),
    "small": (System(memory=Memory.SMALL), "ml-dsa-44"),
    "gaussian": (System(gaussian=True), "haetae-2"),
}
STUCK_SLOW = {
    "sample 65": (System(), "ml-dsa-65"),
    "sponge": (SPONGE, "ml-dsa-87"),
    "m55": (System(CORES["m55"]), "ml-dsa-87"),
    "ntt": (System(products=Products.NTT), "ml-dsa-44"),
    "small ntt": (System(products=Products.NTT, memory=Memory.SMALL), "ml-dsa-44"),
    "4 slots": (System(slots=4), "ml-dsa-44"),
    "3 slots ntt": (System(products=Products.NTT, slots=3), "ml-dsa-44"),
    "gaussian 3": (System(gaussian=True), "haetae-3"),
    "gaussian 5": (System(gaussian=True), "haetae-5"),
}


@pytest.mark.parametrize("name", ["keygen", "sign", "verify"])
@pytest.mark.parametrize(("system", "scheme"), cases(STUCK_QUICK, STUCK_SLOW))
def test_output_that_sticks_with_no_fault_flag_gives_an_error(library_on, system, scheme, name):
    victim = Victim(library_on(system, [Path(__file__).with_name("sabotage.c")]), SCHEMES[scheme])
    operation = victim.operation(name)
    right = operation()
    assert right[0] == OK
    failed = BAD_ACCELERATOR, *(bytes(len(output)) for output in right[1:])
    # HAETAE discards secrets and points that are all ones, so its loops would run to their caps.
    kinds = [Stuck.LOW] if system.gaussian and name != "verify" else Stuck
    for index, (part, offset, size) in enumerate(readable_ranges(system)):
        victim.library.call("choose_stuck_range", offset, size)
        for kind in kinds:
            result, _, _ = victim.under(kind, 0, operation)
            unused = index > 2 and result == right  # Every build uses the first two slots.
            assert result == failed or unused, f"{part} {kind.name} gave status {result[0]}"
    assert operation() == right


@pytest.mark.parametrize("name", ["sign", "verify"])
@pytest.mark.parametrize(
    "system",
    [System(), pytest.param(System(memory=Memory.SMALL), marks=pytest.mark.slow)],
    ids=lambda system: system.memory,
)
def test_a_message_in_pieces_fails_closed_if_only_the_last_status_is_read(library_on, system, name):
    library = library_on(system, [Path(__file__).with_name("sabotage.c")])
    victim = Victim(library, SCHEMES["ml-dsa-44"])
    _, pk, sk = victim.keygen()
    _, sig = victim.sign(sk)
    start, key, right = {
        "sign": ("mu_init_seed", draw("seed"), (OK, sig)),
        "verify": ("mu_init_pk", pk, (OK,)),
    }[name]

    def in_pieces():
        state = np.zeros(64, np.uint32)
        statuses = [victim.call(start, [], state, None, 0, key)[0]]
        for piece in (MESSAGE[:301], MESSAGE[301:]):
            statuses.append(library.call("spicule_hash_update", state, *sized(piece)))
        if name == "sign":
            result = victim.call("seed_sign_final", [len(sig)], state, key, RND)
        else:
            result = victim.call("verify_final", [], *sized(sig), state, key)
        assert not state.any()
        return any(statuses), result

    outcome, _, accesses = victim.under(Sabotage.NONE, 0, in_pieces)
    assert outcome == (False, right)
    zeros, seen = [bytes(len(output)) for output in right[1:]], set()
    for kind in (Sabotage.ZEROS, Sabotage.RESET):
        for spared in (50, 400, 700, accesses // 3, accesses - 50):
            (failed_early, result), _, _ = victim.under(kind, spared, in_pieces)
            # An early failure closes the hash, which the last call then refuses.
            assert result == (BAD_ARGUMENT if failed_early else BAD_ACCELERATOR, *zeros), spared
            seen.add(failed_early)
    assert seen == {False, True}

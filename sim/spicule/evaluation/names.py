"""How the report names systems and writes quantities."""

from spicule.config import Bus, Keccak, Memory, Offload, System
from spicule.evaluation.sweep import Point

AREA_UNITS = {"luts": "LUTs", "gates": "gates"}
OPERATION_TITLES = {"keygen": "key generation", "sign": "signing", "verify": "verification"}
LEVEL_WORK = {
    Offload.NONE: "nothing: the CPU does it all",
    Offload.PERMUTE: "the Keccak permutation",
    Offload.SPONGE: "all of SHA-3 and SHAKE",
    Offload.SAMPLE: "all hashing, and the sampling of polynomials",
}
ACTIVITY_TITLES = {
    "message": "Hashing the long message",
    "keccak": "Keccak permutation",
    "sponge": "Sponge and driver",
    "sampling": "Sampling",
    "waiting": "Waiting for the accelerator",
    "ntt": "NTT",
    "products": "Products",
    "encoding": "Rounding and packing",
    "other": "Other",
}


def counted(count: float, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def configuration(system: System, briefly: bool = False) -> str:
    """`briefly` leaves out what is the default."""
    words = [system.offload.value]
    if system.offload is not Offload.NONE and not (briefly and system.keccak is Keccak.FULL):
        words.append(system.keccak.value)
    if system.offload is Offload.SAMPLE and not (briefly and system.slots == System().slots):
        words.append(counted(system.slots, "slot"))
    words += ["Gaussian"] * (system.has_gaussian and not briefly) + ["DMA"] * system.has_dma
    return ", ".join(words + ["small memory"] * (system.memory is Memory.SMALL))


def system_name(system: System) -> str:
    words = [system.core.title, configuration(system)]
    words += [system.bus.label] * (system.bus is not Bus.AHB)
    return ", ".join(words + [counted(system.wait_states, "wait state")] * bool(system.wait_states))


def point_name(point: Point) -> str:
    return f"{point.scheme.title} on {system_name(point.system)}"


def figure(value: float) -> str:
    """Three digits, or the whole part if that has more."""
    return f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


def ms(value: float) -> str:
    return f"{figure(value)} ms"


def size(count: float) -> str:
    for unit, shift in (("MiB", 20), ("KiB", 10)):
        if count >= 1 << shift:
            value = count / (1 << shift)
            return f"{value:,.0f} {unit}" if value.is_integer() else f"{figure(value)} {unit}"
    return counted(round(count), "byte")


def times(ratio: float) -> str:
    return f"{ratio:.1f}\N{MULTIPLICATION SIGN}"


def percent(share: float) -> str:
    return f"{share:.0%}" if abs(share) >= 0.095 else f"{share:.1%}"

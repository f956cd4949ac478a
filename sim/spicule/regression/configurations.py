"""A bus with its RTL parameters, and the sets of them that the regression runs."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace

from spicule.config import BUSES, GAUSSIAN_SLOTS
from spicule.errors import InputError


@dataclass(frozen=True)
class Configuration:
    bus: str = "ahb"
    offload: int = 3
    slots: int = 8
    folded: int = 0
    dma: int = 0
    bus_error: int = 0
    privileged_only: int = 0
    secure_only: int = 0
    pipelined: int = 0
    gaussian: int = 0

    @property
    def parameters(self) -> dict[str, int]:
        """By their names in the RTL."""
        return {name: getattr(self, field) for name, field in FIELDS.items()}

    @property
    def settings(self) -> list[str]:
        """NAME=VALUE for Offload, and for each parameter that is not at its default."""
        defaults = Configuration().parameters | {"Offload": 0}
        return [f"{name}={n}" for name, n in self.parameters.items() if n != defaults[name]]

    @property
    def name(self) -> str:
        return "-".join([self.bus, *(setting.replace("=", "") for setting in self.settings)])

    @property
    def conflict(self) -> str | None:
        if self.dma and self.offload < 2:
            return "Dma needs an Offload of 2 or 3"
        if self.gaussian and (self.offload < 3 or self.slots < GAUSSIAN_SLOTS):
            return f"Gaussian needs an Offload of 3 and at least {GAUSSIAN_SLOTS} Slots"
        if self.pipelined and self.bus != "wb":
            return "Pipelined is a parameter of the bus wb"
        return None


FIELDS = {field.name.title().replace("_", ""): field.name for field in fields(Configuration)[1:]}
RANGES = {name: range(2) for name in FIELDS} | {"Offload": range(1, 4), "Slots": range(1, 33)}

# Each pair of values of the bus, Offload and the five switches is in some row. Gaussian touches no
# wrapper, so it meets only both Keccak cores.
PAIRWISE = (
    Configuration("ahb", 3, 8, dma=1, bus_error=1, privileged_only=1, secure_only=1, gaussian=1),
    Configuration("axil", 3, 3, folded=1, dma=1, bus_error=1, privileged_only=1, gaussian=1),
    Configuration("apb", 3, 1, bus_error=1, secure_only=1),
    Configuration("wb", 3, 32, dma=1, pipelined=1),
    Configuration("ahb", 2, folded=1, secure_only=1),
    Configuration("axil", 2, secure_only=1),
    Configuration("apb", 2, folded=1, dma=1, privileged_only=1),
    Configuration("wb", 2, folded=1, dma=1, bus_error=1, privileged_only=1, secure_only=1),
    Configuration("ahb", 1, privileged_only=1),
    Configuration("axil", 1, folded=1, privileged_only=1, secure_only=1),
    Configuration("apb", 1, folded=1, bus_error=1),
    Configuration("wb", 1, bus_error=1, secure_only=1),
)


def wider() -> list[Configuration]:
    """Each bus, Offload, Folded and Dma together, with the other parameters at their defaults.
    Then Gaussian on the other two buses."""
    rows = [
        Configuration(bus, offload, folded=folded, dma=dma)
        for bus, offload, folded, dma in itertools.product(BUSES, (3, 2, 1), (0, 1), (0, 1))
    ]
    rows += [Configuration("apb", slots=4, gaussian=1), Configuration("wb", slots=32, gaussian=1)]
    return [row for row in rows if not row.conflict and row not in PAIRWISE]


def parse(settings: Sequence[str]) -> dict[str, int]:
    parameters = {}
    for setting in settings:
        name, _, value = setting.partition("=")
        if name not in RANGES:
            raise InputError(f"no parameter is named {name!r}: there are {', '.join(RANGES)}")
        if value not in map(str, allowed := RANGES[name]):
            raise InputError(f"{setting!r} must be {name}={allowed[0]} to {name}={allowed[-1]}")
        parameters[name] = int(value)
    return parameters


def with_parameters(bus: str, parameters: Mapping[str, int]) -> Configuration:
    return replace(Configuration(), bus=bus, **{FIELDS[name]: n for name, n in parameters.items()})


def select(buses: Sequence[str], settings: Sequence[str], wide: bool) -> list[Configuration]:
    """With settings, that configuration on each bus. Without, the standard rows of those buses."""
    buses = list(dict.fromkeys(buses or BUSES))
    if not settings:
        return [row for row in [*PAIRWISE, *(wider() if wide else [])] if row.bus in buses]
    rows = [with_parameters(bus, parse(settings)) for bus in buses]
    if all(row.conflict for row in rows):
        raise InputError(str(rows[0].conflict))
    return [row for row in rows if not row.conflict]

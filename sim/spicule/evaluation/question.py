"""What the designer asks: the system as far as it is fixed, the choices left, and the budget."""

from dataclasses import dataclass, field

from spicule.algorithms import SCHEMES, Scheme
from spicule.benchmark import MESSAGE_BYTES
from spicule.config import TIMED_CORES, Bus, Core, Flash, Keccak, Memory, Offload, System

OPERATIONS = ("keygen", "sign", "verify")
AREAS = ("luts", "gates")


@dataclass(frozen=True)
class Budget:
    milliseconds: float | None = None
    ram_bytes: int | None = None
    flash_bytes: int | None = None

    def __bool__(self) -> bool:
        return self != Budget()


@dataclass(frozen=True)
class Question:
    """An empty tuple leaves that choice to the sweep."""

    cores: tuple[Core, ...] = ()
    schemes: tuple[Scheme, ...] = ()
    offloads: tuple[Offload, ...] = ()
    keccaks: tuple[Keccak, ...] = ()
    slots: tuple[int, ...] = ()
    memories: tuple[Memory, ...] = ()
    dma: bool | None = None
    gaussian: bool = True

    bus: Bus = Bus.AHB
    wait_states: tuple[int, ...] = (0,)  # The designer's own, and then any to compare with.
    flash: Flash = field(default_factory=Flash)
    clock_hz: int | None = None  # By default each core's own.
    message_bytes: int = MESSAGE_BYTES

    operation: str = "sign"
    budget: Budget = Budget()
    area: str = "luts"
    keys: int | None = None
    title: str | None = None

    @property
    def core(self) -> Core:
        """The one that the answer and the charts are about."""
        return self.cores[0] if self.cores else System().core

    @property
    def scheme(self) -> Scheme:
        return self.schemes[0] if self.schemes else next(iter(SCHEMES.values()))

    @property
    def every_core(self) -> tuple[Core, ...]:
        return self.cores or tuple(dict.fromkeys([self.core, *TIMED_CORES.values()]))

    @property
    def every_scheme(self) -> tuple[Scheme, ...]:
        return self.schemes or tuple(SCHEMES.values())

    @property
    def levels(self) -> tuple[Offload, ...]:
        """Those that may be the answer. Gains are measured against `none` in any case."""
        return tuple(level for level in Offload if level in (self.offloads or Offload))

    def plain_system(self, core: Core) -> System:
        """The default hardware, in the designer's surroundings."""
        return System(core, bus=self.bus, wait_states=self.wait_states[0], flash=self.flash)

    def clock_of(self, core: Core) -> int:
        return self.clock_hz or core.clock_hz

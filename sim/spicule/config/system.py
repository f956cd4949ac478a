"""The choices that describe one system: its core, its accelerator and its firmware."""

from dataclasses import asdict, dataclass, field
from enum import StrEnum
from itertools import takewhile

from spicule.config.boards import Board
from spicule.config.buses import Bus
from spicule.config.cores import CORES, VECTOR_FOLDERS, Core


class Offload(StrEnum):
    """How much the hardware does. Each level includes the ones before it."""

    NONE = "none"
    PERMUTE = "permute"
    SPONGE = "sponge"
    SAMPLE = "sample"

    @property
    def level(self) -> int:
        """The value of the RTL's Offload parameter and of the firmware's SPICULE_OFFLOAD."""
        return list(Offload).index(self)


class Keccak(StrEnum):
    """The accelerator's permutation: a round a cycle, or a few slices a cycle in less area."""

    FULL = "full"
    FOLDED = "folded"


@dataclass(frozen=True)
class Flash:
    """The memory of the code and its constants."""

    wait_states: int = 0
    width_bits: int = 128
    cache_bytes: int = 0

    @property
    def record(self) -> dict[str, int]:
        return {f"flash_{name}": value for name, value in asdict(self).items()}


class SoftwareKeccak(StrEnum):
    """Which form of the assembly permutation runs at offload `none`."""

    FAST = "fast"
    COMPACT = "compact"


class Products(StrEnum):
    """How the challenge multiplies the key."""

    SPARSE = "sparse"
    NTT = "ntt"


class Memory(StrEnum):
    """Whether ML-DSA spends RAM to save cycles."""

    FAST = "fast"
    SMALL = "small"


SLOTS = range(2, 33)  # The RTL also builds with one, which is too few for the firmware.
GAUSSIAN_SLOTS = 3  # What one Gaussian polynomial fills.


@dataclass(frozen=True)
class System:
    core: Core = CORES["m4"]
    offload: Offload = Offload.SAMPLE
    keccak: Keccak = Keccak.FULL
    software_keccak: SoftwareKeccak = SoftwareKeccak.FAST
    products: Products = Products.SPARSE
    memory: Memory = Memory.FAST
    verify_only: bool = False  # A library with short code and nothing that takes a private key.
    slots: int = 8
    bus: Bus = Bus.AHB
    wait_states: int = 0
    flash: Flash = field(default_factory=Flash)
    dma: bool = False
    gaussian: bool = False
    board: Board | None = None  # None is the simulated one.
    helium: bool = True  # Or NEON. Without, an M55 runs the M4's kernels, and an A53 portable C.

    @property
    def kernel_folders(self) -> tuple[str, ...]:
        folders = self.core.kernel_folders
        return tuple(takewhile(lambda name: self.helium or name not in VECTOR_FOLDERS, folders))

    @property
    def wrapper(self) -> Bus:
        """The bus of the accelerator's top module."""
        return self.core.bus or self.bus

    @property
    def basis(self) -> str:
        """What its simulated cycle counts rest on."""
        return "estimate" if self.flash.wait_states else self.core.basis

    @property
    def unsupported(self) -> str | None:
        """Why it cannot be simulated, if it cannot."""
        if not self.core.is_cortex_m and (self.bus is not Bus.AHB or self.flash.wait_states):
            return f"--bus and --flash-wait-states need a Cortex-M core, not {self.core.name}"
        return None

    @property
    def has_dma(self) -> bool:
        """The DMA feeds the sponge, so below that level there is none."""
        return self.dma and self.offload.level >= Offload.SPONGE.level

    @property
    def has_gaussian(self) -> bool:
        """HAETAE's samplers stand beside ML-DSA's, and need room for a polynomial."""
        return self.gaussian and self.offload is Offload.SAMPLE and self.slots >= GAUSSIAN_SLOTS

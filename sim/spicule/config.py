"""The choices that describe one system: its core, its accelerator and its firmware."""

from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum

from spicule.soc import layout
from spicule.sources import table_rows
from spicule.tools.catalog import AARCH64_PICOLIBC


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


class Bus(StrEnum):
    """What joins a Cortex-M to the accelerator."""

    AHB = "ahb"
    APB = "apb"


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


class Simulator(StrEnum):
    """What runs a core's firmware."""

    RENODE = "renode"  # Its instructions in Renode, timed by a model, against the RTL.
    SOC = "soc"  # The whole SoC as RTL, in Verilator.


@dataclass(frozen=True)
class Core:
    name: str
    title: str
    compiler_flags: tuple[str, ...]
    kernel_folders: tuple[str, ...]  # Under sw/arch/. A later one replaces files of an earlier one.
    clock_hz: int = 64_000_000  # Only turns cycles into time.
    compiler: str = "arm-gcc"  # A key of the tools' catalog.
    board_folder: str = "renode"  # Under sw/boards/.
    simulator: Simulator = Simulator.RENODE
    basis: str = "model"  # What its cycle counts rest on.
    machine: str = "EM_ARM"  # As its ELF files name it.
    unit: str = "cycles"  # What it counts for a whole operation.

    @property
    def is_cortex_m(self) -> bool:
        return self.machine == "EM_ARM"

    @property
    def objdump(self) -> str:
        """A key of the tools' catalog."""
        return self.compiler.replace("gcc", "objdump")


_KERNEL_FOLDERS = {name: tuple(folders) for name, *folders in table_rows("core")}


def _cortex_m(name: str, basis: str = "model") -> Core:
    # Under the soft-float ABI the compiler leaves the floating-point and vector registers alone.
    flags = (f"-mcpu=cortex-{name}", "-mthumb", "-mfloat-abi=soft")
    return Core(name, f"Cortex-{name.upper()}", flags, _KERNEL_FOLDERS[name], basis=basis)


_SOC_ACCELERATOR = f"-DSPICULE_BASE={layout.ACCELERATOR.start:#x}u"

VEXRISCV = Core(
    "vexriscv",
    "VexRiscv",
    # The core traps on a misaligned access. Version 2.2 of the ISA counts the CSRs as part of I.
    (
        *("-march=rv32im", "-misa-spec=2.2", "-mabi=ilp32", "-mstrict-align", "-mtune=rocket"),
        *("--specs=picolibc.specs", "-D__vexriscv__", _SOC_ACCELERATOR),
    ),
    _KERNEL_FOLDERS["vexriscv"],
    clock_hz=50_000_000,
    compiler="riscv-gcc",
    board_folder="litex",
    simulator=Simulator.SOC,
    basis="rtl",
    machine="EM_RISCV",
)
VEXRISCV_IN_RENODE = replace(VEXRISCV, simulator=Simulator.RENODE, basis="estimate")

A53 = Core(
    "a53",
    "Cortex-A53",
    # The compiler is Linux's, so these turn off what it expects of an operating system.
    (
        *(
            "-mcpu=cortex-a53",
            "-ffixed-x18",
            "-mno-outline-atomics",
            "-fno-pie",
            "-static",
            "-Wl,--build-id=none",
        ),
        f"--specs={AARCH64_PICOLIBC}",
    ),
    _KERNEL_FOLDERS["a53"],
    compiler="aarch64-gcc",
    board_folder="a53",
    basis="estimate",
    machine="EM_AARCH64",
    unit="instructions",
)

_CORTEX_M = (_cortex_m("m3"), _cortex_m("m4"), _cortex_m("m33", "estimate"), _cortex_m("m55"))
CORES = {core.name: core for core in (*_CORTEX_M, VEXRISCV, A53)}
TIMED_CORES = {name: core for name, core in CORES.items() if core.unit == "cycles"}


class Timer(StrEnum):
    """What counts the cycles on a board."""

    DWT = "dwt"
    SYSTICK = "systick"
    COUNTER = "counter"


@dataclass(frozen=True)
class Board:
    name: str
    fpga_image: str
    timer: Timer = Timer.DWT
    accelerator_address: int | None = None
    accelerator_irq: int | None = None
    folder: str = "mps3"  # Under sw/boards/.


BOARDS = {
    board.name: board for board in (Board("mps3-an547", "AN547"), Board("mps3-an552", "AN552"))
}
BOARD_CORE = replace(CORES["m55"], clock_hz=32_000_000)

# The boards and the CPUs of the LiteX SoC, by their names in litex_soc.py.
SOC_BOARDS = {name: Board(name, "", Timer.COUNTER, folder="litex") for name in ("ulx3s", "arty")}
SOC_CORES = {
    "vexriscv": VEXRISCV,
    "cortex_m3": replace(
        CORES["m3"],
        compiler_flags=(*CORES["m3"].compiler_flags, _SOC_ACCELERATOR),
        clock_hz=VEXRISCV.clock_hz,
    ),
}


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
        left_out = () if self.helium else ("m55", "a64")
        return tuple(name for name in self.core.kernel_folders if name not in left_out)

    @property
    def wrapper(self) -> str:
        """The bus of the accelerator's top module, in Renode."""
        return "axil" if self.core is A53 else self.bus.value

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

"""The table of cores. docs/extending.md says how to add one."""

from dataclasses import dataclass, replace
from enum import StrEnum

from spicule.config.buses import Bus
from spicule.soc import layout
from spicule.sources import table_rows
from spicule.tools.catalog import AARCH64_PICOLIBC


class Architecture(StrEnum):
    ARMV7M = "Armv7-M"
    ARMV7EM = "Armv7E-M"
    ARMV8M = "Armv8-M"
    ARMV81M = "Armv8.1-M"
    RV32 = "RV32"
    AARCH64 = "AArch64"

    def includes(self, other: "Architecture") -> bool:
        if self in _M_PROFILE and other in _M_PROFILE:
            return _M_PROFILE.index(self) >= _M_PROFILE.index(other)
        return self is other


# Each runs the programs of those before it.
_M_PROFILE = (Architecture.ARMV7M, Architecture.ARMV7EM, Architecture.ARMV8M, Architecture.ARMV81M)
_MACHINES = {Architecture.RV32: "EM_RISCV", Architecture.AARCH64: "EM_AARCH64"}

_KERNEL_FOLDERS = {name: tuple(folders) for name, *folders in table_rows("core")}
VECTOR_FOLDERS = {"m55": "Helium", "a64": "NEON"}


class Simulator(StrEnum):
    """What runs a core's firmware."""

    RENODE = "renode"  # Its instructions in Renode, timed by a model, against the RTL.
    SOC = "soc"  # The whole SoC as RTL, in Verilator.


@dataclass(frozen=True)
class Core:
    name: str
    title: str
    architecture: Architecture
    compiler_flags: tuple[str, ...]
    kernel_folders: tuple[str, ...]  # Under sw/arch/. A later one replaces files of an earlier one.
    timing: str  # Whose rules sim/cosim and the audit apply to it.
    basis: str = "estimate"  # What its cycle counts rest on.
    unit: str = "cycles"  # What it counts for a whole operation.
    clock_hz: int = 64_000_000  # Only turns cycles into time.
    compiler: str = "arm-gcc"  # A key of the tools' catalog.
    board_folder: str = "renode"  # Under sw/boards/.
    bus: Bus | None = None  # The accelerator's, if the core leaves no choice.
    simulator: Simulator = Simulator.RENODE

    @property
    def is_cortex_m(self) -> bool:
        return self.architecture in _M_PROFILE

    @property
    def machine(self) -> str:
        """As its ELF files name it."""
        return _MACHINES.get(self.architecture, "EM_ARM")

    @property
    def vectors(self) -> str | None:
        """The extension that its kernels use."""
        return next(filter(None, map(VECTOR_FOLDERS.get, self.kernel_folders)), None)

    @property
    def objdump(self) -> str:
        """A key of the tools' catalog."""
        return self.compiler.replace("gcc", "objdump")

    @property
    def in_renode(self) -> "Core":
        """A core that is RTL by default runs faster there, but is not timed."""
        if self.simulator is Simulator.RENODE:
            return self
        return replace(self, simulator=Simulator.RENODE, basis="estimate")


def _cortex_m(name: str, architecture: Architecture, *, kernels: str, timing: str) -> Core:
    """`kernels` is a row of sw/sources.txt. Another core's timing gives only estimates."""
    # Under the soft-float ABI the compiler leaves the floating-point and vector registers alone.
    flags = (f"-mcpu=cortex-{name}", "-mthumb", "-mfloat-abi=soft")
    title, basis = f"Cortex-{name.upper()}", "model" if timing == name else "estimate"
    return Core(name, title, architecture, flags, _KERNEL_FOLDERS[kernels], timing, basis)


SOC_ACCELERATOR = f"-DSPICULE_BASE={layout.ACCELERATOR.start:#x}u"

_TABLE = (
    _cortex_m("m3", Architecture.ARMV7M, kernels="m3", timing="m3"),
    _cortex_m("m4", Architecture.ARMV7EM, kernels="m4", timing="m4"),
    _cortex_m("m33", Architecture.ARMV8M, kernels="m33", timing="m4"),
    _cortex_m("m55", Architecture.ARMV81M, kernels="m55", timing="m55"),
    Core(
        "vexriscv",
        "VexRiscv",
        Architecture.RV32,
        # The core traps on a misaligned access. Version 2.2 of the ISA has the CSRs as part of I.
        (
            *("-march=rv32im", "-misa-spec=2.2", "-mabi=ilp32", "-mstrict-align", "-mtune=rocket"),
            *("--specs=picolibc.specs", "-D__vexriscv__", SOC_ACCELERATOR),
        ),
        _KERNEL_FOLDERS["vexriscv"],
        timing="vexriscv",
        basis="rtl",
        clock_hz=50_000_000,
        compiler="riscv-gcc",
        board_folder="litex",
        bus=Bus.WB,
        simulator=Simulator.SOC,
    ),
    Core(
        "a53",
        "Cortex-A53",
        Architecture.AARCH64,
        # The compiler is Linux's, so these turn off what it expects of an operating system.
        (
            *("-mcpu=cortex-a53", "-ffixed-x18", "-mno-outline-atomics", "-fno-pie", "-static"),
            *("-Wl,--build-id=none", f"--specs={AARCH64_PICOLIBC}"),
        ),
        _KERNEL_FOLDERS["a53"],
        timing="a53",
        unit="instructions",
        compiler="aarch64-gcc",
        board_folder="a53",
        bus=Bus.AXIL,
    ),
)

CORES = {core.name: core for core in _TABLE}
TIMED_CORES = {name: core for name, core in CORES.items() if core.unit == "cycles"}
VEXRISCV, A53 = CORES["vexriscv"], CORES["a53"]

"""What the AArch64 kernels cost in llvm-mca's models, from the instructions that one call executes.

Every access is taken to hit the cache, and every branch to be predicted.
"""

import re
import struct
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from spicule import cache, firmware, tools
from spicule.algorithms import Scheme
from spicule.config import System
from spicule.device.client import Device
from spicule.errors import ToolError
from spicule.simulator import Simulation
from spicule.simulator.image import Image

_INSTRUCTION = re.compile(r"^ *(\w+):\t(.*?)\s*(?://.*)?$", re.MULTILINE)
_TARGET = re.compile(r"\b[0-9a-f]+ <.*>")
_READINGS = 3  # Of the counter, for each kernel: sw/apps/kernel_times.c calls it after the second.


class Estimate(NamedTuple):
    instructions: int
    cortex_a53: int
    cortex_a72: int


def _cycles(text: str, cpu: str) -> int:
    mca = tools.require("llvm-mca")
    options = ("-mtriple=aarch64", f"-mcpu={cpu}", "-iterations=1", "-all-views=0", "-summary-view")

    def analyse(out: Path) -> None:
        (out / "call.s").write_text(text)
        (out / "summary").write_text(mca.run(*options, out / "call.s"))

    folder = cache.cached_build("llvm-mca", [], [mca.version, *options, text], analyse)
    total = re.search(r"Total Cycles: +(\d+)", (folder / "summary").read_text())
    if total is None:
        raise ToolError("llvm-mca gave no count of cycles")
    return int(total[1])


def estimate(instructions: Sequence[str]) -> Estimate:
    """llvm-mca would charge a call 100 cycles, for a callee that here follows in full."""
    text = "".join(re.sub(r"^bl(r?)\b", r"b\1", line) + "\n" for line in instructions)
    return Estimate(len(instructions), _cycles(text, "cortex-a53"), _cycles(text, "cortex-a72"))


def _between_readings(blocks: bytes) -> Iterator[list[int]]:
    addresses: list[int] = []
    for start, count in struct.iter_unpack("=2I", blocks):
        addresses += range(start, start + 4 * count, 4)
        if not count:
            yield addresses
            addresses = []


def _within_kernel(addresses: list[int], image: Image) -> list[int]:
    """From the first function of the library until it returns, past the call that led there."""
    names = map(image.function_at, addresses)
    first = next(n for n, name in enumerate(names) if name.startswith("spicule_"))
    return addresses[first : addresses.index(addresses[first - 1] + 4, first)]


def of_kernels(system: System, schemes: Sequence[Scheme]) -> dict[Scheme, dict[str, Estimate]]:
    elf = firmware.build_program(system, "server")
    with tempfile.TemporaryDirectory() as folder:
        trace = Path(folder) / "blocks"
        with Simulation(system, elf, block_trace=trace) as simulation:
            device = Device(simulation, system.basis)
            names = [(scheme, name) for scheme in schemes for name in device.kernel_times(scheme)]
            device.quit()
            simulation.wait()
        calls = list(_between_readings(trace.read_bytes()))[_READINGS - 1 :: _READINGS]

    image = Image(elf, system.core.machine)
    listing = tools.require(system.core.objdump).run("-d", "--no-show-raw-insn", elf)
    code = {int(at, 16): _TARGET.sub(".", text) for at, text in _INSTRUCTION.findall(listing)}
    estimates: dict[Scheme, dict[str, Estimate]] = {scheme: {} for scheme in schemes}
    for (scheme, name), call in zip(names, calls, strict=True):
        estimates[scheme][name] = estimate([code[at] for at in _within_kernel(call, image)])
    return estimates

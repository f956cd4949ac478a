"""Tables of measurements, for people."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table

from spicule.config import Bus, Keccak, Memory, Offload, System
from spicule.device.client import NO_BASIS

WIDEST = 200  # A narrow terminal wraps a table's lines, where rich would cut its figures short.


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """The first column names each row, and the rest hold figures."""
    figures = [Column(heading, justify="right") for heading in headings[1:]]
    table = Table(headings[0], *figures, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        table.add_row(*row)
    Console(markup=False, highlight=False, emoji=False, width=WIDEST).print(table)


def milliseconds(cycles: float, system: System) -> str:
    return f"{1000 * cycles / system.core.clock_hz:,.2f}" if system.core.unit == "cycles" else "-"


def _sizes(system: System) -> str:
    """The slots, the memory profile and HAETAE's samplers, unless they are the default."""
    unusual_slots = system.offload is Offload.SAMPLE and system.slots != System.slots
    small = system.memory is Memory.SMALL
    sizes = f", {system.slots} slots" * unusual_slots + ", small memory" * small
    return sizes + ", Gaussian sampler" * system.has_gaussian


def _flash(system: System) -> str:
    flash = system.flash
    cache = f"{flash.cache_bytes:,} bytes of" if flash.cache_bytes else "no"
    text = f", {flash.width_bits}-bit flash with {flash.wait_states} wait states and {cache} cache"
    return text if flash.wait_states else ""


def conditions(system: System, basis: str) -> str:
    if system.board and basis == NO_BASIS:
        return (
            f"No cycle counts: this device's timer ({system.board.timer}) does not count the "
            "core's cycles, as in QEMU."
        )
    if system.board:
        return (
            f"Basis: {basis}. {system.core.title} on {system.board.name}, timer "
            f"{system.board.timer}, taken to run at {system.core.clock_hz / 1e6:g} MHz"
            f"{_sizes(system)}{', with DMA' if system.has_dma else ''}."
        )
    folded = system.keccak is Keccak.FOLDED and system.offload is not Offload.NONE
    pace = f"at {system.core.clock_hz / 1e6:g} MHz"
    if system.core.unit != "cycles":
        pace = f"in an emulator, which counts {system.core.unit} and no time"
    return (
        f"Basis: {basis}. {system.core.title} {pace}, "
        f"{system.wait_states} wait states on the accelerator's bus"
        f"{'' if system.bus is Bus.AHB else f' ({system.bus.label})'}{_flash(system)}"
        f"{', folded Keccak' if folded else ''}"
        f"{_sizes(system)}{', with DMA' if system.has_dma else ''}."
    )

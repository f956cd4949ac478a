"""One run of a firmware image, and the conversation with it."""

import os
import select
import socket
import struct
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

from spicule.config import Simulator, System
from spicule.errors import InputError, ToolError
from spicule.simulator import errata, fill_in, renode
from spicule.simulator.events import Event, take_events
from spicule.simulator.image import Image
from spicule.simulator.library import build_library, timing_settings
from spicule.simulator.renode import one_line
from spicule.simulator.trace import Trace, TraceReader
from spicule.soc import verilated

_PIPE_BYTES = 1 << 16
_LOG_BYTES = 1 << 14
NEVER = 2**64 - 1  # As a count of cycles.


class Simulation:
    """A context manager, for one thread at a time. Leaving it stops the simulator.

    A fault, a hang or a dead simulator raises ToolError from the call that needed the firmware,
    and from each later one. The firmware hangs if it runs `cycle_limit` cycles without input or
    output; the simulator hangs if it keeps a call waiting for `patience` seconds without a sign of
    life. `seed`, above zero, fixes the state in which the RTL powers up. With `single_steps`, which
    is slower, an interrupt can strike between any two instructions.

    The firmware is made to exit with status 0 at `last_cycle`. `waves` names an FST file for the
    RTL's signals, which is whole once the firmware has exited or failed. `debugger` is a bound
    socket, on which the first instruction waits for GDB.

    Only for the SoC in Verilator: `serial` is a file descriptor at the far end of its UART, and
    `bus_trace` names a file for the accesses at the accelerator's port. Only for a core without
    a timing model: `block_trace` names one for each block's address and length, 32 bits each.
    """

    def __init__(
        self,
        system: System,
        elf: Path,
        *,
        profile: bool = False,
        trace: bool = False,
        record: bool = False,
        single_steps: bool = False,
        seed: int = 1,
        cycle_limit: int = 1_000_000_000,
        patience: float | None = 900,
        last_cycle: int = NEVER,
        waves: Path | None = None,
        debugger: socket.socket | None = None,
        serial: int = -1,
        bus_trace: Path | None = None,
        block_trace: Path | None = None,
    ) -> None:
        if debugger and system.core.simulator is Simulator.RENODE and not system.core.is_cortex_m:
            way = "through `spicule renode` and Renode's own server"
            if system.core.board_folder == "litex":
                way = "only without --renode"
            raise InputError(f"GDB reaches core {system.core.name} {way}")
        self._system, self._elf, self._patience = system, elf, patience
        self._settings: dict[str, int | str] = {
            "TIMING": system.core.timing,
            "FILL_IN": int(fill_in.is_needed(system.core)),
            **timing_settings(system),
            "PROFILE": int(profile),
            "RECORD": int(record),
            "SINGLE_STEPS": int(single_steps or debugger is not None),
            "DMA": int(system.has_dma),
            "SEED": seed,
            "CYCLE_LIMIT": cycle_limit,
            "LAST_CYCLE": last_cycle,
            "TRACE": int(trace),
            "WAVES": str(waves.absolute()) if waves else "",
            "DEBUGGER": debugger.fileno() if debugger else -1,
            "SERIAL": serial,
            "BUS_TRACE": str(bus_trace.absolute()) if bus_trace else "",
            "BLOCK_TRACE": str(block_trace.absolute()) if block_trace else "",
        }
        self._unsent = memoryview(b"")
        self._bytes_sent = 0
        self._waiting_after: int | None = None  # The input that the firmware has used up.
        self._events, self._output = bytearray(), bytearray()
        self._console, self._log = bytearray(), bytearray()
        self._profile = self._record = b""
        self._status: int | None = None
        self._failure: str | None = None
        self.has_ended = False  # The firmware has exited or failed, so the waves are whole.

    def __enter__(self) -> Self:
        system, core = self._system, self._system.core
        with ExitStack() as cleanup:
            if not core.is_cortex_m:
                self._image = Image(self._elf, core.machine)
            if core.simulator is Simulator.SOC:
                self._simulator = verilated.start(system, self._elf, self._settings)
            else:
                library = build_library(system, waves=bool(self._settings["WAVES"]))
                self._simulator = renode.start(core, self._elf, library, self._settings)
            cleanup.callback(self._simulator.stop)
            if core.is_cortex_m:
                self._image = Image(self._elf)  # While Renode starts.
                errata.check(self._image)
            os.set_blocking(self._simulator.input, False)
            self._tracer = TraceReader(self._image.functions)
            if self._settings["TRACE"]:
                self.write(self._tracer.request)
            if self._settings["FILL_IN"]:
                self.write(fill_in.request(self._image, self._elf, library))
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._failure = self._failure or "the simulation has been stopped"
        self._cleanup.close()

    @property
    def pid(self) -> int:
        return self._simulator.process.pid

    @property
    def console(self) -> str:
        """What the firmware has printed on its UART, up to the latest call's end."""
        return self._console.decode(errors="replace")

    def write(self, data: bytes | bytearray | memoryview) -> None:
        """Queues bytes for board_read(). Waits only while the pipe is full."""
        self._unsent = memoryview(bytes(data))
        self._run_until(lambda: not self._unsent, "before it took its input")

    def read(self, length: int) -> bytes:
        """The next `length` bytes from board_write()."""
        self._run_until(lambda: len(self._output) >= length, "before it answered")
        data = bytes(self._output[:length])
        del self._output[:length]
        return data

    def wait(self) -> int:
        """The firmware's exit status."""
        self._run_until(lambda: self._status is not None, "instead of exiting")
        assert self._status is not None
        return self._status

    def profile(self) -> dict[str, int]:
        """Each function's own cycles since reset, once the firmware exits or waits for input."""
        if not self._settings["PROFILE"]:
            raise ValueError("this simulation was started without profile=True")
        self._run_until(lambda: self._status is not None or self._starved(), "")
        cycles: Counter[str] = Counter()
        for address, count in struct.iter_unpack("=QQ", self._profile):
            cycles[self._image.function_at(address)] += count
        return dict((+cycles).most_common())

    def trace(self, *, wait: bool = True) -> Trace:
        """The cycles since reset or the previous call, once the firmware exits or waits for input.

        Without `wait`, those that have been reported so far: all of them after a failure.
        """
        if not self._settings["TRACE"]:
            raise ValueError("this simulation was started without trace=True")
        if wait:
            self._run_until(lambda: self._status is not None or self._starved(), "")
        return self._tracer.take()

    def wait_for_start(self) -> None:
        """With `trace`, until the first instruction is due."""
        self._run_until(lambda: self._tracer.has_begun, "before it began")

    def relay(self, more_input: Callable[[], bytes], show: Callable[[bytes], object]) -> int:
        """Runs to the exit status, and shows the UART and board_write() as they come."""
        self._console = self._output

        def has_exited() -> bool:
            if self._output:
                show(bytes(self._output))
                self._output.clear()
            if self._starved() and self._status is None and not self._failure:
                self._unsent = memoryview(more_input())
            return self._status is not None

        self._run_until(has_exited, "than there is")
        return self.wait()

    def record(self) -> tuple[bytes, bytes]:
        """At exit: the unread output, and with `record` each device Transfer of transfer.h."""
        self.wait()
        return bytes(self._output), self._record

    def _starved(self) -> bool:
        return self._waiting_after == self._bytes_sent and not self._unsent

    def _run_until(self, done: Callable[[], bool], too_soon: str) -> None:
        while not done():
            if self._status is not None:
                last_words = "".join(f": {line}" for line in self.console.splitlines()[-1:])
                raise ToolError(
                    f"the firmware exited with status {self._status} {too_soon}{last_words}"
                )
            if self._failure:
                raise ToolError(self._failure)
            if self._starved():
                raise ToolError(f"the firmware waits for more input {too_soon}")
            self._exchange()

    def _exchange(self) -> None:
        simulator = self._simulator
        poll = select.poll()
        poll.register(simulator.events, select.POLLIN)
        poll.register(simulator.log, select.POLLIN)
        if self._unsent:
            poll.register(simulator.input, select.POLLOUT)
        ready = dict(poll.poll(self._patience and 1000 * self._patience))
        if not ready:
            self._failure = f"{simulator.name} gave no sign of life for {self._patience:g} seconds"
        if simulator.log in ready and self._read_log():
            return
        if simulator.events in ready:
            self._read_events()
        elif simulator.input in ready:
            with suppress(BrokenPipeError):  # The events tell why.
                count = os.write(simulator.input, self._unsent)
                self._unsent = self._unsent[count:]
                self._bytes_sent += count

    def _read_log(self) -> bool:
        text = os.read(self._simulator.log, _PIPE_BYTES)
        self._log += text
        del self._log[:-_LOG_BYTES]
        # Renode carries on after an error of its own, such as a core that cannot start.
        _, error, rest = self._log.partition(b"[ERROR]")
        if error and b"\n" in rest:
            self._failure = f"Renode failed: {one_line(rest.decode(errors='replace'))}"
        return bool(text)

    def _read_events(self) -> None:
        data = os.read(self._simulator.events, _PIPE_BYTES)
        if not data:
            status = self._simulator.process.wait()
            while self._read_log():
                pass
            ending = f"was killed by signal {-status}" if status < 0 else "ended early"
            cause = one_line(self._log.decode(errors="replace"))
            self._failure = f"{self._simulator.name} {ending}" + (f": {cause}" if cause else "")
        self._events += data
        for event, payload in take_events(self._events):
            self._handle(event, payload)

    def _handle(self, event: Event, payload: bytes) -> None:
        self.has_ended |= event in (Event.EXIT, Event.FAILURE)
        match event:
            case Event.DATA:
                self._output += payload
            case Event.CONSOLE:
                self._console += payload
            case Event.WAITING:
                self._waiting_after = int.from_bytes(payload, sys.byteorder)
            case Event.PROFILE:
                self._profile = payload
            case Event.TRACE:
                self._tracer.feed(payload)
            case Event.RECORD:
                self._record = payload
            case Event.EXIT:
                self._status = int.from_bytes(payload, sys.byteorder, signed=True)
            case Event.FAILURE:
                place = self._image.place(int.from_bytes(payload[:4], sys.byteorder))
                cause = payload[4:].decode(errors="replace")
                self._failure = f"the firmware failed at {place}: {cause}"

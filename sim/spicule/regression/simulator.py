"""Runs cases on a model, one at a time, each in a fresh copy of a simulator that has started.

Starting cocotb takes longer than most cases do. So tests/rtl/bench/main.py stops before the first
clock edge, and forks for each case that is asked of it.
"""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Pipe
from pathlib import Path

from cocotb_tools import config as cocotb_config
from cocotb_tools.check_results import get_results
from find_libpython import find_libpython

from spicule import tools
from spicule.errors import ToolError
from spicule.regression.model import BENCH, TOP, Probes

CHANNEL = "SPICULE_CHANNEL"  # The variable that holds the simulator's end of the pipe.
LOG = "case.log"


@dataclass(frozen=True)
class Request:
    case: str
    variables: Mapping[str, str]  # For the environment of this case alone.
    last: bool  # Run it in the simulator itself, which holds the waveform file open.


@dataclass(frozen=True)
class Outcome:
    passed: bool
    log: str


class Simulator:
    def __init__(self, program: Path, seed: int, probes: Probes) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="spicule-")
        self._folder = Path(self._scratch.name)
        self._probes = probes
        self.waves = self._folder / "dump.fst"
        self.coverage = self._folder / "coverage.dat"
        self._channel, theirs = Pipe()
        env = tools.require("verilator").env | {
            CHANNEL: str(theirs.fileno()),
            "COCOTB_ANSI_OUTPUT": "0",
            "COCOTB_RANDOM_SEED": str(seed),
            "COCOTB_RESULTS_FILE": "results.xml",
            "COCOTB_REWRITE_ASSERTION_FILES": "cases_*.py */bench/*.py",
            "COCOTB_TEST_MODULES": "bench.main",
            "COCOTB_TOPLEVEL": TOP,
            "COCOTB_TRUST_INERTIAL_WRITES": "1",
            "GPI_USERS": f"{find_libpython()};{cocotb_config.pygpi_entry_point()}",
            "PYGPI_PYTHON_BIN": sys.executable,
            "PYTHONHASHSEED": "0",
            "PYTHONPATH": os.pathsep.join([str(BENCH), str(BENCH.parent), *sys.path]),
        }
        # A random initial state would toggle each bit without the help of any test.
        start = ["+zeros"] if probes.coverage else ["+verilator+rand+reset+2", "+verilator+seed+1"]
        with theirs, (self._folder / LOG).open("w") as log:
            self._process = subprocess.Popen(
                [program, *start, *["--trace"] * probes.waves],
                cwd=self._folder,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[theirs.fileno()],
                start_new_session=True,
            )
        try:
            self.cases: list[str] = self._channel.recv()  # Those that apply to this model.
        except EOFError:
            raise ToolError(f"the simulator did not start:\n{self._log()}") from None

    def run(self, case: str, variables: Mapping[str, str] | None = None) -> Outcome:
        """With waves, a simulator runs one case only."""
        results = self._folder / "results.xml"
        for stale in (results, self.coverage):
            stale.unlink(missing_ok=True)
        try:
            self._channel.send(Request(case, variables or {}, last=self._probes.waves))
            status = self._process.wait() if self._probes.waves else self._channel.recv()
        except (EOFError, OSError):
            raise ToolError(f"the simulator ended:\n{self._log()}") from None
        passed = status == 0 and results.exists() and get_results(results) == (1, 0)
        return Outcome(passed, self._log())

    def close(self) -> None:
        if self._process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
        self._channel.close()
        self._scratch.cleanup()

    def _log(self) -> str:
        return (self._folder / LOG).read_text(errors="replace")

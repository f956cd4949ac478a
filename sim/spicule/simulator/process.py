"""A simulator that runs in a scratch folder of its own, and the pipes of sim/cosim/host.h."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from spicule.errors import ToolError
from spicule.tools import Tool

_DESCRIPTORS = ("INPUT", "EVENTS", "DEBUGGER", "SERIAL")  # Settings. -1 stands for none.


class Process:
    """`input`, `events` and `log` are this side's ends of its pipes.

    `prepare` fills the folder, and returns the program to run there.
    """

    def __init__(
        self,
        name: str,
        prepare: Callable[[Path], Tool],
        arguments: Sequence[str],
        settings: Mapping[str, int | str],
    ) -> None:
        self.name = name
        # The simulator removes this folder too, in case this process is killed.
        self._scratch = Path(tempfile.mkdtemp(prefix="spicule-"))
        their_input, self.input = os.pipe()
        self.events, their_events = os.pipe()
        self.log, their_log = os.pipe()
        settings = {
            **settings,
            "INPUT": their_input,
            "EVENTS": their_events,
            "SCRATCH": str(self._scratch),
        }
        try:
            program = prepare(self._scratch)
            self.process = subprocess.Popen(
                [program.path, *arguments],
                cwd=self._scratch,
                env=program.env
                | {f"SPICULE_COSIM_{key}": str(value) for key, value in settings.items()},
                stdin=subprocess.DEVNULL,
                stdout=their_log,
                stderr=their_log,
                pass_fds=[end for key in _DESCRIPTORS if (end := int(settings[key])) >= 0],
                start_new_session=True,  # Ctrl-C is this process's to handle.
            )
        except OSError as error:
            self._release()
            raise ToolError(f"cannot start {name}: {error.strerror}") from error
        finally:
            for end in their_input, their_events, their_log:
                os.close(end)

    def stop(self) -> None:
        with self.process:
            self.process.kill()
        self._release()

    def _release(self) -> None:
        for end in self.input, self.events, self.log:
            os.close(end)
        shutil.rmtree(self._scratch, ignore_errors=True)

"""Writes a user's files, each whole or not at all."""

import os
import secrets
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from spicule.errors import InputError
from spicule.userfiles.inputs import STANDARD_STREAM, blaming, shown

STANDARD_OUTPUT = (STANDARD_STREAM, "/dev/stdout")
STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT}


@dataclass(frozen=True)
class Output:
    path: str
    may_replace: bool
    secret: bool = False

    @property
    def is_stream(self) -> bool:
        """Standard output, a pipe or a device: these are written to, never replaced."""
        return self.path in STANDARD_OUTPUT or (
            os.path.exists(self.path) and not os.path.isfile(self.path)
        )

    @property
    def target(self) -> Path:
        return Path(os.path.realpath(self.path))

    @property
    def mode(self) -> int:
        return 0o600 if self.secret else 0o666

    def is_file(self, status: os.stat_result) -> bool:
        """Whether writing would replace that file, under whichever name."""
        return (
            not self.is_stream
            and os.path.exists(self.target)
            and os.path.samestat(self.target.stat(), status)
        )

    def check(self) -> None:
        """Refuses now what could not be written after the work."""
        name = shown(self.path)
        if self.path not in STANDARD_OUTPUT and (
            self.path.endswith(os.sep) or os.path.isdir(self.target)
        ):
            raise InputError(f"cannot write {name}: it names a folder")
        if self.is_stream:
            if self.secret:
                raise InputError(f"cannot write {name}: a private key goes only to a regular file")
            return
        if not os.path.isdir(self.target.parent):
            raise InputError(f"cannot write {name}: its folder does not exist")
        if not os.access(self.target.parent, os.W_OK | os.X_OK):
            raise InputError(f"cannot write {name}: its folder is not writable")
        if not self.may_replace and os.path.lexists(self.target):
            raise InputError(f"{name} already exists; --force replaces it")


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds back the signals that end a command, and raises them afterwards."""
    held: list[int] = []
    handlers = {
        number: signal.signal(number, lambda caught, _frame: held.append(caught))
        for number in STOP_SIGNALS
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for caught in held:
            signal.raise_signal(caught)


def _fill(descriptor: int, content: bytes) -> None:
    with open(descriptor, "wb", closefd=False) as file:
        file.write(content)
    os.fsync(descriptor)


def _create(path: Path, content: bytes, mode: int, undo: ExitStack) -> None:
    with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
        undo.callback(path.unlink, missing_ok=True)
        _fill(file.fileno(), content)


def _draft(output: Output, content: bytes, undo: ExitStack) -> Callable[[], object]:
    """Puts the content on the disk, and returns the step that replaces the old file with it."""
    path = output.target.with_name(f".spicule-{secrets.token_hex(8)}")
    _create(path, content, output.mode, undo)
    if not os.path.lexists(output.target):
        undo.callback(output.target.unlink, missing_ok=True)
    return lambda: path.replace(output.target)


def _nameless_draft(output: Output, content: bytes, held: ExitStack) -> Callable[[], object]:
    """The same for a secret, of which not even SIGKILL may leave a copy."""
    target = output.target
    with blaming("make a nameless file to replace", output.path):
        descriptor = os.open(target.parent, os.O_WRONLY | os.O_TMPFILE, output.mode)
    held.callback(os.close, descriptor)
    _fill(descriptor, content)

    def replace() -> None:
        target.unlink()  # A link replaces nothing.
        # Only with a src_dir_fd does Python call linkat(), which can follow this link.
        os.link(f"/proc/self/fd/{descriptor}", target, src_dir_fd=descriptor)

    return replace


def _send(output: Output, content: bytes) -> None:
    with blaming("write", output.path):
        if output.path in STANDARD_OUTPUT:
            sys.stdout.buffer.write(content)
            sys.stdout.buffer.flush()
        else:
            Path(output.path).write_bytes(content)


def write_together(contents: dict[Output, bytes]) -> None:
    """Writes small files. No old file is replaced until every other output has been written."""
    files = {output: content for output, content in contents.items() if not output.is_stream}
    for output, content in contents.items():
        if output not in files:
            _send(output, content)
    with _uninterrupted(), ExitStack() as held, ExitStack() as undo:
        replacements = {}
        for output, content in files.items():
            with blaming("write", output.path):
                if output.may_replace and not output.secret:
                    replacements[output] = _draft(output, content, undo)
                elif output.may_replace and os.path.lexists(output.target):
                    replacements[output] = _nameless_draft(output, content, held)
                else:
                    _create(output.target, content, output.mode, undo)
        # Secrets last: if a replacement fails, the old private key is still there.
        for output in sorted(replacements, key=lambda output: output.secret):
            with blaming("replace", output.path):
                replacements[output]()
        undo.pop_all()


def make_folder(folder: Path) -> None:
    with blaming("make the folder", folder):
        folder.mkdir(parents=True, exist_ok=True)


def write_folder(files: dict[Path, bytes]) -> None:
    """Writes them together, with their folders, and prints their names."""
    contents = {}
    for file, content in files.items():
        make_folder(file.parent)
        output = Output(str(file), may_replace=True)
        output.check()
        contents[output] = content
    write_together(contents)
    print(*files, sep="\n")

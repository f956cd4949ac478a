"""Progress on standard error. Spinners and bars show on a terminal and leave nothing behind."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.live import Live
    from rich.progress import Progress

_lock = threading.RLock()


def _on_terminal() -> bool:
    return sys.stderr is not None and sys.stderr.isatty()


@cache
def _display() -> "tuple[Progress, Live]":
    """One display for all tasks, so that they may nest and overlap."""
    # rich is slow to import, and a cached build or a script's command shows nothing.
    from rich.console import Console
    from rich.live import Live
    from rich.progress import (
        BarColumn,
        Progress,
        SpinnerColumn,
        TaskProgressColumn,
        TextColumn,
        TimeElapsedColumn,
    )

    console = Console(stderr=True)
    tasks = Progress(
        SpinnerColumn(),
        TextColumn("{task.description}", markup=False),
        BarColumn(bar_width=20),
        TaskProgressColumn(),
        TimeElapsedColumn(),
        console=console,
    )
    return tasks, Live(tasks, console=console, transient=True, redirect_stdout=False)


@contextmanager
def bar(text: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Yields `advance(n)`, which counts n of the `total` units as done."""
    if not _on_terminal():
        yield lambda _: None
        return
    with _lock:
        tasks, live = _display()
        task = tasks.add_task(text, total=total)
        live.start()
    try:
        yield partial(tasks.advance, task)
    finally:
        with _lock:
            tasks.remove_task(task)
            if not tasks.task_ids:
                live.stop()


@contextmanager
def step(text: str) -> Iterator[None]:
    """Shows that work of unknown length is going on."""
    with bar(text, None):
        yield


def say(text: str) -> None:
    """Prints a line that stays, in a log as on a terminal."""
    print(f"spicule: {text}", file=sys.stderr, flush=True)


@contextmanager
def paused() -> Iterator[None]:
    """Leaves the terminal to a program that shows its own progress or asks for a password."""
    if not _on_terminal():
        yield
        return
    with _lock:
        tasks, live = _display()
        live.stop()
    try:
        yield
    finally:
        with _lock:
            if tasks.task_ids:
                live.start()

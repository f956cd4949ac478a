"""Runs jobs in processes, so that each can stop its tool when the command is stopped."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from spicule import progress

Job = TypeVar("Job")
Result = TypeVar("Result")


def _stop_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)


def _become_worker() -> None:
    os.setpgid(0, 0)  # The group holds what its tools start in turn, and gets no Ctrl-C.
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # The command alone shows progress.


def _until_stopped(work: Callable[[], Result]) -> Result:
    try:
        return work()
    except SystemExit:  # The executor would go on to the next job.
        os.killpg(0, signal.SIGKILL)
        raise


@contextmanager
def _started(jobs: Sequence[Callable[[], Result]]) -> Iterator[list[Future[Result]]]:
    """Being forked, the workers unwind on SIGTERM as the command does."""
    workers = max(1, min(len(jobs), len(os.sched_getaffinity(0))))
    with ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _become_worker) as pool:
        try:
            yield [pool.submit(_until_stopped, job) for job in jobs]
        except BaseException:
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise


def in_parallel(activity: str, work: Callable[[Job], Result], jobs: Sequence[Job]) -> list[Result]:
    """The first failure stops all."""
    with (
        _started([partial(work, job) for job in jobs]) as futures,
        progress.bar(activity, len(jobs)) as advance,
    ):
        for future in as_completed(futures):
            future.result()
            advance(1)
    return [future.result() for future in futures]


def each_in_parallel(
    activity: str, jobs: Sequence[tuple[str, Callable[[], Result]]]
) -> list[Result | BaseException]:
    """For each named job, its result or its failure. A log gets a line as each one ends."""
    with (
        _started([work for _, work in jobs]) as futures,
        progress.bar(activity, len(jobs)) as advance,
    ):
        names = {future: name for future, (name, _) in zip(futures, jobs, strict=True)}
        for count, future in enumerate(as_completed(futures), 1):
            advance(1)
            if not sys.stderr.isatty():
                progress.say(f"{activity.lower()}, {count} of {len(jobs)}: {names[future]}")
    return [future.exception() or future.result() for future in futures]

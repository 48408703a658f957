"""Ordered chunks of work on threads, processes, a Dask cluster or any other `Executor`."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from gridfold.algebra.chunks import chunked, ordered, width_of
from gridfold.errors import InputError

if TYPE_CHECKING:
    from concurrent.futures import Executor

__all__ = ["checkpoint", "chunked", "cores", "ordered", "width_of", "workers"]

MAX_JOBS = 1024


class _ThisThread(threading.local):
    abandoned: threading.Event | None = None


_this_thread = _ThisThread()


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def checkpoint() -> None:
    """End a long task here if its `workers` block was left, as it is on Ctrl-C."""
    abandoned = _this_thread.abandoned
    if abandoned is not None and abandoned.is_set():
        raise KeyboardInterrupt


@contextmanager
def workers(
    jobs: int | None = None,
    executor: Executor | None = None,
    *,
    scheduler: str | None = None,
    processes: bool = False,
) -> Iterator[Executor | None]:
    """Where `ordered` should run: the caller's executor, a cluster, a pool, or here (None).

    Threads suit kernel calls, which release the GIL; Python work needs `processes`.
    """
    if jobs is not None and not 1 <= jobs <= MAX_JOBS:
        raise InputError(f"jobs must be from 1 to {MAX_JOBS}, not {jobs}")
    jobs = jobs or cores()
    if executor is not None:
        yield executor
    elif scheduler is not None:
        from gridfold.cluster import connect

        with connect(scheduler) as pool:
            yield pool
    elif jobs == 1:
        yield None
    else:
        with (_processes if processes else _threads)(jobs) as pool:
            yield pool


@contextmanager
def _threads(jobs: int) -> Iterator[Executor]:
    from concurrent.futures import ThreadPoolExecutor

    abandoned = threading.Event()
    pool = ThreadPoolExecutor(
        jobs, initializer=lambda: setattr(_this_thread, "abandoned", abandoned)
    )
    try:
        yield pool
    finally:
        abandoned.set()
        pool.shutdown(cancel_futures=True)


@contextmanager
def _processes(jobs: int) -> Iterator[Executor]:
    # loky, unlike multiprocessing, does not run the caller's script again in each worker.
    from loky import ProcessPoolExecutor

    class Pool(ProcessPoolExecutor):  # type: ignore[misc]
        def submit(self, *task: Any, **options: Any) -> Any:
            future = super().submit(*task, **options)
            future.cancel = lambda: False  # killing the workers would trip over a cancelled task
            return future

    pool = Pool(jobs, initializer=_leave_interrupts_to_the_parent)
    try:
        yield pool
    finally:
        pool.shutdown(kill_workers=True)


def _leave_interrupts_to_the_parent() -> None:
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)

"""Processes that can be ended at any moment, so that no request can hold up the server."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

R = TypeVar("R")


class Workers:
    """At most so many processes, each started when it is first needed and then kept."""

    def __init__(self, most: int) -> None:
        self._turns = asyncio.Semaphore(most)
        self._idle: list[_Worker] = []

    def warm_up(self) -> None:
        """Have a process ready for the next task."""
        if not self._idle:
            self._idle.append(_Worker())

    async def run(self, work: Callable[..., R], *arguments: object) -> R:
        """The result of a call, or its exception. Cancelling this ends the process."""
        async with self._turns:
            self.warm_up()
            worker = self._idle.pop()
            try:
                succeeded, outcome = await asyncio.to_thread(worker.call, work, arguments)
            except BaseException:
                worker.end()
                self.warm_up()
                raise
            self._idle.append(worker)
        if not succeeded:
            raise outcome
        return cast("R", outcome)


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()

    def call(self, work: Callable[..., object], arguments: tuple[object, ...]) -> tuple[bool, Any]:
        try:
            self._pipe.send((work, arguments))
            return cast("tuple[bool, Any]", self._pipe.recv())
        except (EOFError, OSError) as error:
            raise ChildProcessError("the worker's process ended") from error

    def end(self) -> None:
        self._process.kill()


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            work, arguments = pipe.recv()
            try:
                outcome = True, work(*arguments)
            except Exception as error:
                outcome = False, error
            pipe.send(outcome)


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)

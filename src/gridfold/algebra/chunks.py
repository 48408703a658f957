"""Cutting a stream into chunks, and working on them elsewhere without losing their order."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

A = TypeVar("A")
B = TypeVar("B")


def chunked(items: Iterable[A], size: int) -> Iterator[list[A]]:
    """Lists of `size` items, the last perhaps shorter. An error comes after the items before it.

    >>> list(chunked("abcde", 2))
    [['a', 'b'], ['c', 'd'], ['e']]
    """
    if size < 1:
        raise ValueError(f"a chunk holds at least one item, not {size}")
    chunk: list[A] = []
    try:
        for item in items:
            chunk.append(item)
            if len(chunk) == size:
                yield chunk
                chunk = []
    except Exception:
        if chunk:
            yield chunk
        raise
    if chunk:
        yield chunk


def width_of(executor: Executor) -> int:
    """How many tasks an executor runs at once, as far as can be told."""
    # Pools have no public way to tell their size; the standard ones and most others have this.
    return getattr(executor, "_max_workers", None) or os.cpu_count() or 1


def ordered(
    work: Callable[[A], B],
    chunks: Iterable[A],
    executor: Executor | None = None,
    in_flight: int | None = None,
) -> Iterator[B]:
    """`map(work, chunks)` on an executor, reading at most `in_flight` chunks ahead.

    As with `map`, an error in reading `chunks` comes after the results that precede it.
    """
    if executor is None:
        yield from map(work, chunks)
        return
    in_flight = in_flight or 2 * width_of(executor) + 2
    pending: deque[Future[B]] = deque()
    stream = iter(chunks)
    unreadable: Exception | None = None
    try:
        while True:
            try:
                chunk = next(stream)
            except StopIteration:
                break
            except Exception as error:
                unreadable = error
                break
            pending.append(executor.submit(work, chunk))
            while pending and (len(pending) >= in_flight or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
        if unreadable is not None:
            raise unreadable
    finally:
        for future in pending:
            future.cancel()

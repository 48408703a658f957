"""`Fold`: a summary of a stream that takes one pass and can be merged from chunks."""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import partial, reduce
from typing import TYPE_CHECKING, Any, Generic, TypeVar, TypeVarTuple, overload

from gridfold.algebra.chunks import chunked, ordered

if TYPE_CHECKING:
    from concurrent.futures import Executor

A = TypeVar("A")
R = TypeVar("R")
R2 = TypeVar("R2")
Rs = TypeVarTuple("Rs")
Key = TypeVar("Key", bound=Hashable)
Number = TypeVar("Number", bound=complex)
Parts = tuple["Fold[Any, Any]", ...]


def _unchanged(state: Any) -> Any:
    return state


@dataclass(frozen=True)
class Fold(Generic[A, R]):
    """Summarises `A`s as an `R`, through a state that is the fold's own business.

    `start()` makes a fresh state, so `step` and `merge` may change their first argument.
    Law: the state of `xs + ys` is the `merge` of the state of `xs` and the state of `ys`.

    >>> mean = (Fold.total(float) & Fold.count()).map(lambda both: both[0] / both[1])
    >>> mean.run([1, 2, 6])
    3.0
    """

    start: Callable[[], Any]
    step: Callable[[Any, A], Any]
    merge: Callable[[Any, Any], Any]
    finish: Callable[[Any], R] = _unchanged

    def run(
        self, items: Iterable[A], executor: Executor | None = None, chunk_size: int = 4096
    ) -> R:
        """The summary of `items`; an executor takes them in chunks, with the same result."""
        if executor is None:
            return self.finish(self._state_of(items))
        states = ordered(self._state_of, chunked(items, chunk_size), executor)
        return self.finish(reduce(self.merge, states, self.start()))

    def _state_of(self, items: Iterable[A]) -> Any:
        return reduce(self.step, items, self.start())

    def map(self, function: Callable[[R], R2]) -> Fold[A, R2]:
        """The same fold, with `function` applied to its result."""
        return Fold(self.start, self.step, self.merge, partial(_after, self.finish, function))

    def premap(self, function: Callable[[R2], A]) -> Fold[R2, R]:
        """The same fold, with `function` applied to each item first."""
        return Fold(self.start, partial(_before, self.step, function), self.merge, self.finish)

    @overload
    def __and__(self, other: Folds[A, tuple[*Rs]]) -> Folds[A, tuple[R, *Rs]]: ...
    @overload
    def __and__(self, other: Fold[A, R2]) -> Folds[A, tuple[R, R2]]: ...
    def __and__(self, other: Fold[A, Any]) -> Folds[A, Any]:
        """Both summaries in one pass. Like products of `Func`s, these stay flat."""
        if not isinstance(other, Fold):
            return NotImplemented
        parts = (*_factors(self), *_factors(other))
        return Folds(
            partial(_start_all, parts),
            partial(_step_all, parts),
            partial(_merge_all, parts),
            partial(_finish_all, parts),
            parts,
        )

    @staticmethod
    def count() -> Fold[Any, int]:
        """How many items there are."""
        return Fold(int, _one_more, operator.add)

    @staticmethod
    def total(amount: Callable[[R2], Number]) -> Fold[R2, Number]:
        """The sum of `amount(item)`."""
        return Fold(int, partial(_before, operator.add, amount), operator.add)

    @staticmethod
    def tally(key: Callable[[R2], Key]) -> Fold[R2, Counter[Key]]:
        """How often each `key(item)` occurs."""
        return Fold(Counter, partial(_before, _count_key, key), operator.iadd)


@dataclass(frozen=True)
class Folds(Fold[A, R]):
    """Folds side by side."""

    parts: Parts = ()

    if TYPE_CHECKING:

        @overload  # type: ignore[override]
        def __and__(self, other: Folds[A, Any]) -> Folds[A, Any]: ...
        @overload
        def __and__(self: Folds[A, tuple[*Rs]], other: Fold[A, R2]) -> Folds[A, tuple[*Rs, R2]]: ...
        def __and__(self, other: Fold[A, Any]) -> Folds[A, Any]: ...


# Named functions, not closures, so that a fold can be sent to another process.
def _factors(fold: Fold[Any, Any]) -> Parts:
    return fold.parts if isinstance(fold, Folds) else (fold,)


def _start_all(parts: Parts) -> list[Any]:
    return [part.start() for part in parts]


def _step_all(parts: Parts, states: list[Any], item: object) -> list[Any]:
    return [part.step(state, item) for part, state in zip(parts, states, strict=True)]


def _merge_all(parts: Parts, left: list[Any], right: list[Any]) -> list[Any]:
    return [part.merge(a, b) for part, a, b in zip(parts, left, right, strict=True)]


def _finish_all(parts: Parts, states: list[Any]) -> tuple[Any, ...]:
    return tuple(part.finish(state) for part, state in zip(parts, states, strict=True))


def _after(finish: Callable[[Any], R], function: Callable[[R], R2], state: object) -> R2:
    return function(finish(state))


def _before(step: Callable[[R, Any], R], function: Callable[[A], object], state: R, item: A) -> R:
    return step(state, function(item))


def _one_more(count: int, _item: object) -> int:
    return count + 1


def _count_key(counts: Counter[Key], key: Key) -> Counter[Key]:
    counts[key] += 1
    return counts

"""Turning a plain function into a `Func`, by saying what its results mean."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial, reduce
from itertools import chain
from typing import Generic, TypeVar

from gridfold.algebra.applicatives import Lists, Monoidal, Options, State, States
from gridfold.algebra.func import Choices, Func, Machine, Option

A = TypeVar("A")
B = TypeVar("B")
M = TypeVar("M")
S = TypeVar("S")
Number = TypeVar("Number", bound=complex)


def monoid(function: Callable[[A], M], empty: M, combine: Callable[[M, M], M]) -> Func[A, M, M]:
    """Results are combined. `combine` must be associative, with `empty` as its identity.

    >>> monoid(lambda digit: 1 << digit, 0, int.__or__).traverse([0, 2, 2])
    5
    """
    return Func(Monoidal(_Reduce(empty, combine)), function)


def summing(function: Callable[[A], Number]) -> Func[A, Number, Number]:
    """Results are added. Floats may round otherwise when they are added in chunks.

    >>> summing(len).traverse(["ab", "c"])
    3
    """
    return Func(Monoidal(sum), function)


def joining(function: Callable[[A], str]) -> Func[A, str, str]:
    """Results are strings, and are joined.

    >>> joining(lambda x: f"{x}!").traverse([1, 2])
    '1!2!'
    """
    return Func(Monoidal(_join), function)


def collecting(function: Callable[[A], Iterable[B]]) -> Func[A, list[B], list[B]]:
    """Results are lists, and are laid end to end.

    >>> collecting(range).traverse([1, 3])
    [0, 0, 1, 2]
    """
    return Func(Monoidal(_chain), partial(_listed, function))


def choices(function: Callable[[A], Iterable[B]]) -> Choices[A, B]:
    """Results are alternatives; a traversal gives every way to choose.

    >>> choices(lambda x: [x, -x]).traverse([1, 2])
    [[1, 2], [1, -2], [-1, 2], [-1, -2]]
    """
    return Choices(Lists(), partial(_listed, function))


def option(function: Callable[[A], B | None]) -> Option[A, B]:
    """A result of None means absent, and makes the whole traversal None.

    >>> price = option({"tea": 2, "bun": 3}.get)
    >>> price.traverse(["tea", "bun"]), price.traverse(["tea", "jam"])
    ([2, 3], None)
    """
    return Option(Options(), function)


def machine(step: Callable[[A, S], tuple[B, S]]) -> Machine[A, S, B]:
    """`step(item, state)` gives a value and the next state; a traversal threads the state.

    >>> machine(lambda word, n: (f"{n}. {word}", n + 1)).traverse(["cut", "fold"]).run(1)
    (['1. cut', '2. fold'], 3)
    """
    return Machine(States(), partial(_waiting, step))


@dataclass(frozen=True)
class _Reduce(Generic[M]):
    empty: M
    combine: Callable[[M, M], M]

    def __call__(self, values: Iterable[M]) -> M:
        return reduce(self.combine, values, self.empty)


def _join(strings: Iterable[str]) -> str:
    return "".join(strings)


def _chain(lists: Iterable[list[B]]) -> list[B]:
    return list(chain.from_iterable(lists))


def _listed(function: Callable[[A], Iterable[B]], item: A) -> list[B]:
    return list(function(item))


def _waiting(step: Callable[[A, S], tuple[B, S]], item: A) -> State[S, B]:
    return State(partial(step, item))

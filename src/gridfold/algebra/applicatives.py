"""Applicatives: ways to run many effects as one.

Python cannot name "F of B" for an unknown F, so effects are `Any` in this file alone.
`Func` gives callers the precise types.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

B = TypeVar("B")
M = TypeVar("M")
S = TypeVar("S")


class Applicative(Protocol):
    """Two methods make an applicative; `pure(x)` is `map(lambda _: x, sequence([]))`.

    Laws: `map` keeps identity and composition; `sequence([e])` is `map(lambda x: [x], e)`;
    and sequencing in groups, then joining the groups, is the same as sequencing at once.
    """

    def map(self, function: Callable[[Any], Any], effect: Any, /) -> Any:
        """Change the value inside an effect."""

    def sequence(self, effects: Iterable[Any], /) -> Any:
        """One effect that holds the list of all the values."""


@dataclass(frozen=True)
class Monoidal(Generic[M]):
    """A monoid as an applicative: effects are combined, and there is no value inside."""

    combine_all: Callable[[Iterable[M]], M]

    def map(self, function: Callable[[Any], Any], effect: M, /) -> M:
        return effect

    def sequence(self, effects: Iterable[M], /) -> M:
        return self.combine_all(effects)


@dataclass(frozen=True)
class Lists:
    """Every way to take one value from each list."""

    def map(self, function: Callable[[Any], B], effect: list[Any], /) -> list[B]:
        return [function(value) for value in effect]

    def sequence(self, effects: Iterable[list[B]], /) -> list[list[B]]:
        return [list(choice) for choice in itertools.product(*effects)]


@dataclass(frozen=True)
class Options:
    """All the values, or None if any is None."""

    def map(self, function: Callable[[Any], B], effect: object, /) -> B | None:
        return None if effect is None else function(effect)

    def sequence(self, effects: Iterable[B | None], /) -> list[B] | None:
        values = []
        for effect in effects:
            if effect is None:
                return None
            values.append(effect)
        return values


@dataclass(frozen=True)
class State(Generic[S, B]):
    """A computation that waits for a state: `run(state)` gives a value and the next state.

    >>> State(lambda n: (f"ticket {n}", n + 1)).run(7)
    ('ticket 7', 8)
    """

    run: Callable[[S], tuple[B, S]]

    def value(self, start: S) -> B:
        """The value alone."""
        return self.run(start)[0]

    def state(self, start: S) -> S:
        """The final state alone."""
        return self.run(start)[1]


@dataclass(frozen=True)
class States:
    """One state, handed from each computation to the next."""

    # Partials of named functions, unlike closures, can be sent to another process.
    def map(self, function: Callable[[Any], B], effect: State[S, Any], /) -> State[S, B]:
        return State(partial(_run_then, effect, function))

    def sequence(self, effects: Iterable[State[S, B]], /) -> State[S, list[B]]:
        return State(partial(_run_in_turn, tuple(effects)))


def _run_then(effect: State[S, M], function: Callable[[M], B], state: S) -> tuple[B, S]:
    value, state = effect.run(state)
    return function(value), state


def _run_in_turn(effects: Iterable[State[S, B]], state: S) -> tuple[list[B], S]:
    values = []
    for effect in effects:
        value, state = effect.run(state)
        values.append(value)
    return values, state


@dataclass(frozen=True)
class SideBySide:
    """The product: a tuple of effects that never see each other."""

    parts: tuple[Applicative, ...]

    def map(self, function: Callable[[Any], Any], effect: tuple[Any, ...], /) -> tuple[Any, ...]:
        return tuple(part.map(function, own) for part, own in zip(self.parts, effect, strict=True))

    def sequence(self, effects: Iterable[tuple[Any, ...]], /) -> tuple[Any, ...]:
        rows = list(effects)
        return tuple(part.sequence([row[i] for row in rows]) for i, part in enumerate(self.parts))


@dataclass(frozen=True)
class Nested:
    """The composition: an inner effect inside an outer one."""

    outer: Applicative
    inner: Applicative

    def map(self, function: Callable[[Any], Any], effect: Any, /) -> Any:
        return self.outer.map(partial(self.inner.map, function), effect)

    def sequence(self, effects: Iterable[Any], /) -> Any:
        return self.outer.map(self.inner.sequence, self.outer.sequence(effects))

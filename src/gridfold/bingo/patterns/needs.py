"""A pattern as data, and the one way to evaluate it.

A `Need` says "at least so many of these", where each part is a square or another need. What
that *means* is left to a `Reading`: two monoids, one for "all" and one for "any".
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import Any, Generic, TypeVar

from gridfold.algebra import Func, monoid

T = TypeVar("T")


@dataclass(frozen=True)
class Reading(Generic[T]):
    """How to combine values: `both` with `always` is a monoid, and so is `either` with `never`."""

    always: T
    both: Callable[[T, T], T]
    never: T
    either: Callable[[T, T], T]

    def at_least(self, count: int, value: Callable[[Any], T], parts: Iterable[Any]) -> T:
        """`count` of the parts, from a third monoid: lists whose item k means "k of them"."""
        tallies: Func[Any, list[T], list[T]] = monoid(
            lambda part: [self.always, value(part)], [self.always], partial(self._pool, count)
        )
        return tallies.traverse(parts)[count]

    def _pool(self, count: int, left: list[T], right: list[T]) -> list[T]:
        """Any k of two groups is i of one and k − i of the other."""
        pooled = [self.never] * min(count + 1, len(left) + len(right) - 1)
        for j, from_right in enumerate(right):
            for i, from_left in enumerate(left[: len(pooled) - j]):
                pooled[i + j] = self.either(pooled[i + j], self.both(from_left, from_right))
        return pooled


# Over booleans, or arrays of them.
MARKS: Reading[Any] = Reading(True, operator.and_, False, operator.or_)
_SQUARES = Reading(frozenset[int](), operator.or_, frozenset[int](), operator.or_)


@dataclass(frozen=True)
class Need:
    """At least `count` of `parts`.

    >>> top_or_left = some([every([0, 1]), every([0, 2])])
    >>> top_or_left.read(MARKS, [True, False, True, False].__getitem__)
    True
    >>> top_or_left.read(Reading(0, max, 99, min), [3, 9, 5, 1].__getitem__)
    5
    """

    count: int
    parts: tuple[Need | int, ...]

    def read(self, reading: Reading[T], square: Callable[[int], T]) -> T:
        """The value of the whole, given the value of each square."""

        def value(part: Need | int) -> T:
            return part.read(reading, square) if isinstance(part, Need) else square(part)

        if self.count == len(self.parts):
            return monoid(value, reading.always, reading.both).traverse(self.parts)
        if self.count == 1:
            return monoid(value, reading.never, reading.either).traverse(self.parts)
        return reading.at_least(self.count, value, self.parts)

    @property
    def squares(self) -> frozenset[int]:
        """Every square that can help."""
        return self.read(_SQUARES, lambda square: frozenset([square]))

    @property
    def size(self) -> int:
        """How many times a square is mentioned."""
        return sum(part.size if isinstance(part, Need) else 1 for part in self.parts)

    def moved(self, where: Callable[[int], int]) -> Need:
        """The same need of other squares."""
        parts = (p.moved(where) if isinstance(p, Need) else where(p) for p in self.parts)
        return Need(self.count, _each_once(parts))

    def ways(self) -> Iterator[frozenset[int]]:
        """Sets of squares that meet the need; lazily, for there may be millions."""
        for chosen in combinations(self.parts, self.count):
            yield from _ways_of_all(chosen)


def every(parts: Iterable[Need | int]) -> Need:
    """All of the parts."""
    distinct = _each_once(parts)
    return Need(len(distinct), distinct)


def some(parts: Iterable[Need]) -> Need:
    """Any of the parts. Choices stay flat, so that "two of them" counts each way once."""
    return Need(1, _each_once(way for p in parts for way in (p.parts if p.count == 1 else [p])))


def _each_once(parts: Iterable[Need | int]) -> tuple[Need | int, ...]:
    """In a fixed order, so that needs of the same parts are equal."""
    return tuple(sorted(set(parts), key=_order))


def _order(part: Need | int) -> tuple[Any, ...]:
    return (part.count, *map(_order, part.parts)) if isinstance(part, Need) else (0, part)


def _ways_of_all(parts: tuple[Need | int, ...]) -> Iterator[frozenset[int]]:
    if len(parts) > 1:
        half = len(parts) // 2
        for way in _ways_of_all(parts[:half]):
            yield from (way | rest for rest in _ways_of_all(parts[half:]))
    elif isinstance(parts[0], Need):
        yield from parts[0].ways()
    else:
        yield frozenset([parts[0]])

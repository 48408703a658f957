"""`Pattern`, and the ways to combine patterns."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from gridfold.bingo.card import Ball, Card, Place, Shape, places_of
from gridfold.bingo.patterns.needs import MARKS, Need, Reading, every, some
from gridfold.errors import InputError

MAX_ROTATED_SQUARES = 20_000

# A win as its turn and the squares that make it.
_Win = tuple[float, frozenset[int]]
_EARLIEST: Reading[_Win] = Reading(
    (0, frozenset()),
    lambda a, b: (max(a[0], b[0]), a[1] | b[1]),
    (math.inf, frozenset()),
    lambda a, b: b if b[0] < a[0] else a,
)


@dataclass(frozen=True)
class Pattern:
    """What wins, on any shape of card that it fits. `bingo.pattern` reads `name` back.

    >>> from gridfold.bingo import pattern
    >>> (pattern("corners") | pattern("x")) & pattern("line")
    pattern('(corners | x) & line')
    """

    name: str
    lower: Callable[[Shape], Need] = field(compare=False)

    def __repr__(self) -> str:
        return f"pattern({self.name!r})"

    def __str__(self) -> str:
        return self.name

    def __and__(self, other: Pattern) -> Pattern:
        """Both at once; they may share squares."""
        if not isinstance(other, Pattern):
            return NotImplemented
        parts = (*self._operands("&"), *other._operands("&"))
        return Pattern(" & ".join(part._bracketed("|") for part in parts), _Joined("&", parts))

    def __or__(self, other: Pattern) -> Pattern:
        """Whichever comes first."""
        if not isinstance(other, Pattern):
            return NotImplemented
        parts = (*self._operands("|"), *other._operands("|"))
        return Pattern(" | ".join(part.name for part in parts), _Joined("|", parts))

    def rotations(self) -> Pattern:
        """This pattern turned any way that fits the card: "crazy", as callers say."""
        return Pattern(f"crazy {self._bracketed('&|')}", partial(_rotations, self))

    def winning_places(self, card: Card, calls: Iterable[Ball]) -> frozenset[Place]:
        """The (row, column) indexes in `card.rows` that first made the pattern; none if no win."""
        turns: dict[Ball | None, float] = {None: 0}
        for turn, ball in enumerate(calls, 1):
            turns.setdefault(ball, turn)
        balls, places = card.squares, places_of(card)
        won_on, squares = lowered(self, card.shape).read(
            _EARLIEST, lambda square: (turns.get(balls[square], math.inf), frozenset([square]))
        )
        return frozenset(places[square] for square in squares if won_on < math.inf)

    def _operands(self, symbol: str) -> tuple[Pattern, ...]:
        joined = self.lower
        return joined.parts if isinstance(joined, _Joined) and joined.symbol == symbol else (self,)

    def _bracketed(self, symbols: str) -> str:
        loose = isinstance(self.lower, _Joined) and self.lower.symbol in symbols
        return f"({self})" if loose else self.name


def lowered(pattern: Pattern, shape: Shape) -> Need:
    """What a card of this shape needs to win."""
    try:
        need = pattern.lower(shape)
    except InputError as error:
        raise InputError(f"{pattern} does not fit a {shape} card: {error.cause}") from None
    if need.read(MARKS, shape.free.__contains__):
        raise InputError(f"{pattern} wins on a {shape} card before any call")
    return need


@dataclass(frozen=True)
class _Joined:
    """Keeps its operands, so that a long chain of `&` or `|` stays flat."""

    symbol: str
    parts: tuple[Pattern, ...]

    def __call__(self, shape: Shape) -> Need:
        needs = [part.lower(shape) for part in self.parts]
        return every(needs) if self.symbol == "&" else some(needs)


def so_many_of(count: int, patterns: tuple[Pattern, ...]) -> Pattern:
    """What `any_of` gives, once its patterns are read."""
    if count < 1 or not patterns:
        raise InputError(f"'{count} of' needs a count of 1 or more, and a pattern")
    listed = ", ".join(part.name for part in patterns)
    name = patterns[0]._bracketed("&|") if len(patterns) == 1 else f"({listed})"
    return Pattern(f"{count} of {name}", partial(_any_of, count, patterns))


def at_least(count: int, parts: tuple[Need | int, ...]) -> Need:
    """A need that can be met."""
    if count > len(parts):
        raise InputError(f"it needs {count} of only {len(parts)}")
    return Need(count, parts)


# Named functions, not closures, so that a pattern can be sent to another process.
def _any_of(count: int, patterns: tuple[Pattern, ...], shape: Shape) -> Need:
    needs = tuple(part.lower(shape) for part in patterns)
    return at_least(count, needs[0].parts if len(needs) == 1 else needs)


def _rotations(pattern: Pattern, shape: Shape) -> Need:
    need = pattern.lower(shape)
    if need.size > MAX_ROTATED_SQUARES:
        raise InputError(f"it turns more than {MAX_ROTATED_SQUARES:,} squares")
    turned = [need, need.moved(shape.squares[::-1].__getitem__)]
    if shape.height == shape.width:
        quarter = [square for column in shape.columns for square in reversed(column)]
        turned += [half.moved(quarter.__getitem__) for half in turned]
    return some(turned)

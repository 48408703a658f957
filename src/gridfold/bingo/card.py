"""A card, and its shape: all that a pattern needs to know about it."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from numbers import Integral
from typing import Any

from gridfold.errors import InputError

Ball = int | str
Place = tuple[int, int]
Marks = tuple[tuple[bool, ...], ...]


@dataclass(frozen=True)
class Shape:
    """A grid of squares, numbered row by row from 0.

    A 90-ball `ticket` is played as three rows of five: its gaps are not squares.
    """

    height: int
    width: int
    free: frozenset[int] = frozenset()
    ticket: bool = False

    def __str__(self) -> str:
        return f"{self.height}×{self.width}"

    @property
    def squares(self) -> range:
        return range(self.height * self.width)

    @property
    def numbered(self) -> tuple[int, ...]:
        """The squares that hold a ball."""
        return tuple(square for square in self.squares if square not in self.free)

    @property
    def rows(self) -> list[range]:
        return [self.squares[top : top + self.width] for top in self.squares[:: self.width]]

    @property
    def columns(self) -> list[range]:
        return [self.squares[left :: self.width] for left in range(self.width)]


@dataclass(frozen=True, slots=True)
class Card:
    """Rows of numbers or words. None is a free square, or on a `ticket` a gap.

    >>> Card.of([[1, 2], [None, 4]]).marks({2})
    ((False, True), (True, False))
    """

    rows: tuple[tuple[Ball | None, ...], ...]
    serial: int | None = None
    ticket: bool = False

    @staticmethod
    def of(rows: Card | Iterable[Iterable[Ball | None]]) -> Card:
        """A card from lists, an array or any other rows."""
        if isinstance(rows, Card):
            return rows
        return Card(tuple(tuple(map(_square, _items(row))) for row in _items(rows)))

    @property
    def squares(self) -> list[Ball | None]:
        """What each square of the shape holds."""
        return [ball for row in self.rows for ball in row if ball is not None or not self.ticket]

    @property
    def shape(self) -> Shape:
        widths = {len(row) - (row.count(None) if self.ticket else 0) for row in self.rows}
        if len(widths) != 1 or 0 in widths:
            raise InputError("a card needs rows of one length, with at least one square")
        free = frozenset(square for square, ball in enumerate(self.squares) if ball is None)
        return Shape(len(self.rows), widths.pop(), free, self.ticket)

    def marks(self, called: Container[Ball]) -> Marks:
        """Which places are marked, row by row. A free square always is."""
        return tuple(
            tuple(not self.ticket if ball is None else ball in called for ball in row)
            for row in self.rows
        )


def places_of(card: Card) -> list[Place]:
    """Where in its `rows` each of a card's `squares` stands."""
    return [
        (r, c)
        for r, row in enumerate(card.rows)
        for c, ball in enumerate(row)
        if ball is not None or not card.ticket
    ]


def as_balls(calls: Iterable[object]) -> Iterator[Ball]:
    """Calls, each checked as it is read."""
    if isinstance(calls, str):
        raise InputError("give the calls as a list; `bingo.parse` reads a game from text")
    return map(_ball, calls)


def _ball(value: object) -> Ball:
    """A plain `int` or `str`, from NumPy's kinds too."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, int | Integral):
        return int(value)
    raise InputError(f"a ball is a whole number or a word, not {value!r}")


def _square(value: object) -> Ball | None:
    return None if value is None else _ball(value)


def _items(value: Any) -> Iterable[Any]:
    if isinstance(value, str) or not isinstance(value, Iterable):
        raise InputError("a card is a list of rows, each a list of numbers or words")
    return value

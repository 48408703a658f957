"""The kinds of bingo: which balls there are, and where on a card each may stand."""

from __future__ import annotations

import re
import unicodedata
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from gridfold.bingo import patterns
from gridfold.bingo.card import Ball, Shape
from gridfold.bingo.patterns import Pattern, lowered
from gridfold.errors import InputError, InputWarning

MAX_WORDS = 10_000
MAX_WORD_LENGTH = 200
MAX_SIDE = 12


@dataclass(frozen=True)
class Pool:
    """Balls, and the squares that are filled from them."""

    balls: tuple[Ball, ...]
    squares: tuple[int, ...]


@dataclass(frozen=True)
class Game:
    """A kind of bingo. `prizes` names its usual patterns, in the order they are played for.

    `columns` lists the balls of each printed column; it is empty if any ball may stand anywhere.
    """

    name: str
    shape: Shape = field(repr=False)
    balls: tuple[Ball, ...] = field(repr=False)
    columns: tuple[tuple[Ball, ...], ...] = field(default=(), repr=False)
    letters: str = field(default="", repr=False)
    prizes: tuple[str, ...] = field(default=("line",), repr=False)

    def __str__(self) -> str:
        return f"{self.name}-ball" if self.columns else "word"

    def balls_for(self, pattern: Pattern | str) -> tuple[Ball, ...]:
        """The balls left once the columns that a pattern does not use are skipped.

        >>> game(30).balls_for("X../X../X..")
        (1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
        """
        return tuple(ball for pool in pools_for(self, pattern) for ball in pool.balls)

    def label(self, ball: Ball) -> str:
        """A ball as it is called.

        >>> game(75).label(52), game(90).label(52)
        ('G 52', '52')
        """
        for letter, balls in zip(self.letters, self.columns, strict=False):
            if ball in balls:
                return f"{letter} {ball}"
        return str(ball)

    def ball(self, typed: str) -> Ball:
        """The ball that someone means, in any case, with or without its letter.

        >>> game(75).ball("g-52"), game(75).ball("07")
        (52, 7)
        """
        key = _key(typed)
        if self.columns:
            key = re.sub(r"^([a-z]?)(?:(?<=[a-z])[ -]+)?0*", r"\1", key)
        if key not in self._spellings:
            raise InputError(f"{typed.strip()!r} is not a ball of this {self} game")
        return self._spellings[key]

    @cached_property
    def _spellings(self) -> dict[str, Ball]:
        spellings = {_key(str(ball)): ball for ball in self.balls}
        for letter, balls in zip(self.letters.lower(), self.columns, strict=False):
            spellings |= {f"{letter}{ball}": ball for ball in balls}
        return spellings


def pools_of(game: Game) -> tuple[Pool, ...]:
    """What fills each square. A ticket's squares belong to no fixed column."""
    if game.shape.ticket or not game.columns:
        return (Pool(game.balls, game.shape.numbered),)
    return tuple(
        Pool(balls, tuple(square for square in squares if square not in game.shape.free))
        for balls, squares in zip(game.columns, game.shape.columns, strict=True)
    )


def pools_for(game: Game, pattern: Pattern | str) -> tuple[Pool, ...]:
    """The pools that can help towards a pattern."""
    used = lowered(patterns.pattern(pattern), game.shape).squares
    return tuple(pool for pool in pools_of(game) if used.intersection(pool.squares))


def _numbered(shape: Shape, starts: Iterable[int], letters: str, *prizes: str) -> Game:
    columns = tuple(tuple(range(start, stop)) for start, stop in pairwise(starts))
    balls = tuple(ball for column in columns for ball in column)
    return Game(str(len(balls)), shape, balls, columns, letters, prizes)


_TICKET = Shape(3, 5, ticket=True)
GAMES = {
    each.name: each
    for each in [
        _numbered(Shape(5, 5, frozenset([12])), range(1, 77, 15), "BINGO", "line"),
        _numbered(_TICKET, [1, *range(10, 81, 10), 91], "", "one-line", "two-lines", "full-house"),
        _numbered(Shape(4, 4), range(1, 82, 20), "", "line"),
        _numbered(Shape(3, 3), range(1, 32, 10), "", "blackout"),
    ]
}


def game(name: int | str | Game) -> Game:
    """75-, 90-, 80- or 30-ball bingo, by its number."""
    if isinstance(name, Game):
        return name
    found = GAMES.get(str(name).lower().removesuffix("ball").strip(" -"))
    if found is None:
        raise InputError(f"the games are {', '.join(GAMES)} and words from a list, not {name!r}")
    return found


def word_game(
    words: Iterable[str], *, size: int | tuple[int, int] = 5, free: bool | None = None
) -> Game:
    """Bingo with words or phrases. The centre of a card of 5×5 or more is `free` unless told.

    Words that differ only in case or spacing are one word, and a warning says so.
    """
    height, width = (size, size) if isinstance(size, int) else size
    if not (1 <= height <= MAX_SIDE and 1 <= width <= MAX_SIDE):
        raise InputError(f"a card has 1 to {MAX_SIDE} rows and columns, not {height}×{width}")
    has_centre = height * width % 2 == 1 and height * width > 1
    if free and not has_centre:
        raise InputError(f"a {height}×{width} card has no centre to make free")
    if free is None:
        free = has_centre and min(height, width) >= 5
    shape = Shape(height, width, frozenset([height * width // 2] if free else []))
    balls = _distinct(words)
    if len(balls) < len(shape.numbered):
        raise InputError(
            f"a {shape} card needs {len(shape.numbered)} different words, and the list has "
            f"{len(balls)}; add words or choose a smaller size"
        )
    return Game("words", shape, balls)


def _distinct(words: Iterable[str]) -> tuple[str, ...]:
    if isinstance(words, str):
        raise InputError("give the words as a list, not as one string")
    kept: dict[str, str] = {}
    repeats = []
    for word in filter(None, map(_tidy, words)):
        if len(word) > MAX_WORD_LENGTH:
            raise InputError(f"{word[:30]!r}… is longer than {MAX_WORD_LENGTH} characters")
        if any(unicodedata.category(symbol) in ("Cc", "Cs") for symbol in word):
            raise InputError(f"{word!r} holds a character that cannot be printed")
        if _key(word) in kept:
            repeats.append(word)
        kept.setdefault(_key(word), word)
        if len(kept) > MAX_WORDS:
            raise InputError(f"a game has at most {MAX_WORDS:,} words")
    if repeats:
        shown = ", ".join(map(repr, repeats[:5])) + (", …" if len(repeats) > 5 else "")
        warnings.warn(f"repeated words count once: {shown}", InputWarning, stacklevel=3)
    return tuple(kept.values())


def _tidy(word: str) -> str:
    return " ".join(unicodedata.normalize("NFC", str(word)).split())


def _key(word: str) -> str:
    return _tidy(word).casefold()

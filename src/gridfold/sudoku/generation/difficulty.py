"""How hard a puzzle must be, and how one that is too hard is eased."""

from __future__ import annotations

import random
import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import chain
from math import inf

from gridfold.errors import InputError
from gridfold.sudoku.generation.order import LARGEST_MINIMAL, Made, Order, with_givens
from gridfold.sudoku.generation.practice import for_practice
from gridfold.sudoku.generation.symmetry import orbits
from gridfold.sudoku.rating import LEVELS, Level, grade
from gridfold.sudoku.techniques.ladder import LADDER, chosen
from gridfold.sudoku.techniques.singles import full_house

HIDDEN_SINGLES = LEVELS["easy"][1]
# Below 4.0 the scale has gaps. Its higher ratings come from nested chains, which the ladder lacks.
_LOW_RATINGS = (1.0, 1.2, 1.5, 1.7, 1.9, 2.0, 2.3, 2.5, 2.6, 2.8, 3.0, 3.2, 3.4, 3.6, 3.8)
_DENSE_FROM, _TOP = 4.0, 9.6


@dataclass(frozen=True)
class Difficulty:
    """A level and a range of ratings; or techniques, one of which is the hardest step."""

    level: Level | None = None
    ratings: tuple[float, float] | None = None
    needs: tuple[str, ...] = ()

    @property
    def bounds(self) -> tuple[float, float]:
        """The lowest and the highest rating that will do."""
        ranges = [(0.0, inf), *([self.ratings] if self.ratings else [])]
        ranges += [LEVELS[self.level]] if self.level else []
        return max(low for low, _ in ranges), min(high for _, high in ranges)

    @property
    def floor(self) -> float:
        """A rating such that a puzzle solved by easier steps alone cannot do."""
        needed = [each.rating for each in LADDER if each.name in self.needs]
        return max(self.bounds[0], min(needed, default=0.0))

    def check(self, order: Order) -> None:
        """Refuse what no puzzle of this order can be."""
        if self.ratings:
            _check_ratings(*self.ratings, order)
        low, high = self.bounds
        if low > high:
            raise InputError(f"no {self.level} puzzle has a rating in that range")
        if order.size == 4 and order.is_classic and self.floor > HIDDEN_SINGLES:
            raise InputError("every classic 4x4 puzzle is easy")
        if order.clues is not None:
            self._check_clues(order.clues, order)
        if self.needs and not order.is_classic and set(self.needs) <= set(_names("uniqueness")):
            raise InputError(f"{self.needs[0]} holds only under classic rules")
        if self.needs and order.is_classic and set(self.needs) <= set(_names("variants")):
            raise InputError(f"a classic puzzle never needs {self.needs[0]}")
        if self.needs == (full_house.name,) and order.clues is None:
            raise InputError("full houses alone solve no minimal puzzle; ask for the rating 1.0")

    def _check_clues(self, clues: int, order: Order) -> None:
        blanks = order.size**2 - clues
        if self.floor > HIDDEN_SINGLES and blanks <= order.size:
            raise InputError(f"{clues} clues leave too few blanks for any but an easy puzzle")
        if not blanks and self.floor:
            raise InputError("a full grid needs no steps")
        # Each full house uses up a row, a column or a box.
        only_full_houses = self.bounds[1] <= full_house.rating or self.needs == (full_house.name,)
        if only_full_houses and order.is_classic and blanks > 3 * order.size:
            raise InputError(f"full houses alone cannot fill {blanks} blanks")

    def fitted(self, made: Made, order: Order) -> Made | None:
        """The puzzle with its rating if it is of this difficulty, perhaps with givens put back."""
        if self.needs:
            practice = for_practice(made, self.needs, order)
            return practice and practice._replace(rating=grade(practice.puzzle))
        low, high = self.bounds
        rating = grade(made.puzzle, high)
        if rating is None and self.may_ease(order):
            made = _eased(made, order.symmetry, high)
            rating = made.rating
        if rating is None or self.level not in (None, rating.level):
            return None
        if self.ratings and not (rating.rating is not None and low <= rating.rating <= high):
            return None
        return made._replace(rating=rating)

    def may_ease(self, order: Order) -> bool:
        """Whether to put givens back: where minimal puzzles that are easy enough are rare."""
        if order.clues is not None or self.needs:
            return False
        if order.size > LARGEST_MINIMAL:
            return True
        if order.killer:  # few are too hard for the upper levels, and those are slow to rate
            return self.level in ("easy", "medium")
        return not order.is_classic or self.bounds[1] < HIDDEN_SINGLES


def _eased(made: Made, symmetry: str, ceiling: float) -> Made:
    """Put givens back, in a random order, until no step passes the ceiling."""
    puzzle = made.puzzle
    blanks = [orbit for orbit in orbits(symmetry, puzzle.size) if not puzzle.givens[orbit[0]]]
    random.Random(puzzle.givens + made.solution).shuffle(blanks)

    @cache
    def with_more(count: int) -> Made:
        easier = with_givens(puzzle, chain.from_iterable(blanks[:count]), made.solution)
        return Made(easier, made.solution, grade(easier, ceiling))

    counts = range(len(blanks))
    return with_more(bisect_left(counts, True, key=lambda n: with_more(n).rating is not None))


def _check_ratings(low: float, high: float, order: Order) -> None:
    if not order.is_classic_9x9:
        raise InputError("only classic 9x9 puzzles have a rating; ask for a level")
    in_a_gap = high < _DENSE_FROM and not any(low <= each <= high for each in _LOW_RATINGS)
    if in_a_gap or low > _TOP:
        known = ", ".join(map(str, _LOW_RATINGS))
        raise InputError(f"no puzzle is rated so; ratings are {known}, and {_DENSE_FROM} to {_TOP}")


def difficulties(
    level: str | Iterable[str] | None,
    rating: str | float | tuple[float, float] | None,
    needs: str | None,
) -> list[Difficulty]:
    """One difficulty for each level that is asked for."""
    if needs and (level or rating is not None):
        raise InputError("the technique that is needed fixes the difficulty; give one or the other")
    ratings = None if rating is None else _ratings(rating)
    techniques = _names(needs) if needs else ()
    return [Difficulty(each, ratings, techniques) for each in _levels(level) or [None]]


def _names(techniques: str) -> tuple[str, ...]:
    return tuple(each.name for each in chosen(techniques))


def _levels(written: str | Iterable[str] | None) -> list[Level | None]:
    """The levels in `easy`, `easy,hard` or `easy-hard`."""
    known = list(LEVELS)
    levels: list[Level | None] = []
    text = written if isinstance(written, str) else ",".join(written or ())
    for span in filter(str.strip, text.lower().split(",")):
        ends = re.split(r"\s*(?:-|–|\.\.|\bto\b)\s*", span.strip())
        places = [at for end in ends for at, name in enumerate(known) if name == end]
        if len(places) != len(ends):
            raise InputError(f"no level is named {span!r:.40}; the levels are {', '.join(known)}")
        levels += known[min(places) : max(places) + 1]
    return list(dict.fromkeys(levels))


def _ratings(written: str | float | tuple[float, float]) -> tuple[float, float]:
    ends = written if isinstance(written, tuple | list) else re.split(r"-|–|\.\.", str(written))
    try:
        low, high = map(float, [*ends, *ends] if len(ends) == 1 else ends)
    except ValueError:
        raise InputError(f"write a range of ratings as 3.0-4.5, not {written!r:.40}") from None
    if not low <= high:
        raise InputError(f"a range of ratings runs upwards, not from {low} to {high}")
    return low, high

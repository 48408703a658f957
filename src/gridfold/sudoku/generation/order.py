"""`Order`: what kind of puzzle is wanted. One that cannot be filled is refused here, at once."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from gridfold.errors import InputError
from gridfold.sudoku.cells import MAX_SIZE, MIN_SIZE
from gridfold.sudoku.generation.symmetry import clue_counts
from gridfold.sudoku.puzzle import Puzzle
from gridfold.sudoku.rules.base import Rules
from gridfold.sudoku.rules.houses import classic
from gridfold.sudoku.rules.lowering import lower

if TYPE_CHECKING:
    from gridfold.sudoku.generation.difficulty import Difficulty
    from gridfold.sudoku.rating import Rating

LARGEST_MINIMAL = 9
# Proved by exhaustive search; for 9x9 by McGuire, Tugemann and Civario.
_FEWEST_CLASSIC_CLUES = {4: 4, 6: 8, 9: 17}
_FEWEST_SYMMETRIC_CLUES = 20


class Made(NamedTuple):
    """A puzzle with its solution, and its rating if a difficulty was asked for.

    A `fallback` has spare givens, and is used only where minimal puzzles prove rare.
    """

    puzzle: Puzzle
    solution: bytes
    rating: Rating | None = None
    fallback: bool = False


def with_givens(puzzle: Puzzle, cells: Iterable[int], solution: bytes) -> Puzzle:
    """The puzzle with these cells of its solution put back."""
    givens = bytearray(puzzle.givens)
    for cell in cells:
        givens[cell] = solution[cell]
    return replace(puzzle, givens=bytes(givens))


@dataclass(frozen=True)
class Order:
    """`rules` are those that all the puzzles share; a jigsaw or killer adds its own to each."""

    size: int = 9
    rules: Rules = classic
    jigsaw: bool = False
    killer: bool = False
    symmetry: str = "none"
    clues: int | None = None
    difficulty: Difficulty | None = None

    def __post_init__(self) -> None:
        if not MIN_SIZE <= self.size <= MAX_SIZE:
            raise InputError(f"sizes run from {MIN_SIZE} to {MAX_SIZE}, not {self.size}")
        if self.clues is not None:
            self._check_clues(self.clues)
        if self.difficulty is not None:
            self.difficulty.check(self)

    @property
    def is_classic(self) -> bool:
        """Whether the puzzles have only rows, columns and the usual boxes."""
        return not (self.jigsaw or self.killer) and lower(self.rules, self.size).is_classic

    @cached_property
    def is_classic_9x9(self) -> bool:
        """Whether the batch kernel and the rating scale apply."""
        return self.size == 9 and self.is_classic

    def _check_clues(self, clues: int) -> None:
        fewest, most = self._fewest_clues(), self.size**2
        if not fewest <= clues <= most:
            raise InputError(
                f"no such {self.size}x{self.size} puzzle has {clues} clues and one solution:"
                f" it needs from {fewest} to {most}"
            )
        if self.is_classic_9x9 and self.symmetry != "none" and clues < _FEWEST_SYMMETRIC_CLUES:
            raise InputError(
                f"symmetric puzzles of {clues} clues are out of reach, if there are any;"
                f" ask for {_FEWEST_SYMMETRIC_CLUES} or more, or for no symmetry"
            )
        allowed = clue_counts(self.symmetry, self.size)
        if clues not in allowed:
            near = [max(n for n in allowed if n < clues), min(n for n in allowed if n > clues)]
            advice = " or ".join(str(n) for n in near if n >= fewest)
            raise InputError(f"{self.symmetry} symmetry cannot have {clues} clues; try {advice}")

    def _fewest_clues(self) -> int:
        if self.is_classic and self.size in _FEWEST_CLASSIC_CLUES:
            return _FEWEST_CLASSIC_CLUES[self.size]
        # Where rules only say that cells differ, two digits that are never given could swap.
        only_differ = lower(self.rules, self.size).treats_digits_alike and not self.killer
        return self.size - 1 if only_differ else 0

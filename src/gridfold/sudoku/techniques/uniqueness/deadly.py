"""`Deadly`: a pattern that must be avoided, and the ways out that all such patterns share."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import Any

from gridfold.sudoku.cells import bits_of, cells_of
from gridfold.sudoku.techniques.bits import crowded
from gridfold.sudoku.techniques.board import Board
from gridfold.sudoku.techniques.layout import Area
from gridfold.sudoku.techniques.reason import Candidate, Digits, Part

# In a fuller house than this, only sets of up to four digits are tried.
_MOST_BLANKS_FOR_ANY_SET = 9


@dataclass(frozen=True)
class NakedSet:
    """Cells of a house that, with the cell that escapes, use up as many digits as they number."""

    house: Area
    cells: int
    digits: int
    eliminations: tuple[Candidate, ...]


@dataclass(frozen=True)
class Deadly:
    """Without its `extras`, a mask for each of some cells, the board has a deadly pattern.

    So at least one of the extra candidates is true.
    """

    board: Board
    extras: Mapping[int, int]

    @cached_property
    def exits(self) -> int:
        """The bit board of the cells that have extra candidates."""
        return bits_of(self.extras)

    @cached_property
    def extra_digits(self) -> int:
        """The mask of every extra candidate."""
        return reduce(or_, self.extras.values(), 0)

    def shared_houses(self) -> list[Area]:
        """The houses that hold every exit, if there are several exits."""
        if len(self.extras) < 2:
            return []
        houses = self.board.layout.houses_at[min(self.extras)]
        return [house for house in houses if not self.exits & ~house.bits]

    def seen_by_all(self) -> tuple[Candidate, ...]:
        """If several exits have one same extra digit, that digit wherever all of them see it."""
        if len(self.extras) < 2 or self.extra_digits.bit_count() > 1:
            return ()
        return self.board.candidates(self.board.layout.seeing(self.exits), self.extra_digits)

    def naked_sets(self) -> Iterator[NakedSet]:
        """The exits act as one cell that holds the extra digits: the naked sets that it is in."""
        board, fewest = self.board, self.extra_digits.bit_count()
        for house in self.shared_houses() if fewest > 1 else ():
            blanks = house.bits & board.places[0]
            others = cells_of(blanks & ~self.exits)
            most = len(others) if blanks.bit_count() <= _MOST_BLANKS_FOR_ANY_SET else 4
            # The extra digits count against the room whichever cells are chosen.
            masks = tuple(board.masks[cell] | self.extra_digits for cell in others)
            for size in range(fewest, most + 1):
                for chosen, digits in crowded(masks, size - 1, size):
                    cells = bits_of(others[at] for at in cells_of(chosen))
                    if gone := board.candidates(board.layout.seeing(self.exits | cells), digits):
                        yield NakedSet(house, cells, digits, gone)

    def facts(self, naked: NakedSet | None = None) -> dict[str, Any]:
        """The extra candidates as `extras` and as `exits`, and what `NAKED_SET` mentions."""
        board = self.board
        extras = [
            x for cell, mask in self.extras.items() for x in board.candidates(1 << cell, mask)
        ]
        facts: dict[str, Any] = {"extras": extras, "exits": Part(tuple(extras), "special")}
        if naked:
            facts["cover"] = board.layout.around(self.exits | naked.cells)
            facts.update(set=board.part(naked.cells), used=Digits(naked.digits))
        return facts


ONE_DIGIT = " So {exits:or} is {exits:digits}, and no cell that sees {exits:all} can be."
NAKED_SET = " So {exits:or} is {exits:digits or}. With {set}, that cell uses up {used} in {cover}."

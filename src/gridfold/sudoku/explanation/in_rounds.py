"""Solving in rounds: every technique reads one snapshot, and all they find is applied at once."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from gridfold.sudoku.explanation.mistakes import review
from gridfold.sudoku.explanation.steps import Status, status_of
from gridfold.sudoku.formats import PuzzleLike, parse
from gridfold.sudoku.techniques import Board, Deduction, Technique, all_of
from gridfold.sudoku.techniques.ladder import Techniques, chosen

SINGLES = "naked-single,hidden-single"


@dataclass(frozen=True)
class Round:
    """The `deductions` of one round, and the `board` after them."""

    board: Board
    deductions: tuple[Deduction, ...] = field(repr=False)

    @property
    def grid(self) -> str:
        """The digits after the round, on one line."""
        return str(self.board)

    @property
    def candidates(self) -> list[list[int]]:
        """Each blank cell's candidates before this round's placements; a filled cell's digit."""
        removals = (replace(deduction, placements=()) for deduction in self.deductions)
        before = self.deductions[0].board.apply(*removals)
        return replace(before, digits=self.board.digits).pencil_marks

    @property
    def status(self) -> Status:
        """How the solve ends, if this is its last round."""
        return status_of(self.board)


def rounds(puzzle: PuzzleLike, *, techniques: Techniques = SINGLES) -> Iterator[Round]:
    """The rounds that change something, lazily, up to the first that breaks a rule.

    >>> [each.grid for each in rounds(".13....4...1.24.", techniques="naked-single")]
    ['.132.3.4..21.243', '41322314.4211243', '4132231434211243']
    """
    return rounds_from(review(parse(puzzle)).board, all_of(chosen(techniques)))


def rounds_from(board: Board, technique: Technique) -> Iterator[Round]:
    """The same from a board, which is taken as it stands."""
    while status_of(board) == "stuck":
        deductions = tuple(technique(board))
        after = board.apply(*deductions)
        if after.masks == board.masks:
            return
        yield Round(board := after, deductions)

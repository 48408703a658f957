"""Solving in rounds: every technique reads one snapshot, and all they find is applied at once."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from gridfold.errors import InputError
from gridfold.sudoku.explanation.mistakes import Review, review
from gridfold.sudoku.explanation.steps import Status, about_mistakes, status_of
from gridfold.sudoku.formats import PuzzleLike, parse
from gridfold.sudoku.techniques import Board, Deduction, all_of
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

    A wrong digit of the player's, or a lost candidate, raises `InputError`.

    >>> [each.grid for each in rounds(".13....4...1.24.", techniques="naked-single")]
    ['.132.3.4..21.243', '41322314.4211243', '4132231434211243']
    """
    start = review(parse(puzzle))
    if start.has_slips:
        raise InputError(about_mistakes(start))
    return rounds_from(start, techniques)


def rounds_from(start: Review, techniques: Techniques) -> Iterator[Round]:
    """The same for a grid that has been checked; there are none after a player's slip."""
    board, technique = start.board, all_of(chosen(techniques))
    while not start.has_slips and status_of(board) == "stuck":
        deductions = tuple(technique(board))
        after = board.apply(*deductions)
        if after.masks == board.masks:
            return
        yield Round(board := after, deductions)

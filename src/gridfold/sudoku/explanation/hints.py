"""One step, told in three stages so that a player can stop at the nudge that is enough."""

from dataclasses import dataclass
from typing import Literal

from gridfold.sudoku.explanation.mistakes import Mistake, review
from gridfold.sudoku.explanation.steps import (
    Status,
    about_mistakes,
    ending,
    history,
    status_of,
    step_line,
)
from gridfold.sudoku.formats import PuzzleLike, parse
from gridfold.sudoku.techniques import Board, Deduction
from gridfold.sudoku.techniques.ladder import Techniques, ladder
from gridfold.sudoku.techniques.wording import areas_named, cells_named

_MOST_NAMED = 4


@dataclass(frozen=True)
class Hint:
    """`where` to look (with its `cells`), `what` to look for, and `why`: the whole reason.

    `status` is `progress` when there is a `step`; otherwise the three texts say why not.
    """

    status: Status | Literal["progress"]
    board: Board
    where: str
    what: str
    why: str
    cells: tuple[int, ...] = ()
    step: Deduction | None = None
    mistakes: tuple[Mistake, ...] = ()

    def __str__(self) -> str:
        return step_line(self.step) if self.step else self.why

    def _repr_svg_(self) -> str:
        return (self.step or self.board)._repr_svg_()


def hint(puzzle: PuzzleLike, *, techniques: Techniques = "all") -> Hint:
    """The simplest next step from the player's own digits and pencil marks.

    >>> nudge = hint(".13....4...1.24.")
    >>> nudge.where, nudge.what
    ('Look at box 1.', 'Technique: Hidden single.')
    """
    technique, start = ladder(techniques), review(parse(puzzle))
    board = start.board
    if start.mistakes:
        cells = tuple(sorted({cell for mistake in start.mistakes for cell in mistake.cells}))
        what = f"Check {cells_named(cells, board.size)}." if cells else "Check your work."
        why = about_mistakes(start)
        where = "There is a mistake in the grid."
        return Hint("contradiction", board, where, what, why, cells, mistakes=start.mistakes)
    step = next(history(board, technique), None)
    if step is None:
        summary = ending(start, (), board)
        return Hint(status_of(board), board, summary, summary, summary)
    where, cells = _where(step)
    what = f"Technique: {step.title}."
    return Hint("progress", board, f"Look at {where}.", what, step.text, cells, step)


def _where(step: Deduction) -> tuple[str, tuple[int, ...]]:
    reason = step.reason
    if 0 < len(reason.houses) <= _MOST_NAMED:
        cells = {cell for house in reason.houses for cell in house.cells}
        return areas_named(reason.houses), tuple(sorted(cells))
    first = [cell for cell, _ in (*reason.roles, *step.placements, *step.eliminations)]
    cells = set(first if len(set(first)) <= _MOST_NAMED else first[:1])
    return cells_named(cells, step.board.size), tuple(sorted(cells))

"""A solve as a history of deductions, each the simplest that the board offers."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from gridfold.sudoku.explanation.mistakes import Mistake, Review, review
from gridfold.sudoku.formats import PuzzleLike, parse
from gridfold.sudoku.puzzle import Puzzle
from gridfold.sudoku.techniques import Board, Deduction, Technique
from gridfold.sudoku.techniques.flaws import flaws
from gridfold.sudoku.techniques.ladder import Techniques, ladder

Status = Literal["solved", "stuck", "contradiction"]


@dataclass(frozen=True)
class Explanation:
    """The `steps` from a puzzle to the last `board` reached, and a `summary` of how it ended.

    A grid with `mistakes` is a contradiction, and gets no steps.
    """

    puzzle: Puzzle = field(repr=False)
    status: Status
    steps: tuple[Deduction, ...] = field(repr=False)
    board: Board
    summary: str
    mistakes: tuple[Mistake, ...] = ()

    def __str__(self) -> str:
        lines = (f"{number}. {step_line(step)}" for number, step in enumerate(self.steps, 1))
        return "\n".join([*lines, self.summary])

    def _repr_html_(self) -> str:
        from gridfold.sudoku.drawing import walkthrough

        return walkthrough(self, fragment=True)


def explain(puzzle: PuzzleLike, *, techniques: Techniques = "all") -> Explanation:
    """Solve without guessing, for as long as the techniques make progress.

    `techniques` are names, families or `Technique`s, and are tried from the simplest up.

    >>> explain(".13....4...1.24.").summary
    'Solved in 10 steps. The hardest: Hidden single (1.2).'
    """
    technique, start = ladder(techniques), review(parse(puzzle))
    board = start.board
    if start.mistakes:
        summary = about_mistakes(start)
        return Explanation(board.puzzle, "contradiction", (), board, summary, start.mistakes)
    steps = tuple(history(board, technique))
    board = steps[-1].board.apply(steps[-1]) if steps else board
    summary = ending(start, steps, board)
    return Explanation(board.puzzle, status_of(board), steps, board, summary)


def history(board: Board, technique: Technique) -> Iterator[Deduction]:
    """The technique's first deduction, again and again, each found only when it is asked for."""
    while not board.filled and not any(flaws(board)):
        for step in technique(board):
            if (after := board.apply(step)).masks != board.masks:
                yield step
                board = after
                break
        else:
            return


def status_of(board: Board) -> Status:
    """How things stand on a board on which nothing more can be done."""
    return "contradiction" if any(flaws(board)) else "solved" if board.filled else "stuck"


def step_line(step: Deduction) -> str:
    """A step with its technique and rating."""
    return f"{step.title} ({step.rating:.1f}): {step.text}"


def about_mistakes(start: Review) -> str:
    """All that is wrong with a grid."""
    opening = "This grid has no solution." if start.solutions == "none" else "Fix this first:"
    return " ".join([opening, *(mistake.text for mistake in start.mistakes)])


def counted(number: int, noun: str) -> str:
    """A number of things: "1 step", "2 steps"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def ending(start: Review, steps: tuple[Deduction, ...], board: Board) -> str:
    """How far the steps got, and why they stop."""
    taken = counted(len(steps), "step")
    if flaw := next(flaws(board), None):
        return f"Contradiction after {taken}: {flaw.text}."
    if board.filled and not steps:
        return "The grid is already solved."
    if board.filled:
        hardest = max(steps, key=lambda step: step.rating)
        return f"Solved in {taken}. The hardest: {hardest.title} ({hardest.rating:.1f})."
    why = "the puzzle has more than one solution"
    if start.solutions != "multiple":
        why = "none of the techniques finds anything more"
    left = counted(board.places[0].bit_count(), "cell")
    return f"Stuck{f' after {taken}' if steps else ''}, with {left} left: {why}."

"""A solve as a history of deductions, each the simplest that the board offers."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from math import inf
from time import monotonic
from typing import Literal

from gridfold.errors import InputError
from gridfold.plurals import counted
from gridfold.sudoku.explanation.mistakes import Mistake, Review, review
from gridfold.sudoku.formats import PuzzleLike, parse
from gridfold.sudoku.puzzle import Puzzle
from gridfold.sudoku.techniques import Board, Deduction, Technique
from gridfold.sudoku.techniques.flaws import contradiction, flaws
from gridfold.sudoku.techniques.ladder import Techniques, ladder

Status = Literal["solved", "stuck", "contradiction", "progress"]


@dataclass(frozen=True)
class Explanation:
    """The `steps` from a puzzle to the last `board` reached, and a `summary` of how it ended.

    A grid with `mistakes` is a contradiction, and gets no steps. The `status` is `progress`
    only if a limit on steps or time cut the solve short.
    """

    puzzle: Puzzle = field(repr=False)
    status: Status
    steps: tuple[Deduction, ...] = field(repr=False)
    board: Board
    summary: str
    mistakes: tuple[Mistake, ...] = ()

    def __str__(self) -> str:
        lines = (f"{number}. {step.line}" for number, step in enumerate(self.steps, 1))
        return "\n".join([*lines, self.summary])

    def _repr_html_(self) -> str:
        from gridfold.sudoku.drawing import walkthrough

        return walkthrough(self, fragment=True)


def explain(
    puzzle: PuzzleLike,
    *,
    techniques: Techniques = "all",
    limit: int | None = None,
    timeout: float | None = None,
    on_step: Callable[[Deduction], object] | None = None,
) -> Explanation:
    """Solve without guessing, for as long as the techniques make progress.

    `techniques` are names, families or `Technique`s, and are tried from the simplest up.
    It stops early at `limit` steps, or at the first step past `timeout` seconds.
    `on_step` is called with each step as it is found.

    >>> explain(".13....4...1.24.").summary
    'Solved in 10 steps. Hardest step: Hidden single (1.2).'
    """
    deadline = monotonic() + (inf if timeout is None else timeout)
    technique, start = ladder(techniques), review(parse(puzzle))
    if start.mistakes:
        board, summary = start.board, about_mistakes(start)
        return Explanation(board.puzzle, "contradiction", (), board, summary, start.mistakes)
    steps: list[Deduction] = []
    for step in islice(_steps(start.board, technique), limit):
        steps.append(step)
        if on_step:
            on_step(step)
        if monotonic() > deadline:
            return _concluded(start, steps, cut_short=True)
    return _concluded(start, steps, cut_short=len(steps) == limit)


def _concluded(start: Review, steps: list[Deduction], *, cut_short: bool) -> Explanation:
    board = steps[-1].board.apply(steps[-1]) if steps else start.board
    status, taken = status_of(board), counted(len(steps), "step")
    summary = ending(start, board, taken)
    if status == "stuck" and cut_short:
        status, summary = "progress", f"Stopped after {taken}, with {_blanks(board)} left."
    elif status == "solved" and steps:
        hardest = max(steps, key=lambda step: step.rating)
        summary += f" Hardest step: {hardest.title} ({hardest.rating:.1f})."
    return Explanation(board.puzzle, status, tuple(steps), board, summary)


def history(start: PuzzleLike | Board, techniques: Techniques = "all") -> Iterator[Deduction]:
    """The steps of `explain`, each found only when it is asked for.

    A `Board` is taken as it stands. A puzzle with a mistake in it raises `InputError`.
    """
    if not isinstance(start, Board):
        checked = review(parse(start))
        if checked.mistakes:
            raise InputError(about_mistakes(checked))
        start = checked.board
    return _steps(start, ladder(techniques))


def _steps(board: Board, technique: Technique) -> Iterator[Deduction]:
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
    return "contradiction" if contradiction(board) else "solved" if board.filled else "stuck"


def about_mistakes(start: Review) -> str:
    """All that is wrong with a grid."""
    opening = "This grid has no solution." if start.solutions == "none" else "Fix this first:"
    return " ".join([opening, *(mistake.text for mistake in start.mistakes)])


def _blanks(board: Board) -> str:
    return counted(board.places[0].bit_count(), "cell")


def ending(start: Review, board: Board, taken: str) -> str:
    """How far the reasoning got after what it has `taken` ("3 steps"), and why it stops."""
    after = "" if board is start.board else f" after {taken}"
    if flaw := contradiction(board):
        return f"Contradiction{after}: {flaw}."
    if board.filled:
        return f"Solved in {taken}." if after else "The grid is already solved."
    why = "the techniques find nothing more"
    if start.solutions == "multiple":
        why = "the puzzle has more than one solution"
    return f"Stuck{after}, with {_blanks(board)} left: {why}."

"""`gridfold sudoku explain`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from gridfold.cli.options import Json, Output
from gridfold.cli.output import NO_ANSWER, destination, is_terminal, json_line, plain
from gridfold.cli.sudoku._drawn import drawn
from gridfold.cli.sudoku._options import RuleNames, Sources, Timeout, one_puzzle, puzzles_of
from gridfold.errors import InputError
from gridfold.plurals import counted
from gridfold.sudoku.cells import cell_name
from gridfold.sudoku.puzzle import Puzzle

if TYPE_CHECKING:
    from gridfold.sudoku.explanation import Mistake
    from gridfold.sudoku.techniques import Board, Candidate, Deduction


def command(
    sources: Sources = None,
    techniques: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="Use only these, such as singles,pointing,x-wing."),
    ] = None,
    hint: Annotated[bool, typer.Option("--hint", help="Give only the next step.")] = False,
    rounds: Annotated[
        bool, typer.Option("--rounds", help="Apply all that is found at once (singles by default).")
    ] = False,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also draw each step, in one web page.")
    ] = None,
    rules: RuleNames = None,
    timeout: Timeout = None,
    as_json: Json = False,
    output: Output = None,
) -> None:
    """Solve as a person would, and give the reason for each step.

    Your own digits and pencil marks are checked first, and are where the steps start.

    \b
    Example:
      gridfold sudoku explain puzzle.sdk --hint
    """
    if rounds and (hint or html or timeout is not None):
        raise InputError("--rounds does not go with --hint, --html or --timeout")
    broken = False
    with destination(output) as stream:

        def write(text: str) -> None:
            if not as_json:
                stream.write(plain(text).encode() + b"\n")
                stream.flush()

        show = _Show(write, is_terminal(output))
        puzzles = [one_puzzle(sources, rules)] if html else puzzles_of(sources, rules)
        for number, puzzle in enumerate(puzzles):
            if number:
                write("")
            if rounds:
                fields = _in_rounds(puzzle, techniques, show)
            else:
                fields = _in_steps(puzzle, techniques, hint, timeout, html, show)
            broken |= fields["status"] == "contradiction"
            if as_json:
                stream.write(json_line({"puzzle": str(puzzle), **fields}))
    if broken:
        raise typer.Exit(NO_ANSWER)


class _Show(NamedTuple):
    """Where the text goes, as it is found."""

    write: Callable[[str], None]
    terminal: bool

    def grid(self, board: Board) -> None:
        from gridfold.sudoku.explanation.pencilled import pencilled

        if not board.filled:
            self.write(pencilled(board.pencil_marks, board))
        elif self.terminal:
            print(drawn(board.puzzle, board.digits), flush=True)
        else:
            self.write(str(board))


def _in_steps(
    puzzle: Puzzle,
    techniques: str | None,
    hint: bool,
    timeout: float | None,
    html: Path | None,
    show: _Show,
) -> dict[str, object]:
    from gridfold.sudoku.explanation import explain

    numbers = count(1)
    told = explain(
        puzzle,
        techniques="all" if techniques is None else techniques,
        limit=1 if hint else None,
        timeout=timeout,
        on_step=lambda step: show.write(step.line if hint else f"{next(numbers)}. {step.line}"),
    )
    if not (hint and told.steps):
        show.write(told.summary)
        if not told.mistakes:
            show.grid(told.board)
    elif show.terminal:
        show.grid(told.steps[0].board)
    if html:
        from gridfold.sudoku.drawing import walkthrough

        with destination(html) as page:
            page.write(walkthrough(told).encode())
    fields = _outcome(told.status, told.board, told.summary, told.mistakes)
    return {**fields, "steps": [_step_fields(step) for step in told.steps]}


def _in_rounds(puzzle: Puzzle, techniques: str | None, show: _Show) -> dict[str, object]:
    from gridfold.sudoku.explanation.in_rounds import SINGLES, rounds_from
    from gridfold.sudoku.explanation.mistakes import review
    from gridfold.sudoku.explanation.pencilled import pencilled
    from gridfold.sudoku.explanation.steps import about_mistakes, ending, status_of

    start = review(puzzle)
    board, history = start.board, []
    for number, each in enumerate(rounds_from(start, techniques or SINGLES), 1):
        board = each.board
        history.append({"grid": each.grid, "candidates": each.candidates})
        show.write(f"Round {number}\n{pencilled(each.candidates, board)}\n")
    status, summary = status_of(board), ending(start, board, counted(len(history), "round"))
    if start.mistakes and not (history and status == "contradiction"):
        status, summary = "contradiction", about_mistakes(start)
    show.write(summary)
    if status == "stuck":
        show.grid(board)
    return {**_outcome(status, board, summary, start.mistakes), "rounds": history}


def _outcome(
    status: str, board: Board, summary: str, mistakes: tuple[Mistake, ...]
) -> dict[str, object]:
    return {
        "status": status,
        "grid": str(board),
        "candidates": board.pencil_marks,
        "summary": summary,
        "mistakes": [
            {**asdict(each), "cells": [cell_name(cell, board.size) for cell in each.cells]}
            for each in mistakes
        ],
    }


def _step_fields(step: Deduction) -> dict[str, object]:
    def triples(candidates: tuple[Candidate, ...]) -> list[list[int]]:
        size = step.board.size
        return [[cell // size + 1, cell % size + 1, digit] for cell, digit in candidates]

    return {
        "technique": step.technique,
        "rating": step.rating,
        "text": step.text,
        "placements": triples(step.placements),
        "eliminations": triples(step.eliminations),
    }

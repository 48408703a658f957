"""`gridfold sudoku explain`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from gridfold.cli.options import Json, Output
from gridfold.cli.output import NO_ANSWER, destination, is_terminal, json_line, plain, say
from gridfold.cli.sudoku._options import RuleNames, Sources, drawn, one_puzzle, puzzles_of
from gridfold.errors import InputError
from gridfold.sudoku.cells import cell_name
from gridfold.sudoku.puzzle import Puzzle

if TYPE_CHECKING:
    from gridfold.sudoku.explanation import Explanation, Mistake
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
    as_json: Json = False,
    output: Output = None,
) -> None:
    """Solve as a person would, and give the reason for each step.

    Your own digits and pencil marks are checked first, and are where the steps start.

    \b
    Example:
      gridfold sudoku explain puzzle.sdk --hint
    """
    if rounds and (hint or html):
        raise InputError("--rounds does not go with --hint or --html")
    broken = False
    with destination(output) as stream:
        puzzles = [one_puzzle(sources, rules)] if html else puzzles_of(sources, rules)
        for number, puzzle in enumerate(puzzles):
            if rounds:
                report = _in_rounds(puzzle, techniques)
            else:
                report = _in_steps(puzzle, techniques, hint, html, is_terminal(output))
            broken |= report.fields["status"] == "contradiction"
            if as_json:
                stream.write(json_line({"puzzle": str(puzzle), **report.fields}))
            else:
                stream.write(("\n" * bool(number) + "\n".join(report.lines) + "\n").encode())
            stream.flush()
    if broken:
        raise typer.Exit(NO_ANSWER)


class _Report(NamedTuple):
    fields: dict[str, object]
    lines: Iterator[str]


def _in_steps(
    puzzle: Puzzle, techniques: str | None, hint: bool, html: Path | None, terminal: bool
) -> _Report:
    from gridfold.sudoku.explanation import explain

    told = explain(puzzle, techniques=techniques or "all", limit=1 if hint else None)
    if html:
        from gridfold.sudoku.drawing import walkthrough

        with destination(html) as page:
            page.write(walkthrough(told).encode())
        if terminal:
            say(f"The walk-through is in {html}.")
    fields = _outcome(told.status, told.board, told.summary, told.mistakes)
    fields["steps"] = [_step_fields(step) for step in told.steps]
    return _Report(fields, _step_lines(told, hint, terminal))


def _step_lines(told: Explanation, hint: bool, terminal: bool) -> Iterator[str]:
    from gridfold.sudoku.explanation.pencilled import pencilled

    if terminal:
        yield drawn(told.puzzle)
    yield plain(told.steps[0].line if hint and told.steps else str(told))
    if told.status == "stuck":
        yield pencilled(told.board.pencil_marks, told.board)
    elif told.status == "solved" and not hint:
        yield drawn(told.puzzle, told.board.digits) if terminal else str(told.board)


def _in_rounds(puzzle: Puzzle, techniques: str | None) -> _Report:
    from gridfold.sudoku.explanation.in_rounds import SINGLES, rounds_from
    from gridfold.sudoku.explanation.mistakes import review
    from gridfold.sudoku.explanation.pencilled import pencilled
    from gridfold.sudoku.explanation.steps import about_mistakes, counted, ending, status_of

    start = review(puzzle)
    history = list(rounds_from(start, techniques or SINGLES))
    board = history[-1].board if history else start.board
    status, summary = status_of(board), ending(start, board, counted(len(history), "round"))
    if start.mistakes and not (history and status == "contradiction"):
        status, summary = "contradiction", about_mistakes(start)

    def lines() -> Iterator[str]:
        for number, each in enumerate(history, 1):
            yield f"Round {number}\n{pencilled(each.candidates, each.board)}\n"
        yield plain(summary)
        if status == "stuck":
            yield pencilled(board.pencil_marks, board)

    fields = _outcome(status, board, summary, start.mistakes)
    fields["rounds"] = [{"grid": each.grid, "candidates": each.candidates} for each in history]
    return _Report(fields, lines())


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

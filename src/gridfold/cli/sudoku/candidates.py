"""`gridfold sudoku candidates`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import typer

from gridfold.cli.options import Json, Output
from gridfold.cli.output import NO_ANSWER, destination, is_terminal, json_line
from gridfold.cli.sudoku._diagnosis import as_drawing, as_json, as_line
from gridfold.cli.sudoku._drawn import ruled
from gridfold.cli.sudoku._options import RuleNames, Sources, Timeout, puzzles_of
from gridfold.sudoku.puzzle import Puzzle

if TYPE_CHECKING:
    from gridfold.sudoku.setting import Candidates

_INEXACT = "Time ran out, so cells may take other digits too."


def command(
    sources: Sources = None,
    rules: RuleNames = None,
    timeout: Timeout = None,
    json: Json = False,
    output: Output = None,
) -> None:
    """Show the digits that each cell takes in some solution.

    With several solutions it also shows two and where they differ; with none, what clashes.

    \b
    Example:
      gridfold sudoku candidates 123434122.4.4.2.
    """
    from gridfold.sudoku.setting import candidates

    unsolved = False
    with destination(output) as stream:
        for puzzle in puzzles_of(sources, rules):
            found = candidates(puzzle, timeout=timeout)
            unsolved |= not found.diagnosis.solutions
            if json:
                extra = {"candidates": found.digits, "exact": found.exact}
                stream.write(json_line(as_json(puzzle, found.diagnosis) | extra))
            else:
                text = _drawing(puzzle, found) if is_terminal(output) else _line(puzzle, found)
                stream.write(f"{text}\n".encode())
            stream.flush()
    if unsolved:
        raise typer.Exit(NO_ANSWER)


def _cells(puzzle: Puzzle, found: Candidates) -> list[str]:
    between = "," if puzzle.size > 9 else ""
    return [between.join(map(str, digits)) or "-" for digits in found.digits]


def _line(puzzle: Puzzle, found: Candidates) -> str:
    doubt = "" if found.exact else f"{_INEXACT} "
    return f"{' '.join(_cells(puzzle, found))}\t{doubt}{as_line(found.diagnosis)}"


def _drawing(puzzle: Puzzle, found: Candidates) -> str:
    verdict = as_drawing(puzzle, found.diagnosis)
    if found.diagnosis.status != "multiple":
        return verdict
    cells, size = _cells(puzzle, found), puzzle.size
    widths = [max(map(len, cells[column::size])) for column in range(size)]
    grid = ruled(puzzle, [text.ljust(widths[cell % size]) for cell, text in enumerate(cells)])
    return "\n".join([grid, *([] if found.exact else [_INEXACT]), verdict])

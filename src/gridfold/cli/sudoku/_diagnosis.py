"""A diagnosis as `candidates` and `diagnose` both show it."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from gridfold.cli.output import plain
from gridfold.cli.sudoku._drawn import drawn
from gridfold.sudoku.puzzle import Puzzle

if TYPE_CHECKING:
    from gridfold.sudoku.setting import Clash, Diagnosis


def as_json(puzzle: Puzzle, diagnosis: Diagnosis) -> dict[str, object]:
    """The keys of `--json`."""
    return {
        "puzzle": str(puzzle),
        "status": diagnosis.status,
        "solutions": [str(solution) for solution in diagnosis.solutions],
        "differences": [_place(cell, puzzle) for cell in diagnosis.differences],
        "clash": diagnosis.clash and _clash_json(puzzle, diagnosis.clash),
    }


def as_line(diagnosis: Diagnosis) -> str:
    """The verdict, and the solutions after tabs."""
    return "\t".join([" ".join(plain(str(diagnosis)).split()), *map(str, diagnosis.solutions)])


def as_drawing(puzzle: Puzzle, diagnosis: Diagnosis) -> str:
    """The verdict, over solutions with their differences in colour or the clashing givens."""
    if diagnosis.clash is not None:
        clashing = _keeping(puzzle, set(diagnosis.clash.givens))
        grids = [drawn(clashing)] if clashing.clues else []
    elif diagnosis.differences:
        alike = set(range(len(puzzle.givens))).difference(diagnosis.differences)
        grids = [drawn(_keeping(each, alike), each.givens) for each in diagnosis.solutions]
    else:
        grids = [drawn(puzzle, solution.givens) for solution in diagnosis.solutions]
    if puzzle.size > 9:
        return "\n".join([plain(str(diagnosis)), *grids])
    side_by_side = zip(*(grid.splitlines() for grid in grids), strict=True)
    return "\n".join([plain(str(diagnosis)), *map("  ".join, side_by_side)])


def _keeping(puzzle: Puzzle, cells: set[int]) -> Puzzle:
    givens = bytes(digit * (cell in cells) for cell, digit in enumerate(puzzle.givens))
    return replace(puzzle, givens=givens, entries=None)


def _place(cell: int, puzzle: Puzzle) -> list[int]:
    return [index + 1 for index in divmod(cell, puzzle.size)]


def _clash_json(puzzle: Puzzle, clash: Clash) -> dict[str, object]:
    return {
        "givens": [[*_place(cell, puzzle), puzzle.givens[cell]] for cell in clash.givens],
        "marks": [_place(cell, puzzle) for cell in clash.marks],
        "rules": clash.labels[len(clash.givens) + len(clash.marks) :],
        "minimal": clash.minimal,
    }

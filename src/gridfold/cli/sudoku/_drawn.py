"""A grid as a terminal shows it."""

import os
import re
from collections.abc import Sequence

import typer

from gridfold.sudoku.puzzle import Puzzle
from gridfold.sudoku.rules.houses import Boxes


def drawn(puzzle: Puzzle, filled: bytes | None = None) -> str:
    """The grid in box-drawing characters: givens in bold, the digits of `filled` in colour."""
    places = len(str(puzzle.size))
    digits = filled or puzzle.entries or puzzle.givens
    return ruled(puzzle, [_cell(*both, places) for both in zip(puzzle.givens, digits, strict=True)])


def ruled(puzzle: Puzzle, cells: Sequence[str]) -> str:
    """Cells, perhaps styled, in the puzzle's boxes. Those of a column must be equally wide."""
    size = puzzle.size
    boxes = [rule.shape(size) for rule in puzzle.rules.parts if isinstance(rule, Boxes)]
    height, width = boxes[0] if boxes and 1 not in boxes[0] else (size, size)
    rows = [
        [f" {' '.join(cells[at : at + width])} " for at in range(start, start + size, width)]
        for start in range(0, size * size, size)
    ]
    stretches = ["─" * len(re.sub("\x1b.*?m", "", part)) for part in rows[0]]
    lines = [f"┌{'┬'.join(stretches)}┐"]
    for number, row in enumerate(rows):
        if number and number % height == 0:
            lines.append(f"├{'┼'.join(stretches)}┤")
        lines.append(f"│{'│'.join(row)}│")
    return "\n".join([*lines, f"└{'┴'.join(stretches)}┘"])


def _cell(given: int, digit: int, places: int) -> str:
    text = f"{given or digit or '.':>{places}}"
    if os.environ.get("NO_COLOR"):
        return text
    if given:
        return typer.style(text, bold=True)
    return typer.style(text, fg="cyan") if digit else typer.style(text, dim=True)

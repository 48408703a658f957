"""A grid as a terminal shows it."""

import os

import typer

from gridfold.sudoku.puzzle import Puzzle
from gridfold.sudoku.rules.houses import Boxes


def drawn(puzzle: Puzzle, filled: bytes | None = None) -> str:
    """The grid in box-drawing characters: givens in bold, the digits of `filled` in colour."""
    size = puzzle.size
    boxes = [rule.shape(size) for rule in puzzle.rules.parts if isinstance(rule, Boxes)]
    height, width = boxes[0] if boxes and 1 not in boxes[0] else (size, size)
    places = len(str(size))
    digits = filled or puzzle.entries or puzzle.givens
    cells = [_cell(*both, places) for both in zip(puzzle.givens, digits, strict=True)]
    stretches = ["─" * (width * (places + 1) + 1)] * (size // width)
    lines = [f"┌{'┬'.join(stretches)}┐"]
    for row in range(size):
        if row and row % height == 0:
            lines.append(f"├{'┼'.join(stretches)}┤")
        starts = range(row * size, (row + 1) * size, width)
        lines.append(f"│ {' │ '.join(' '.join(cells[at : at + width]) for at in starts)} │")
    return "\n".join([*lines, f"└{'┴'.join(stretches)}┘"])


def _cell(given: int, digit: int, places: int) -> str:
    text = f"{given or digit or '.':>{places}}"
    if os.environ.get("NO_COLOR"):
        return text
    if given:
        return typer.style(text, bold=True)
    return typer.style(text, fg="cyan") if digit else typer.style(text, dim=True)

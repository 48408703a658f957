"""A puzzle in gridfold's own text, as a block or on one line."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from gridfold.errors import InputError
from gridfold.sudoku.cells import all_digits, cell_name, digits_of
from gridfold.sudoku.formats.variants.text_rules import write_rule
from gridfold.sudoku.formats.variants.text_statements import VERSION
from gridfold.sudoku.puzzle import Puzzle, grid_line, lowered
from gridfold.sudoku.rules import Boxes, Jigsaw, latin


def write_text(puzzle: Puzzle) -> str:
    """The puzzle as lines that a person can read and change."""
    about = {"title": puzzle.title, "author": puzzle.author}
    prose = [f"{key} {' '.join(text.split())}" for key, text in about.items() if text.strip()]
    prose += [f"note {line}".strip() for line in puzzle.note.splitlines()]
    grid = ["grid", *_digit_rows(puzzle.givens, puzzle.size)]
    statements = ["\n".join(lines) for lines in [grid, *_statements(puzzle)]]
    return "\n".join([f"gridfold {VERSION}", *prose, *statements])


def write_line(puzzle: Puzzle) -> str:
    """The givens as any program reads them, and then the rules. Prose is left out.

    >>> from gridfold.sudoku.rules import Cage, classic
    >>> write_line(Puzzle(bytes(16), classic & Cage("r1c1 r1c2", 3)))
    '................ gridfold 1; cage 3 r1c1 r1c2'
    """
    statements = (" ".join(" ".join(lines).split()) for lines in _statements(puzzle))
    return "; ".join([f"{grid_line(puzzle.givens)} gridfold {VERSION}", *statements])


def _statements(puzzle: Puzzle) -> Iterator[list[str]]:
    """The lines of each statement that follows the givens."""
    lowered(puzzle)
    size, parts = puzzle.size, puzzle.rules.parts
    if latin not in parts:
        raise InputError("a file cannot hold a puzzle whose rows and columns may repeat")
    outlines = [part for part in parts if isinstance(part, Boxes | Jigsaw)]
    unspoken = [latin, Boxes()] if outlines == [Boxes()] else [latin]
    if not outlines:
        yield ["latin"]
    for part in parts:
        if isinstance(part, Jigsaw):
            yield ["jigsaw", *_region_rows(part, size)]
        elif part not in unspoken:
            yield [write_rule(part)]
    for cell, mask in enumerate(puzzle.marks or ()):
        if mask != all_digits(size):
            yield [" ".join(["marks", *map(str, digits_of(mask)), cell_name(cell, size)])]
    if puzzle.entries:
        yield ["entries", *_digit_rows(puzzle.entries, size)]


def _digit_rows(digits: bytes, size: int) -> list[str]:
    width = len(str(size))
    return _rows([f"{digit or '.':>{width}}" for digit in digits], size, " ")


def _region_rows(jigsaw: Jigsaw, size: int) -> list[str]:
    letters = {
        cell: letter
        for letter, region in zip(ascii_uppercase, jigsaw.regions, strict=False)
        for cell in region.numbers(size)
    }
    return _rows([letters.get(cell, ".") for cell in range(size * size)], size, "")


def _rows(symbols: Sequence[str], size: int, gap: str) -> list[str]:
    return [f"  {gap.join(symbols[at : at + size])}" for at in range(0, size * size, size)]

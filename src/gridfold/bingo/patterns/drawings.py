"""Patterns drawn as small grids of text."""

import re
from functools import partial

from gridfold.bingo.card import Shape
from gridfold.bingo.patterns.base import Pattern
from gridfold.bingo.patterns.needs import Need, every, some
from gridfold.errors import InputError

MARKED, UNMARKED = "XxFf#*1■█●", ".-_0oO□·○"  # F is the free square
_SPACING = re.compile(r"[\s,;]")
_BETWEEN_CELLS = re.compile(r"[,;\t]")


def drawn(picture: str, *, anywhere: bool = False) -> Pattern:
    """The squares marked X in a picture, whose rows are on separate lines or split by `/`.

    The picture is the size of the card unless it may stand `anywhere` on it.

    >>> drawn('''X . X
    ...          . X .
    ...          X . X''')
    pattern('X.X/.X./X.X')
    """
    rows: list[str] = []
    # A spreadsheet leaves its unmarked cells empty.
    from_a_table = not any(symbol in picture for symbol in UNMARKED)
    for number, line in enumerate(picture.splitlines(), 1):
        if from_a_table and _BETWEEN_CELLS.search(line):
            line = "".join(cell.strip() or "." for cell in _BETWEEN_CELLS.split(line))
        for row in filter(None, _SPACING.sub("", line).split("/")):
            if strange := [symbol for symbol in row if symbol not in MARKED + UNMARKED]:
                cause = f"a pattern is drawn with X and ., not {strange[0]!r}"
                raise InputError(cause, line=number)
            if rows and len(row) != len(rows[0]):
                cause = f"this row has {len(row)} squares, but the first has {len(rows[0])}"
                raise InputError(cause, line=number)
            rows.append("".join("X" if symbol in MARKED else "." for symbol in row))
    name = "/".join(rows) + ("/" if len(rows) == 1 else "")
    if "X" not in name:
        raise InputError("the drawn pattern has no square marked X")
    if anywhere:
        return Pattern(f"anywhere {name}", partial(_anywhere, rows))
    return Pattern(name, partial(_in_place, rows))


def placements(rows: list[str], shape: Shape) -> list[Need]:
    """The picture at each place where it fits."""
    marked = [
        r * shape.width + c for r, row in enumerate(rows) for c, s in enumerate(row) if s == "X"
    ]
    return [
        every(top * shape.width + left + square for square in marked)
        for top in range(shape.height - len(rows) + 1)
        for left in range(shape.width - len(rows[0]) + 1)
    ]


def one_of(ways: list[Need]) -> Need:
    """Any of the ways, of which the card must have room for one."""
    if not ways:
        raise InputError("there is no room for it")
    return some(ways)


def _anywhere(rows: list[str], shape: Shape) -> Need:
    return one_of(placements(rows, shape))


def _in_place(rows: list[str], shape: Shape) -> Need:
    if (len(rows), len(rows[0])) != (shape.height, shape.width):
        gaps = ", and a ticket's gaps do not count" if shape.ticket else ""
        raise InputError(f"it is drawn {len(rows)}×{len(rows[0])}{gaps}")
    return placements(rows, shape)[0]

"""Puzzles from text and from files."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence

from gridfold.errors import InputError
from gridfold.files import StrPath
from gridfold.sudoku.puzzle import Puzzle

PuzzleLike = Puzzle | str | Sequence[Sequence[int | None]]

_DIGITS = bytes.maketrans(b".0_-*x123456789", bytes(6) + bytes(range(1, 10)))


def parse(source: PuzzleLike) -> Puzzle:
    """The one puzzle that some text or nested lists hold. A `Puzzle` is returned as it is."""
    if isinstance(source, Puzzle):
        return source
    if not isinstance(source, str):
        return Puzzle(bytes(digit or 0 for row in source for digit in row))
    puzzles = list(_puzzles(source.splitlines()))
    if len(puzzles) != 1:
        raise InputError(f"expected one puzzle, found {len(puzzles)}")
    return puzzles[0]


def read(path: StrPath) -> Iterator[Puzzle]:
    """The puzzles of a file, or of standard input for `-`, lazily."""
    try:
        with open(sys.stdin.fileno() if path == "-" else path, encoding="utf-8-sig") as lines:
            yield from _puzzles(lines)
    except InputError as error:
        raise error.at(os.fspath(path)) from None


def _puzzles(lines: Iterable[str]) -> Iterator[Puzzle]:
    rows: list[bytes] = []
    for line in map(str.strip, lines):
        if line and not line.startswith("#"):
            rows.append(line.encode().translate(_DIGITS))
            if len(rows[0]) in (16, 36, 81, len(rows)):
                yield Puzzle(b"".join(rows))
                rows = []
    if rows:
        raise InputError("the last grid is not whole")

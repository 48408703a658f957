"""Solving one puzzle."""

from gridfold.sudoku.formats import PuzzleLike, parse
from gridfold.sudoku.puzzle import Puzzle, lowered, starting_masks
from gridfold.sudoku.search import classic
from gridfold.sudoku.search.clashes import clashes
from gridfold.sudoku.search.engine import search
from gridfold.sudoku.search.result import Result

_OTHER = 255
_DIGITS = bytes(b"0123456789.".find(c) % 10 if c in b"0123456789." else _OTHER for c in range(256))


def solve(puzzle: PuzzleLike, *, first: bool = False, timeout: float | None = None) -> Result:
    """Solve a puzzle, and unless `first` is set tell one solution from several.

    After `timeout` seconds the status is `unknown`, never a false `none`.

    >>> result = solve(".13....4...1.24.")
    >>> result.status, str(result.solution)
    ('unique', '4132231434211243')
    """
    limit = 1 if first else 2
    if timeout is None and (givens := _plain_line(puzzle)):  # reading would cost more than solving
        found = classic.search_givens(givens, limit)
        if found.first is not None:
            return Result(found.status(limit), Puzzle(found.first))
        return Result(found.status(limit), None, clashes(Puzzle(givens)))
    puzzle = parse(puzzle)
    found = search(lowered(puzzle), starting_masks(puzzle), limit, timeout)
    if found.first is not None:
        return Result(found.status(limit), Puzzle(found.first, puzzle.rules))
    return Result(found.status(limit), None, clashes(puzzle))


def _plain_line(text: object) -> bytes | None:
    """The givens, if this is just 81 digits and dots."""
    if not (isinstance(text, str) and text.isascii()):
        return None
    givens = text.rstrip().encode().translate(_DIGITS)
    return givens if len(givens) == classic.CELLS and _OTHER not in givens else None

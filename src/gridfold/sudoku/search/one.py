"""Solving one puzzle."""

from itertools import islice

from gridfold.sudoku.puzzle import Puzzle, lowered, starting_masks
from gridfold.sudoku.search import reference
from gridfold.sudoku.search.result import Found, Result


def solve(puzzle: Puzzle, *, first: bool = False) -> Result:
    """Solve a puzzle, and unless `first` is set tell one solution from several."""
    limit = 1 if first else 2
    grids = list(islice(reference.solutions(lowered(puzzle), starting_masks(puzzle)), limit))
    status = Found(len(grids), None).status(limit)
    return Result(status, Puzzle(grids[0], puzzle.rules) if grids else None)

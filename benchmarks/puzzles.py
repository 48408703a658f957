"""Sets of 9x9 puzzles to time, and a check of answers that shares nothing with the solver."""

import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gridfold import sudoku

Grids = NDArray[np.uint8]


def load(path: Path) -> Grids:
    """Every line of a file that begins with 81 digits or dots."""
    lines = re.findall(rb"^[0-9.]{81}", path.read_bytes(), re.MULTILINE)
    symbols = np.frombuffer(b"".join(lines).replace(b".", b"0"), np.uint8)
    return (symbols - ord("0")).reshape(-1, 81)


def as_text(grids: Grids) -> bytes:
    """One puzzle a line, with dots for blanks."""
    symbols = np.frombuffer(b".123456789", np.uint8)[grids]
    return np.pad(symbols, [(0, 0), (0, 1)], constant_values=ord("\n")).tobytes()


def grow(grids: Grids, count: int, rng: np.random.Generator) -> Grids:
    """`count` puzzles taken evenly from `grids`, each under a random symmetry of its own."""

    def shuffles(*shape: int) -> Grids:
        return rng.random((count, *shape)).argsort(-1).astype(np.uint8)

    def line_orders() -> Grids:
        return (3 * shuffles(3)[:, :, None] + shuffles(3, 3)).reshape(count, 9)

    cells = 9 * line_orders()[:, :, None] + line_orders()[:, None, :]
    cells = np.where(rng.random((count, 1, 1)) < 0.5, cells, cells.transpose(0, 2, 1))
    chosen = grids[np.resize(rng.permutation(len(grids)), count)]
    moved = np.take_along_axis(chosen, cells.reshape(count, 81), 1)
    return np.take_along_axis(np.pad(shuffles(9) + 1, [(0, 0), (1, 0)]), moved, 1)


def dig(count: int, givens: int, rng: np.random.Generator) -> Grids:
    """Random grids, each emptied cell by cell down to `givens` while one solution remains."""
    puzzles = np.zeros((count, 9, 9), np.uint8)
    for corner in (0, 3, 6):  # the boxes of a diagonal share no house, so any filling will do
        box = rng.random((count, 9)).argsort(1) + 1
        puzzles[:, corner : corner + 3, corner : corner + 3] = box.reshape(count, 3, 3)
    puzzles = grow(sudoku.solve_many(puzzles, 1).solutions.reshape(count, 81), count, rng)
    for cells in rng.random((81, count)).argsort(0):
        rows = np.flatnonzero(np.count_nonzero(puzzles, axis=1) > givens)
        trials = puzzles[rows]
        trials[np.arange(len(rows)), cells[rows]] = 0
        unique = sudoku.solve_many(trials).counts == 1
        puzzles[rows[unique]] = trials[unique]
    return puzzles


def loosen(puzzles: Grids, rng: np.random.Generator) -> Grids:
    """Each puzzle less one given. A minimal puzzle then has several solutions."""
    loose = puzzles.copy()
    loose[np.arange(len(loose)), (rng.random(loose.shape) * (loose > 0)).argmax(1)] = 0
    return loose


def are_solutions(puzzles: Grids, solutions: Grids) -> NDArray[np.bool_]:
    """For each pair: the givens are kept, and each row, column and box holds 1 to 9."""
    bits = (np.uint16(1) << solutions).reshape(-1, 3, 3, 3, 3)
    right = ((puzzles == 0) | (puzzles == solutions)).all(1)
    for house in [(3, 4), (1, 2), (2, 4)]:
        right &= (np.bitwise_or.reduce(bits, house) == 0b1111111110).all((1, 2))
    return right

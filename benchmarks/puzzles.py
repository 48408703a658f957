"""Sets of 9x9 puzzles to time, and a check of answers that shares nothing with the solver."""

import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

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


def are_solutions(puzzles: Grids, solutions: Grids) -> NDArray[np.bool_]:
    """For each pair: the givens are kept, and each row, column and box holds 1 to 9."""
    bits = (np.uint16(1) << solutions).reshape(-1, 3, 3, 3, 3)
    right = ((puzzles == 0) | (puzzles == solutions)).all(1)
    for house in [(3, 4), (1, 2), (2, 4)]:
        right &= (np.bitwise_or.reduce(bits, house) == 0b1111111110).all((1, 2))
    return right

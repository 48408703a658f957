"""Classic 9x9 grids as the rows of an array, for the batch kernel."""

import numpy as np
from numpy.typing import NDArray

from gridfold.sudoku.search.classic import solve_into

Grids = NDArray[np.uint8]  # a row of 81 digits for each


def search(grids: Grids, limit: int) -> tuple[Grids, NDArray[np.uint64]]:
    """A solution of each grid, and its count of them up to `limit`."""
    solutions, counts = np.empty_like(grids), np.empty(len(grids), np.uint64)
    if len(grids):
        solve_into(grids.reshape(-1).data, solutions.reshape(-1).data, counts.data, limit)
    return solutions, counts

"""The sieve's rough look for the steps that most hard puzzles turn on: turbots and XY-wings.

Here `open_` holds the candidates of blank cells, with the axes puzzle, cell and digit.
"""

import numpy as np

from gridfold.sudoku.generation.grids import HOUSES, PEERS, Flags

_SEES = PEERS > 0
_PEERS_OF = np.nonzero(PEERS)[1].reshape(81, 20)


def by_turbots(open_: Flags) -> Flags:
    """Candidates that would force their digit in one house, and leave it no place in another."""
    puzzle, cell, digit = np.nonzero(open_)
    places = open_[puzzle, :, digit]
    left = places & ~_SEES[cell]
    counts = left @ HOUSES.T
    forced = left & ((counts == 1) @ HOUSES > 0)
    emptied = (counts > 0) & ((left & (forced @ PEERS == 0)) @ HOUSES.T == 0)
    false = np.zeros_like(open_)
    false[puzzle, cell, digit] = emptied.any(axis=1)
    return false


def by_xy_wings(open_: Flags) -> Flags:
    """Candidates that see both pincers of an XY-wing."""
    pairs = (open_ @ (1 << np.arange(9, dtype=np.uint16))) * (open_.sum(axis=2) == 2)
    puzzle, cell = np.nonzero(pairs)
    pivots, around = pairs[puzzle, cell, None], pairs[puzzle[:, None], _PEERS_OF[cell]]
    row, first = np.nonzero((around & pivots != 0) & (around != pivots))
    found, second = np.nonzero(around[row] == pivots[row] ^ around[row, first, None])
    row, first = row[found], first[found]
    digit = np.log2(around[row, first] & around[row, second]).astype(np.intp)
    wing, target = np.nonzero(
        _SEES[_PEERS_OF[cell[row], first]] & _SEES[_PEERS_OF[cell[row], second]]
    )
    false = np.zeros_like(open_)
    false[puzzle[row[wing]], target, digit[wing]] = True
    return false & open_

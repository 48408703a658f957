"""Classic 9x9 puzzles with fewer givens than digging reaches, found by moving givens about.

Moving one given to another cell, with any digit, sometimes keeps a single solution; and among
the puzzles so reached, one sometimes has a given to spare.
"""

from random import Random

import numpy as np

from gridfold.batch import checkpoint
from gridfold.sudoku.generation.grids import PEERS, Grids, search

_STEPS = 150


def thinned(puzzle: Grids, clues: int, random: Random) -> Grids:
    """One puzzle, walked towards so many clues. It may not get there."""
    waiting, seen = [puzzle], {puzzle.tobytes()}
    for _ in range(_STEPS):
        if not waiting or np.count_nonzero(puzzle) <= clues:
            break
        checkpoint()
        puzzle = waiting.pop(random.randrange(len(waiting)))
        moved = [each for each in _unique(_one_moved(puzzle)) if each.tobytes() not in seen]
        seen.update(each.tobytes() for each in moved)
        if len(fewer := _unique(_one_fewer(np.array([puzzle, *moved])))):
            puzzle = fewer[random.randrange(len(fewer))]
            waiting = [puzzle]
        else:
            waiting += moved
    return puzzle


def _unique(puzzles: Grids) -> Grids:
    unique: Grids = puzzles[search(puzzles, 2)[1] == 1]
    return unique


def _one_fewer(puzzles: Grids) -> Grids:
    """Each puzzle without each of its givens."""
    which, cells = np.nonzero(puzzles)
    fewer = puzzles[which]
    fewer[np.arange(len(fewer)), cells] = 0
    return fewer


def _one_moved(puzzle: Grids) -> Grids:
    """The puzzle with each given swapped for each other that does not clash."""
    fewer = _one_fewer(puzzle[None])
    clashes = (fewer[:, None] == np.arange(1, 10)[:, None]).astype(np.float32) @ PEERS
    which, digits, cells = np.nonzero((clashes == 0) & (fewer[:, None] == 0))
    moved = fewer[which]
    moved[np.arange(len(moved)), cells] = digits + 1
    return moved

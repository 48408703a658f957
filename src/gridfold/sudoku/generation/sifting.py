"""A sieve for many 9x9 puzzles at once, so that few are rated in vain.

Rating takes milliseconds. Here arrays take microseconds to see whether the cheapest techniques
solve a puzzle, which puts a ceiling on its rating. The sieve only rejects; it never labels.
Candidates have the axes digit, band, row, stack, column and puzzle.
"""

from __future__ import annotations

from collections.abc import Callable
from math import inf

import numpy as np
from numpy.typing import NDArray

from gridfold.sudoku.generation.difficulty import HIDDEN_SINGLES, Difficulty
from gridfold.sudoku.generation.grids import Flags, Grids
from gridfold.sudoku.generation.order import Order
from gridfold.sudoku.generation.short_chains import by_turbots, by_xy_wings
from gridfold.sudoku.techniques.intersections import claiming
from gridfold.sudoku.techniques.singles import naked_single

Axes = tuple[int, ...]

_CELL: Axes = (0,)
_ROW, _COLUMN, _BOX = (3, 4), (1, 2), (2, 4)


# Rating an expert puzzle takes about three times as long if the cheap steps run out early as
# if they run out late, and the late kind seldom turn out to be extreme.
_MOST_BLANKS_FOR_AN_EXPERT = 30


def may_suit(puzzles: Grids, wanted: Difficulty, order: Order) -> Flags:
    """Which puzzles are worth rating: not plainly too easy or too hard, nor slow to rate."""
    if wanted == Difficulty("expert") and order.clues is None:
        return _likely_experts(puzzles)
    only_easy = wanted.bounds[1] <= HIDDEN_SINGLES and not wanted.may_ease(order)
    ceiling = ceilings(puzzles, HIDDEN_SINGLES if only_easy else wanted.floor)
    return ceiling <= HIDDEN_SINGLES if only_easy else ceiling >= wanted.floor


def ceilings(puzzles: Grids, reach: float) -> NDArray[np.float64]:
    """For each puzzle, the rating of the first stage up to `reach` that solves it, or infinity."""
    candidates = _candidates(puzzles)
    ceiling, unsolved = np.full(len(puzzles), inf), np.arange(len(puzzles))
    for rating, narrow in _STAGES:
        if rating > reach:
            break
        candidates = _exhausted(narrow, candidates)
        solved = _blanks(candidates) == 0
        ceiling[unsolved[solved]] = rating
        unsolved, candidates = unsolved[~solved], candidates.compress(~solved, axis=-1)
    return ceiling


def _likely_experts(puzzles: Grids) -> Flags:
    """Those on which the cheap steps run out late, and short chains do not finish the job."""
    candidates = _exhausted(_intersections, _candidates(puzzles))
    blanks = _blanks(candidates)
    likely: Flags = (blanks > 0) & (blanks <= _MOST_BLANKS_FOR_AN_EXPERT)
    likely[likely] = _blanks(_exhausted(_short_chains, candidates.compress(likely, axis=-1))) > 0
    return likely


def _candidates(puzzles: Grids) -> Flags:
    grids = np.ascontiguousarray(puzzles.T).reshape(3, 3, 3, 3, len(puzzles))
    placed = grids == np.arange(1, 10, dtype=np.uint8).reshape(9, 1, 1, 1, 1, 1)
    return _place(np.ones_like(placed), placed)


def _exhausted(narrow: Callable[[Flags], Flags], candidates: Flags) -> Flags:
    """The candidates once `narrow` removes no more. Puzzles drop out as they come to rest."""
    final, moving = candidates.copy(), np.arange(candidates.shape[-1])
    while len(moving):
        narrower = narrow(candidates)
        moved = (narrower != candidates).reshape(729, -1).any(axis=0)
        final[..., moving[~moved]] = narrower[..., ~moved]
        moving, candidates = moving[moved], narrower.compress(moved, axis=-1)
    return final


def _count(flags: Flags, axes: Axes) -> NDArray[np.uint8]:
    counts: NDArray[np.uint8] = flags.view(np.uint8).sum(axes, np.uint8, keepdims=True)
    return counts


def _blanks(candidates: Flags) -> NDArray[np.intp]:
    blanks: NDArray[np.intp] = (_count(candidates, _CELL) > 1).sum(axis=(0, 1, 2, 3, 4))
    return blanks


def _place(candidates: Flags, placed: Flags) -> Flags:
    seen = _count(placed, _CELL) | _count(placed, _ROW) | _count(placed, _COLUMN)
    narrowed: Flags = placed | candidates & (seen | _count(placed, _BOX) == 0)
    return narrowed


def _alone_in(candidates: Flags, *units: Axes) -> Flags:
    alone = np.zeros_like(candidates)
    for unit in units:
        alone |= _count(candidates, unit) == 1
    return candidates & alone


def _hidden_singles(candidates: Flags) -> Flags:
    return _place(candidates, _alone_in(candidates, _ROW, _COLUMN, _BOX))


def _singles(candidates: Flags) -> Flags:
    return _place(candidates, _alone_in(candidates, _ROW, _COLUMN, _BOX, _CELL))


def _intersections(candidates: Flags) -> Flags:
    """Singles; and a digit that one of a line and a box confines to both leaves the other."""
    candidates = _singles(candidates)
    for along, boxes_of_line, lines_of_box in [(4, 3, 2), (2, 1, 4)]:
        triples = _count(candidates, (along,)) > 0
        for confining, cleared in [(boxes_of_line, lines_of_box), (lines_of_box, boxes_of_line)]:
            locked = _alone_in(triples, (confining,))
            candidates = candidates & (locked | (_count(locked, (cleared,)) == 0))
    return candidates


def _short_chains(candidates: Flags) -> Flags:
    candidates = _intersections(_singles(_singles(candidates)))
    open_ = (candidates & (_count(candidates, _CELL) > 1)).reshape(9, 81, -1).T
    false = by_turbots(open_) | by_xy_wings(open_)
    return candidates & ~false.T.reshape(candidates.shape)


_STAGES: list[tuple[float, Callable[[Flags], Flags]]] = [
    (HIDDEN_SINGLES, _hidden_singles),
    (naked_single.rating, _singles),
    (claiming.rating, _intersections),
]

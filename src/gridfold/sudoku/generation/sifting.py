"""A sieve for many 9x9 puzzles at once, so that few are rated in vain.

Rating takes milliseconds. Here arrays take microseconds to see whether the cheapest techniques
solve a puzzle, which puts a ceiling on its rating. The sieve only rejects; it never labels.
Candidates have the axes digit, band, row, stack, column and puzzle.
"""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridfold.sudoku.generation.difficulty import HIDDEN_SINGLES, Difficulty
from gridfold.sudoku.generation.order import Order
from gridfold.sudoku.techniques.intersections import claiming
from gridfold.sudoku.techniques.singles import naked_single

Flags = NDArray[np.bool_]
Axes = tuple[int, ...]

_CELL: Axes = (0,)
_ROW, _COLUMN, _BOX = (3, 4), (1, 2), (2, 4)


# Rating an expert puzzle takes four times as long if the cheap steps run out early as if they run
# out late, and only the early kind turn out to be extreme.
_MOST_BLANKS_FOR_AN_EXPERT = 34


class Sifted(NamedTuple):
    """For each puzzle, the rating of the first stage to solve it, or else the blanks left."""

    ceiling: NDArray[np.float64]
    blanks: NDArray[np.intp]


def may_suit(puzzles: NDArray[np.uint8], wanted: Difficulty, order: Order) -> Flags:
    """Which puzzles are worth rating: not plainly too easy or too hard, nor slow to rate."""
    if wanted.bounds[1] <= HIDDEN_SINGLES and not wanted.may_ease(order):
        return sift(puzzles, HIDDEN_SINGLES).ceiling <= HIDDEN_SINGLES
    ceiling, blanks = sift(puzzles, wanted.floor)
    if wanted == Difficulty("expert") and order.clues is None:
        return (blanks > 0) & (blanks <= _MOST_BLANKS_FOR_AN_EXPERT)
    return ceiling >= wanted.floor


def sift(puzzles: NDArray[np.uint8], reach: float) -> Sifted:
    """Take the puzzles through the stages that are rated up to `reach`."""
    grids = np.ascontiguousarray(puzzles.T).reshape(3, 3, 3, 3, -1)
    placed = grids == np.arange(1, 10, dtype=np.uint8).reshape(9, 1, 1, 1, 1, 1)
    candidates = _place(np.ones_like(placed), placed)
    ceiling, unsolved = np.full(len(puzzles), inf), np.arange(len(puzzles))
    for rating, narrow in _STAGES:
        if rating > reach:
            break
        while not np.array_equal(narrower := narrow(candidates), candidates):
            candidates = narrower
        solved = _blanks(candidates) == 0
        ceiling[unsolved[solved]] = rating
        unsolved, candidates = unsolved[~solved], candidates.compress(~solved, axis=-1)
    blanks = np.zeros(len(puzzles), np.intp)
    blanks[unsolved] = _blanks(candidates)
    return Sifted(ceiling, blanks)


def _count(flags: Flags, axes: Axes) -> NDArray[np.uint8]:
    counts: NDArray[np.uint8] = flags.view(np.uint8).sum(axes, np.uint8, keepdims=True)
    return counts


def _blanks(candidates: Flags) -> NDArray[np.intp]:
    blanks: NDArray[np.intp] = (_count(candidates, _CELL) > 1).reshape(81, -1).sum(axis=0)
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


_STAGES: list[tuple[float, Callable[[Flags], Flags]]] = [
    (HIDDEN_SINGLES, _hidden_singles),
    (naked_single.rating, _singles),
    (claiming.rating, _intersections),
]

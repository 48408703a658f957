"""Sums that follow from the rules: the "innies and outies" of a killer.

Whole houses have a known total. Take away the cages that lie in them, and the few cells left over,
or those that stick out, have a known total too.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from operator import or_

from gridfold.sudoku.cells import digits_of
from gridfold.sudoku.rules.lowering import Lowered
from gridfold.sudoku.rules.primitives import WeightedSum

_MOST_CELLS = 8


def implied_sums(rules: Lowered) -> list[WeightedSum]:
    """Short sums that every solution obeys, though no rule states them."""
    cages = [(_bits(s.cells), s.total) for s in rules.sums if set(s.weights) == {1}]
    if not cages:
        return []
    found = {}
    for region in _regions(rules):
        total = region.bit_count() * (rules.size + 1) // 2
        touching = [cage for cage in cages if cage[0] & region]
        for share in (1, 0.5, 0):
            inside, outside, rest, taken = region, 0, total, 0
            for cells, amount in touching:
                if not cells & taken and (cells & region).bit_count() >= share * cells.bit_count():
                    taken |= cells
                    rest -= amount
            inside, outside = region & ~taken, taken & ~region
            if taken and 0 < (inside | outside).bit_count() <= _MOST_CELLS:
                found[(inside, outside) if inside > outside else (outside, inside)] = (
                    rest if inside > outside else -rest
                )
    return [
        WeightedSum(
            (*_cells(plus), *_cells(minus)),
            (1,) * plus.bit_count() + (-1,) * minus.bit_count(),
            total,
            False,
            "the cages",
        )
        for (plus, minus), total in found.items()
        if minus or (plus, total) not in cages
    ]


def _regions(rules: Lowered) -> Iterator[int]:
    size = rules.size
    houses = [_bits(group.cells) for group in rules.groups if len(set(group.cells)) == size]
    yield from houses
    rows = [_bits(range(row * size, (row + 1) * size)) for row in range(size)]
    columns = [_bits(range(column, size * size, size)) for column in range(size)]
    for lines in (rows, columns):
        if set(lines) <= set(houses):
            for start in range(size):
                yield from accumulate(lines[start:], or_)
    others = [house for house in houses if house not in rows and house not in columns]
    for i, a in enumerate(others):
        for b in others[:i]:
            if not a & b and (a >> 1 | a >> size | a << 1 | a << size) & b:
                yield a | b


def _bits(cells: Iterable[int]) -> int:
    return sum({1 << cell for cell in cells})


def _cells(bits: int) -> list[int]:
    return [index - 1 for index in digits_of(bits)]

"""Innies and outies: the killer's rule of 45.

Whole houses have a known total. Take away the cages that lie in them, and what remains is the
total of the cells left over (innies), less that of the cage cells that stick out (outies).
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from gridfold.sudoku.rules.primitives import WeightedSum
from gridfold.sudoku.techniques.base import Technique
from gridfold.sudoku.techniques.bits import bits_of, cells_of
from gridfold.sudoku.techniques.board import Board
from gridfold.sudoku.techniques.constraints import Constraint
from gridfold.sudoku.techniques.deduction import Deduction
from gridfold.sudoku.techniques.layout import Area, Layout
from gridfold.sudoku.techniques.rule_steps import most_telling, narrowing, requirements
from gridfold.sudoku.techniques.wording import areas_named, cells_named

_MOST_CELLS = 12


class Leftover(NamedTuple):
    """A sum that follows from some houses and cages, and the sentences that say how."""

    constraint: Constraint
    houses: tuple[Area, ...]
    derivation: str


def _regions(layout: Layout) -> Iterator[tuple[Area, ...]]:
    """Runs of rows or of columns, and up to three boxes; the smallest first."""
    for count in range(1, layout.rules.size):
        for boxes in combinations(layout.boxes, count) if count <= 3 else ():
            if not any(a.bits & b.bits for a, b in combinations(boxes, 2)):
                yield boxes
        for lines in layout.rows, layout.columns:
            yield from (lines[at : at + count] for at in range(len(lines) - count + 1))


def _cages(layout: Layout) -> dict[int, int]:
    """The totals of plain sums that do not overlap, by their cells."""
    cages: dict[int, int] = {}
    for rule in sorted(layout.rules.sums, key=lambda rule: not rule.distinct):
        if set(rule.weights) == {1} and not bits_of(rule.cells) & sum(cages):
            cages[bits_of(rule.cells)] = rule.total
    return cages


@lru_cache(maxsize=32)
def leftovers_of(layout: Layout) -> tuple[Leftover, ...]:
    """The sums of few cells that the rule of 45 gives."""
    cages = _cages(layout)
    found: dict[int, Leftover] = {}
    for houses in _regions(layout) if cages else ():
        region = sum(house.bits for house in houses)
        share = {cage: (cage & region).bit_count() / cage.bit_count() for cage in cages}
        for least_share in 1, 0.51, 0.01:
            chosen = [cage for cage in cages if share[cage] >= least_share]
            uneven = region ^ sum(chosen)
            if chosen and 0 < uneven.bit_count() <= _MOST_CELLS and uneven not in found:
                total = sum(cages[cage] for cage in chosen)
                found[uneven] = _leftover(layout, houses, uneven & region, uneven & ~region, total)
    return tuple(found.values())


def _leftover(
    layout: Layout, houses: tuple[Area, ...], innies: int, outies: int, caged: int
) -> Leftover:
    size = layout.rules.size
    whole = len(houses) * size * (size + 1) // 2
    inside, outside = (cells_named(cells_of(cells), size) for cells in (innies, outies))
    if not outies:
        cages, claim = "wholly inside", f"{inside} must make {whole - caged}"
    elif not innies:
        cages, claim = "that cover them", f"{outside}, outside, must make {caged - whole}"
    else:
        gap = f"{abs(whole - caged)} {'more' if whole > caged else 'less'} than"
        cages = f"that cover all but {inside}"
        claim = f"{inside} must make {'the same as' if whole == caged else gap} {outside}, outside"
    derivation = (
        f"The digits of {areas_named(houses)} add up to {whole}, and the cages {cages} to {caged}."
        f" So {claim}."
    )
    cells = tuple(cells_of(innies | outies))
    weights = tuple(1 if innies >> cell & 1 else -1 for cell in cells)
    area = Area.of(f"the rule of {whole // len(houses)} on {areas_named(houses)}", cells)
    rule = WeightedSum(cells, weights, whole - caged, False, area.label)
    return Leftover(Constraint(layout, area, rule), houses, derivation)


def _find(blanks: range, board: Board) -> Iterator[Deduction]:
    usable = [
        (constraint, {"cover": houses, "derivation": derivation})
        for constraint, houses, derivation in leftovers_of(board.layout)
        if (constraint.area.bits & board.places[0]).bit_count() in blanks
    ]
    wording = "{derivation} That leaves only {left}."
    yield from most_telling(board, (narrowing(board, each, wording, **why) for each, why in usable))
    wording = "{derivation} That needs {spots:digits} in {spots:or}"
    for constraint, why in usable:
        yield from requirements(board, constraint, wording, **why)


innies_and_outies = Technique("innies-and-outies", 2.9, partial(_find, range(1, 4)))
large_innies_and_outies = Technique("large-innies-and-outies", 4.4, partial(_find, range(4, 7)))

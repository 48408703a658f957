"""Pairs, triples and quads.

*Naked*: n cells that see each other have only n candidates between them. They use all n up,
so no other cell of their house can take one.

*Hidden*: n digits have only n places in a house. They fill those cells, which can then take
nothing else. In the direct form this leaves another digit one place in the house.
"""

from collections.abc import Iterator
from functools import lru_cache, partial

from gridfold.sudoku.cells import digits_of
from gridfold.sudoku.techniques.base import Technique
from gridfold.sudoku.techniques.bits import crowded, tally
from gridfold.sudoku.techniques.board import Board
from gridfold.sudoku.techniques.deduction import Deduction
from gridfold.sudoku.techniques.layout import Area
from gridfold.sudoku.techniques.reason import Part


def _naked(count: int, board: Board) -> Iterator[Deduction]:
    for group in board.layout.groups:
        if (group.bits & board.places[0]).bit_count() <= count:
            continue
        for positions, digits in crowded(board.masks_in(group), count, count):
            cells = group.pick(positions)
            if not any(board.places[d] & group.bits & ~cells for d in digits_of(digits)):
                continue
            houses = board.layout.around(cells)
            removed = (board.candidates(house.bits & ~cells, digits) for house in houses)
            cleared = {house: gone for house, gone in zip(houses, removed, strict=True) if gone}
            yield board.deduce(
                "{cells} can hold only {cells:digits}, so between them they use those digits up."
                " No other cell of {houses:or} can have one.",
                remove=sorted({candidate for gone in cleared.values() for candidate in gone}),
                houses=list(cleared),
                cells=board.part(cells),
            )


@lru_cache(maxsize=1 << 14)
def _hidden_in(masks: tuple[int, ...], count: int) -> list[tuple[int, int]]:
    """The digits and positions of a house's hidden subsets that have something to remove."""
    positions_of = [0] * len(masks)
    for position, mask in enumerate(masks):
        for digit in digits_of(mask):
            positions_of[digit - 1] |= 1 << position
    return [
        (digits, positions)
        for digits, positions in crowded(tuple(positions_of), count, count)
        if any(positions >> at & 1 and mask & ~digits for at, mask in enumerate(masks))
    ]


def _hidden_sets(count: int, board: Board) -> Iterator[tuple[Area, int, int]]:
    for house in board.layout.houses:
        if (house.bits & board.places[0]).bit_count() > count:
            for digits, positions in _hidden_in(board.masks_in(house), count):
                yield house, digits, house.pick(positions)


def _hidden(count: int, board: Board) -> Iterator[Deduction]:
    for house, digits, cells in _hidden_sets(count, board):
        yield board.deduce(
            "In {house}, {cells:digits} fit only in {cells}."
            " They fill those cells, which leaves no room there for other digits.",
            remove=board.candidates(cells, ~digits),
            house=house,
            cells=board.part(cells, digits),
        )


def _direct(count: int, board: Board) -> Iterator[Deduction]:
    for house, digits, cells in _hidden_sets(count, board):
        rest = tally.traverse(board.masks[cell] for cell in house.cells if not cells >> cell & 1)
        for digit in digits_of(rest.alone):
            if board.places[digit] & cells:
                single = board.candidates(house.bits & ~cells, 1 << (digit - 1))
                yield board.deduce(
                    "In {house}, {cells:digits} fit only in {cells}, so they fill those cells."
                    " That leaves {cell:digits} only {cell}.",
                    place=single,
                    house=house,
                    cells=board.part(cells, digits),
                    cell=Part(single, "on"),
                )


direct_hidden_pair = Technique("direct-hidden-pair", 2.0, partial(_direct, 2))
direct_hidden_triple = Technique("direct-hidden-triple", 2.5, partial(_direct, 3))
naked_pair = Technique("naked-pair", 3.0, partial(_naked, 2))
naked_triple = Technique("naked-triple", 3.6, partial(_naked, 3))
naked_quad = Technique("naked-quad", 5.0, partial(_naked, 4))
hidden_pair = Technique("hidden-pair", 3.4, partial(_hidden, 2))
hidden_triple = Technique("hidden-triple", 4.0, partial(_hidden, 3))
hidden_quad = Technique("hidden-quad", 5.4, partial(_hidden, 4))

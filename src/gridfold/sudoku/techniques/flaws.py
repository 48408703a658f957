"""Signs that a board cannot be completed."""

from collections.abc import Iterator
from typing import NamedTuple

from gridfold.sudoku.cells import all_digits, cell_name
from gridfold.sudoku.techniques.bits import cells_of, tally
from gridfold.sudoku.techniques.board import Board
from gridfold.sudoku.techniques.constraints import constraints_of
from gridfold.sudoku.techniques.wording import cells_named


class Flaw(NamedTuple):
    """What is wrong, as a clause, and the cells and digits that show it."""

    text: str
    cells: int
    digits: int


def flaws(board: Board) -> Iterator[Flaw]:
    """Each plain breach of the rules, and each cell, house or rule that has run out of room."""
    layout, size, anything = board.layout, board.size, all_digits(board.size)
    filled = [0] * (size + 1)
    for cell, digit in enumerate(board.digits):
        if digit and (twins := filled[digit] & layout.peers[cell]):
            label, twins = next(
                (label, tied & twins) for label, tied in layout.ties[cell].items() if tied & twins
            )
            both = twins | 1 << cell
            text = f"{digit} stands in {cells_named(cells_of(both), size)}, against {label}"
            yield Flaw(text, both, 1 << (digit - 1))
        filled[digit] |= 1 << cell
    for cell, allowed, label in layout.rules.masks:
        if (digit := board.digits[cell]) and not allowed >> (digit - 1) & 1:
            yield Flaw(f"{label} cannot be {digit}", 1 << cell, anything)
    for cell in cells_of(board.places[0] & ~tally.traverse(board.places[1:]).once):
        yield Flaw(f"{cell_name(cell, size)} has no candidate left", 1 << cell, anything)
    for digit in range(1, size + 1):
        possible = board.places[digit] | filled[digit]
        for house in layout.houses:
            if not house.bits & possible:
                yield Flaw(f"{house.label} has no place for {digit}", house.bits, 1 << (digit - 1))
    for constraint in constraints_of(layout):
        if constraint.fillings(constraint.options(board)) is None:
            area = constraint.area
            yield Flaw(f"{area.label} cannot be satisfied", area.bits, anything)

"""Singles: a cell with one candidate, or a digit with one place in a house."""

from collections.abc import Iterator

from gridfold.sudoku.cells import digits_of
from gridfold.sudoku.techniques.base import technique
from gridfold.sudoku.techniques.bits import cells_of, tally
from gridfold.sudoku.techniques.board import Board
from gridfold.sudoku.techniques.deduction import Deduction
from gridfold.sudoku.techniques.reason import Candidate, Part


@technique("full-house", 1.0)
def full_house(board: Board) -> Iterator[Deduction]:
    """A house holds every digit, so its last blank cell takes the digit that is missing."""
    for house in board.layout.houses:
        blanks = house.bits & board.places[0]
        if blanks.bit_count() == 1 and len(last := board.candidates(blanks)) == 1:
            yield board.deduce(
                "{cell} is the last blank cell of {house}, which lacks only {cell:digits}.",
                place=last,
                house=house,
                cell=Part(last),
            )


@technique("hidden-single", 1.2)
def hidden_single(board: Board) -> Iterator[Deduction]:
    """A house holds every digit, so a digit that fits in only one of its cells goes there.

    It is easier to see in a box (1.2) than along a row or a column (1.5).
    """
    layout, masks, blanks = board.layout, board.masks, board.places[0]
    for houses, rating in (layout.boxes, 1.2), (layout.rows, 1.5), (layout.columns, 1.5):
        for house in houses:
            if not house.bits & blanks:
                continue
            alone = tally.traverse([mask for cell in house.cells if (mask := masks[cell])]).alone
            for digit in digits_of(alone):
                cell = (board.places[digit] & house.bits).bit_length() - 1
                single = (Candidate(cell, digit),)
                yield board.deduce(
                    "In {house}, {cell:digits} fits only in {cell}.",
                    place=single,
                    technique="hidden-single",
                    rating=rating,
                    house=house,
                    cell=Part(single),
                )


@technique("naked-single", 2.3)
def naked_single(board: Board) -> Iterator[Deduction]:
    """Every cell holds a digit, so a cell with one candidate left holds that one."""
    for cell in cells_of(tally.traverse(board.places[1:]).alone):
        single = (Candidate(cell, board.masks[cell].bit_length()),)
        yield board.deduce(
            "Every digit but {cell:digits} is ruled out of {cell}.", place=single, cell=Part(single)
        )

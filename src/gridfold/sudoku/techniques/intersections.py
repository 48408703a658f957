"""Pointing and claiming: a digit that a house confines to where it crosses another.

The house must hold the digit in one of those cells, so no cell that sees them all can.
From a box this is called pointing, and from a row or a column, claiming.

In the direct form the removal leaves the digit one place in a neighbouring house, and the
step just places it, as a player without pencil marks would.
"""

from collections.abc import Iterator
from functools import partial

from gridfold.sudoku.techniques.base import Technique
from gridfold.sudoku.techniques.board import Board
from gridfold.sudoku.techniques.deduction import Deduction
from gridfold.sudoku.techniques.layout import Area, Layout
from gridfold.sudoku.techniques.reason import Candidate, Part


def _kinds(layout: Layout, from_boxes: bool) -> list[tuple[Area, ...]]:
    return [layout.boxes] if from_boxes else [layout.rows, layout.columns]


def _confined(board: Board, houses: tuple[Area, ...]) -> Iterator[tuple[Area, int, int, int]]:
    """Each house and digit with its few places there, and the other places that see them all."""
    seeing = board.layout.seeing
    unplaced = [(digit, places) for digit, places in enumerate(board.places) if digit and places]
    for house in houses:
        for digit, places in unplaced:
            spots = places & house.bits
            if spots & (spots - 1) and (targets := seeing(spots) & places):
                yield house, digit, spots, targets


def _locked(from_boxes: bool, board: Board) -> Iterator[Deduction]:
    for houses in _kinds(board.layout, from_boxes):
        for house, digit, spots, targets in _confined(board, houses):
            cover = board.layout.around(spots | targets)[:1]
            rest = "the rest of {cover}" if cover else "any cell that sees them all"
            yield board.deduce(
                "In {house}, {spots:digits} can go only in {spots:or}."
                f" Wherever it goes, it cannot also be in {rest}.",
                remove=board.seeing(spots, digit),
                house=house,
                cover=cover,
                spots=board.part(spots, 1 << (digit - 1)),
            )


def _direct(from_boxes: bool, board: Board) -> Iterator[Deduction]:
    for houses in _kinds(board.layout, from_boxes):
        for house, digit, spots, targets in _confined(board, houses):
            for other in houses:
                left = board.places[digit] & other.bits & ~targets
                if other.bits & targets and left.bit_count() == 1:
                    single = (Candidate(left.bit_length() - 1, digit),)
                    yield board.deduce(
                        "In {house}, {spots:digits} can go only in {spots:or}, which keeps it"
                        " out of {blocked}. In {cover}, that leaves it only {cell}.",
                        place=single,
                        house=house,
                        cover=other,
                        spots=board.part(spots, 1 << (digit - 1)),
                        blocked=board.part(other.bits & targets, 1 << (digit - 1), "off"),
                        cell=Part(single, "on"),
                    )


direct_pointing = Technique("direct-pointing", 1.7, partial(_direct, True))
direct_claiming = Technique("direct-claiming", 1.9, partial(_direct, False))
pointing = Technique("pointing", 2.6, partial(_locked, True))
claiming = Technique("claiming", 2.8, partial(_locked, False))

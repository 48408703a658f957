"""The ways in which people solve: each a function from a `Board` to `Deduction`s."""

from gridfold.sudoku.techniques.base import Technique, all_of, cheapest_of, first_of, technique
from gridfold.sudoku.techniques.board import Board
from gridfold.sudoku.techniques.deduction import Deduction
from gridfold.sudoku.techniques.layout import Area
from gridfold.sudoku.techniques.reason import Candidate, Digits, Link, Part, Reason

__all__ = [
    "Area",
    "Board",
    "Candidate",
    "Deduction",
    "Digits",
    "Link",
    "Part",
    "Reason",
    "Technique",
    "all_of",
    "cheapest_of",
    "first_of",
    "technique",
]

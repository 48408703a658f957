"""The ways in which people solve: each a function from a `Board` to `Deduction`s.

These names are what a new technique is written with. `named` gives the built-in ones.
"""

from gridfold.sudoku.cells import bits_of, cells_of, digits_of, mask_of
from gridfold.sudoku.techniques.base import Technique, all_of, cheapest_of, first_of, technique
from gridfold.sudoku.techniques.bits import tally
from gridfold.sudoku.techniques.board import Board
from gridfold.sudoku.techniques.by_name import named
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
    "bits_of",
    "cells_of",
    "cheapest_of",
    "digits_of",
    "first_of",
    "mask_of",
    "named",
    "tally",
    "technique",
]

"""How hard a puzzle is, on the scale of Sudoku Explainer."""

from gridfold.sudoku.rating.grading import Rating, grade
from gridfold.sudoku.rating.levels import LEVELS, Level, level_of
from gridfold.sudoku.rating.puzzles import rate, rate_many

__all__ = ["LEVELS", "Level", "Rating", "grade", "level_of", "rate", "rate_many"]

"""Rules that add up with `&`, and lower to data."""

from gridfold.sudoku.rules.base import Rules, all_of
from gridfold.sudoku.rules.houses import Boxes, classic, latin

__all__ = ["Boxes", "Rules", "all_of", "classic", "latin"]

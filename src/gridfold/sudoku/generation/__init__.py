"""Making puzzles to order: fill a grid, dig out givens, and keep those of the right difficulty."""

from gridfold.sudoku.generation.stream import generate

__all__ = ["generate"]

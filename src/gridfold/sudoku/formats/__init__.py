"""Reading puzzles in the forms that people write them."""

from gridfold.sudoku.formats.reading import PuzzleLike, parse, read

__all__ = ["PuzzleLike", "parse", "read"]

"""Sudoku and bingo from small pure parts: see `sudoku`, `bingo` and `algebra`."""

from gridfold.errors import InputError, InputWarning

__all__ = ["InputError", "InputWarning", "__version__"]
__version__ = "0.1.0"

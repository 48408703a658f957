"""What wins. A `Pattern` lowers to a `Need` for a shape of card, which a `Reading` evaluates."""

from gridfold.bingo.patterns.base import Pattern, lowered
from gridfold.bingo.patterns.drawings import drawn
from gridfold.bingo.patterns.language import any_of, pattern
from gridfold.bingo.patterns.named import ROWS_AND_COLUMNS, catalogue

__all__ = ["ROWS_AND_COLUMNS", "Pattern", "any_of", "catalogue", "drawn", "lowered", "pattern"]

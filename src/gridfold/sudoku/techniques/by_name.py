"""The way in to the built-in techniques."""

from gridfold.sudoku.techniques.base import Technique


def named(names: str) -> Technique:
    """A built-in technique, to combine with `&` and `|`; several, or a family, as their ladder.

    >>> (named("x-wing") | named("skyscraper")).name
    '(x-wing | skyscraper)'
    """
    # The ladder imports every technique, and they all import this package.
    from gridfold.sudoku.techniques.ladder import chosen, ladder

    first, *others = chosen(names)
    return ladder(names) if others else first

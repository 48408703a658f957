"""The five levels, as ranges of the scale."""

from collections.abc import Mapping
from math import inf
from typing import Literal

Level = Literal["easy", "medium", "hard", "expert", "extreme"]

# The lowest and the highest rating of each level. Ratings go in tenths.
LEVELS: Mapping[Level, tuple[float, float]] = {
    "easy": (0.0, 1.5),
    "medium": (1.6, 2.9),
    "hard": (3.0, 4.9),
    "expert": (5.0, 7.4),
    "extreme": (7.5, inf),
}


def level_of(rating: float) -> Level:
    """The level that a rating falls in.

    >>> level_of(1.5), level_of(2.3), level_of(9.0)
    ('easy', 'medium', 'extreme')
    """
    return next(level for level, (_, highest) in LEVELS.items() if rating <= highest)

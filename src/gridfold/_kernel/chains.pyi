"""The search behind every chain technique. Each search gives its findings shortest first."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import TypeAlias

# A line's `rule` is a place among the groups and then the pairs, or one of these.
SAME_CELL: int
ASSUMED: int

class Rules:
    def __init__(
        self,
        size: int,
        groups: Sequence[Sequence[int]],
        pairs: Sequence[tuple[int, int, Sequence[int]]],
    ) -> None: ...

class Links(Enum):
    ONE_DIGIT = 0
    CELLS = 1
    ALL = 2

class Line:
    """Whether `cell` holds `digit`, by `rule`, `because` of the lines at those places."""

    cell: int
    digit: int
    holds: bool
    rule: int
    because: list[int]

class Finding:
    """A proof from each assumption, and what they prove as (cell, digit, placed)."""

    length: int
    branches: list[list[Line]]
    split: int | None
    conclusions: list[tuple[int, int, bool]]

# Takes each cell's candidates (0 if it is filled), and a function to call now and then.
Search: TypeAlias = Callable[[Rules, Sequence[int], Links, Callable[[], None]], list[Finding]]

chains: Search
loops: Search
contradictions: Search
cell_forcing: Search
region_forcing: Search
scale_region_forcing: Search
dynamic_forcing: Search

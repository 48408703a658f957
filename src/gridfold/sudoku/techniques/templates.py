"""A quick proof that a digit has nothing to lose to a fish or a turbot.

A *template* is one way to place a digit in every house that lacks it. An argument about that
digit alone cannot remove a candidate that some template uses.
"""

from functools import lru_cache, reduce
from operator import or_

from gridfold.sudoku.cells import cells_of
from gridfold.sudoku.techniques.layout import Layout

_MOST_PLACES = 24  # with more there are too many templates to list


@lru_cache(maxsize=1 << 10)
def may_lose_a_place(layout: Layout, places: int) -> bool:
    """False only if each of a digit's places is in some template."""
    if places.bit_count() > _MOST_PLACES:
        return True
    ways = [(0, places)]  # the cells chosen, and those that none of them sees
    for house in layout.houses:
        if spots := house.bits & places:
            ways = [way for way in ways if way[0] & spots] + [
                (chosen | 1 << cell, free & ~layout.peers[cell])
                for chosen, free in ways
                if not chosen & spots
                for cell in cells_of(free & spots)
            ]
    return reduce(or_, (chosen for chosen, _ in ways), 0) != places

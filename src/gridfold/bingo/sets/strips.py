"""90-ball strips: six tickets that hold every number once, each valid strip equally likely.

A strip is made in three choices: how many numbers each ticket takes from each column, which
rows they stand in, and which numbers they are. The last two are plain uniform choices. For the
whole to be uniform, the first must favour counts in proportion to the strips they lead to:

    (ways to share out each column's numbers) × (ways to lay out each ticket's rows)

The first factor is 1/count! for each ticket and column, up to a constant. The second depends
only on how many full columns a ticket has, and falls by almost exactly 3/8 with each. So counts
are drawn column by column with weights 1/1!, 1/2! and (3/8)/3!, and one strip in about a hundred
is thrown back to make up for the "almost".
"""

import math
from bisect import bisect
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate, combinations, product
from random import Random

from gridfold.bingo.card import Ball
from gridfold.bingo.games import Game

Rows = tuple[tuple[Ball | None, ...], ...]
Counts = tuple[int, ...]

STRIP = 6
_ROWS, _PER_ROW = 3, 5
_FULL_COLUMN = Fraction(3, 8)
_WEIGHTS = {1: 16, 2: 8, 3: 1}


def random_strip(game: Game, random: Random) -> list[Rows]:
    """The rows of six tickets."""
    counts = _random_counts(tuple(map(len, game.columns)), random)
    bags = [random.sample(column, len(column)) for column in game.columns]
    return [_random_ticket(own, bags, random) for own in counts]


def _random_counts(sizes: Counts, random: Random) -> list[Counts]:
    """For each ticket, how many numbers it takes from each column."""
    while True:
        room = [_ROWS * _PER_ROW] * STRIP
        taken: list[list[int]] = [[] for _ in range(STRIP)]
        for column in range(len(sizes)):
            # Tickets are alike but for the room they have left, so sorting keeps the tables small.
            order = sorted(range(STRIP), key=room.__getitem__)
            shares, bounds = _shares(sizes[column:], tuple(sorted(room)))
            share = shares[bisect(bounds, random.randrange(bounds[-1]))]
            for ticket, count in zip(order, share, strict=True):
                room[ticket] -= count
                taken[ticket].append(count)
        keep = math.prod(_correction(tuple(sorted(counts))) for counts in taken)
        if random.random() < keep:
            return [tuple(counts) for counts in taken]


@cache
def _shares(sizes: Counts, room: Counts) -> tuple[list[Counts], list[int]]:
    """Ways to share out the next column, and the running total of the weight they lead to."""
    shares = _splits(sizes[0])
    weights = (
        math.prod(map(_WEIGHTS.__getitem__, share))
        * _weight(sizes[1:], tuple(sorted(map(int.__sub__, room, share))))
        for share in shares
    )
    return shares, list(accumulate(weights))


def _weight(sizes: Counts, room: Counts) -> int:
    if not len(sizes) <= room[0] <= room[-1] <= _ROWS * len(sizes):
        return 0
    return _shares(sizes, room)[1][-1] if sizes else 1


@cache
def _splits(size: int) -> list[Counts]:
    return [share for share in product(_WEIGHTS, repeat=STRIP) if sum(share) == size]


@cache
def _correction(counts: Counts) -> float:
    """A ticket's true number of layouts over the estimate; it is 1 with no full column."""
    estimate = len(_layouts((1,) * 3 + (2,) * 6)) * _FULL_COLUMN ** counts.count(_ROWS)
    return float(len(_layouts(counts)) / estimate)


@cache
def _layouts(counts: Counts) -> list[tuple[tuple[int, ...], ...]]:
    """Every way to give each column its rows, with five numbers in a row."""
    full = sorted([*range(_ROWS)] * _PER_ROW)
    choices = product(*(combinations(range(_ROWS), count) for count in counts))
    return [layout for layout in choices if sorted(sum(layout, ())) == full]


def _random_ticket(counts: Counts, bags: Sequence[list[Ball]], random: Random) -> Rows:
    rows: list[list[Ball | None]] = [[None] * len(counts) for _ in range(_ROWS)]
    columns = sorted(range(len(counts)), key=counts.__getitem__)
    layout = random.choice(_layouts(tuple(sorted(counts))))
    for column, used in zip(columns, layout, strict=True):
        for row, ball in zip(used, sorted(bags[column].pop() for _ in used), strict=True):
            rows[row][column] = ball
    return tuple(map(tuple, rows))

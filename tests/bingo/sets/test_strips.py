import functools
import itertools
import math
from collections import Counter

import numpy as np
import pytest

from gridfold import bingo

STRIPS = 1500


@pytest.fixture(scope="module")
def strips():
    """As an array [strip, ticket, row, column], with 0 for a gap."""
    dealt = bingo.deal(90, 6 * STRIPS, seed=2)
    rows = [[ball or 0 for ball in row] for card in dealt for row in card.rows]
    return np.array(rows).reshape(STRIPS, 6, 3, 9)


def test_a_strip_holds_every_number_once(strips):
    assert (np.sort(strips.reshape(STRIPS, -1))[:, -91:] == np.arange(91)).all()


def test_rows_hold_five_and_columns_ascend_within_their_tens(strips):
    held = strips > 0
    assert (held.sum(axis=3) == 5).all()
    assert held.any(axis=2).all()
    assert (np.minimum(strips // 10, 8) == np.arange(9))[held].all()
    assert (np.maximum.accumulate(strips, axis=2) == strips)[held].all()


def test_no_ticket_or_row_is_favoured(strips):
    for ball in (1, 45, 90):
        tickets = (strips == ball).any(axis=(2, 3)).sum(axis=0)
        assert ((tickets - STRIPS / 6) ** 2 / (STRIPS / 6)).sum() < 20.5  # χ², p = 0.001
    share = (strips > 0).mean(axis=0)
    assert np.abs(share - np.array([9, *[10] * 7, 11]) / 18).max() < 0.05


def strips_by_full_columns():
    """How many valid strips there are, by the full columns of the first ticket."""
    layouts = Counter()
    for top, middle in itertools.product(itertools.combinations(range(9), 5), repeat=2):
        if top == (0, 1, 2, 3, 4):  # the other top rows are alike but for the order of the columns
            for bottom in itertools.combinations(range(9), 5):
                layouts[tuple(sorted(Counter(top + middle + bottom).values()))] += 1
    tickets = [c for c in itertools.product((1, 2, 3), repeat=9) if sum(c) == 15]
    orders = Counter(tuple(sorted(c)) for c in tickets)
    ways = {c: layouts[tuple(sorted(c))] * 126 // orders[tuple(sorted(c))] for c in tickets}

    def after_one(left, to_go):
        for counts in tickets:
            rest = tuple(sorted(map(int.__sub__, left, counts)))
            if rest[0] >= to_go:
                yield counts, ways[counts] * math.prod(map(math.comb, left, counts)) * total(rest)

    @functools.cache
    def total(left):
        return sum(n for _, n in after_one(left, sum(left) // 15 - 1)) if any(left) else 1

    found = Counter()
    for counts, number in after_one((9, *[10] * 7, 11), 5):
        found[counts.count(3)] += number
    return found


def test_full_columns_are_as_common_as_among_all_valid_strips(strips):
    exact = strips_by_full_columns()
    seen = Counter(((strips > 0).sum(axis=2) == 3).sum(axis=2).ravel().tolist())
    for full, number in exact.items():
        expected = 6 * STRIPS * number / exact.total()
        assert abs(seen[full] - expected) < 4 * math.sqrt(expected)

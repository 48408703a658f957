"""Each rule's lowering against a direct statement of its meaning, on every filling of its cells."""

import random
from itertools import combinations, permutations, product

import pytest

from gridfold import sudoku
from gridfold.algebra import machine
from gridfold.sudoku import rules as r
from gridfold.sudoku.rules.places import Cells
from gridfold.sudoku.rules.primitives import AllDifferent, CellMask, PairTable, WeightedSum


def holds(primitive, digit):
    match primitive:
        case CellMask(cell, allowed):
            return bool(allowed >> digit[cell] - 1 & 1)
        case AllDifferent(cells):
            return len({digit[cell] for cell in cells}) == len(cells)
        case PairTable(first, second, allowed):
            return bool(allowed[digit[first] - 1] >> digit[second] - 1 & 1)
        case WeightedSum(cells, weights, total):
            return sum(w * digit[cell] for cell, w in zip(cells, weights, strict=True)) == total
    state = 0
    for cell in primitive.cells:
        if (state := primitive.moves[state][digit[cell] - 1]) < 0:
            return False
    return state in primitive.accepting


def assert_means(primitives, cells, fillings, meaning):
    verdicts = set()
    for digits in fillings:
        digit = dict(zip(cells, digits, strict=True))
        verdict = all(holds(primitive, digit) for primitive in primitives)
        assert verdict == bool(meaning(*digits)), digits
        verdicts.add(verdict)
    assert verdicts == {True, False}


def differ(*digits):
    return len(set(digits)) == len(digits)


def is_run(*digits):
    return sorted(digits) == list(range(min(digits), min(digits) + len(digits)))


def entropic(ranks):
    def meaning(*digits):
        rank = [ranks[digit - 1] for digit in digits]
        return all(differ(*rank[at : at + 3]) for at in range(len(rank)))

    return meaning


TWO, THREE, FOUR = "r1c1 r1c2", "r1c1 r1c2 r2c2", "r1c1 r1c2 r2c2 r2c1"
multiply = machine(lambda digit, so_far: (None, so_far * digit))
alternate = machine(lambda digit, last: (digit % 2 != last, digit % 2))

# The rule, the grid's size, the cells that it reads, and what it means of their digits.
CASES = [
    (r.Cage(THREE, 12), 9, THREE, lambda *d: differ(*d) and sum(d) == 12),
    (r.Cage(THREE), 9, THREE, differ),
    (r.ExtraRegion(THREE), 9, THREE, differ),
    (r.Arrow("r1c1", "r1c2 r2c2"), 9, THREE, lambda a, b, c: a == b + c),
    (r.Arrow(TWO, "r2c2 r2c1"), 9, FOUR, lambda a, b, c, d: 10 * a + b == c + d),
    (r.Arrow("r1c1", "r1c2 r2c2 r1c2"), 9, THREE, lambda a, b, c: a == 2 * b + c),
    (r.LittleKiller("r0c4", 6, "down-left"), 9, "r1c3 r2c2 r3c1", lambda *d: sum(d) == 6),
    (r.LittleKiller("r7c4", 6, "up-right"), 6, "r6c5 r5c6", lambda *d: sum(d) == 6),
    (r.Thermometer(THREE), 9, THREE, lambda a, b, c: a < b < c),
    (r.Thermometer(TWO) & r.Thermometer("r1c1 r2c2"), 9, THREE, lambda a, b, c: a < min(b, c)),
    (r.Whisper(THREE), 9, THREE, lambda a, b, c: abs(a - b) >= 5 and abs(b - c) >= 5),
    (r.Whisper(TWO), 6, TWO, lambda a, b: abs(a - b) >= 3),
    (r.Whisper(TWO), 16, TWO, lambda a, b: abs(a - b) >= 8),
    (r.Whisper(TWO, gap=4), 9, TWO, lambda a, b: abs(a - b) >= 4),
    (r.Renban(FOUR), 9, FOUR, is_run),
    (r.Renban(THREE), 16, THREE, is_run),
    (r.Renban(f"{THREE} r1c1"), 9, THREE, is_run),
    (r.Palindrome(THREE), 9, THREE, lambda a, b, c: a == c),
    (r.Palindrome(f"{THREE} r1c1"), 9, THREE, lambda a, b, c: b == c),
    (r.BetweenLine(FOUR), 7, FOUR, lambda a, b, c, d: all(a < x < d or d < x < a for x in (b, c))),
    (r.EntropicLine(FOUR), 9, FOUR, entropic("LLLMMMHHH")),
    (r.EntropicLine(TWO), 9, TWO, entropic("LLLMMMHHH")),
    (r.EntropicLine(THREE), 4, THREE, entropic("LMMH")),
    (r.EntropicLine(THREE), 8, THREE, entropic("LLLMMHHH")),
    (r.WhiteDot(TWO), 9, TWO, lambda a, b: a - b in (1, -1)),
    (r.WhiteDot(TWO, 3), 9, TWO, lambda a, b: a - b in (3, -3)),
    (r.BlackDot(TWO), 9, TWO, lambda a, b: a == 2 * b or b == 2 * a),
    (r.BlackDot(TWO, 3), 9, TWO, lambda a, b: a == 3 * b or b == 3 * a),
    (r.XV(TWO, "x"), 9, TWO, lambda a, b: a + b == 10),
    (r.XV(TWO, "V"), 9, TWO, lambda a, b: a + b == 5),
    (r.GreaterThan(TWO), 9, TWO, lambda a, b: a > b),
    (r.Odd(TWO), 9, TWO, lambda a, b: a % 2 and b % 2),
    (r.Even("r1c1"), 12, "r1c1", lambda a: a % 2 == 0),
    (r.Minimum("r1c1"), 9, "r1c1 r1c2 r2c1", lambda a, b, c: a < b and a < c),
    (
        r.Maximum("r1c1") & r.Maximum("r1c2"),
        4,
        f"{FOUR} r1c3",
        lambda a, b, under_b, under_a, right: a > under_a and b > max(under_b, right),
    ),
    (r.Quadruple("r1c1", [2, 5, 2]), 6, FOUR, lambda *d: d.count(2) >= 2 and 5 in d),
    (r.Clone(TWO, "r2c2 r2c1"), 5, FOUR, lambda a, b, c, d: (a, b) == (c, d)),
    (r.PairRule(THREE, lambda a, b: a % b == 0), 9, THREE, lambda a, b, c: a % b == b % c == 0),
    (r.MachineRule(THREE, multiply, 1, (24).__eq__), 9, THREE, lambda a, b, c: a * b * c == 24),
    (
        r.MachineRule(THREE, alternate, None, lambda _: True),
        9,
        THREE,
        lambda a, b, c: (a + b) % 2 and (b + c) % 2,
    ),
]


@pytest.mark.parametrize(("rule", "size", "cells", "meaning"), CASES)
def test_a_rule_allows_just_what_it_means(rule, size, cells, meaning):
    cells = Cells(cells).numbers(size)
    fillings = product(range(1, size + 1), repeat=len(cells))
    assert_means(list(rule.lower(size)), cells, fillings, meaning)


@pytest.mark.parametrize(
    ("outline", "line", "meaning"),
    [
        (r.Boxes(), "r1c2 r1c3 r2c3 r2c2", lambda a, b, c, d: a == b + c == d),  # comes back
        (r.Boxes(), "r1c2 r1c3 r2c3 r2c2 r1c2", lambda a, b, c, d: a + d == b + c),  # a loop
        (r.Jigsaw("AAAB ABBB CCCD CDDD"), "r1c2 r1c3 r2c3 r2c2", lambda a, b, c, d: a + b == c + d),
    ],
)
def test_a_region_sum_line_has_a_sum_for_each_stretch(outline, line, meaning):
    primitives = list(r.RegionSumLine(line).lower_among(4, (outline,)))
    cells = Cells(line).numbers(4)[:4]
    assert_means(primitives, cells, product(range(1, 5), repeat=4), meaning)


def sandwich(*digits):
    left, right = sorted([digits.index(1), digits.index(len(digits))])
    return sum(digits[left + 1 : right])


def skyline(*digits):
    return sum(digit == max(digits[: at + 1]) for at, digit in enumerate(digits))


@pytest.mark.parametrize(
    ("rule", "size", "cells", "measure"),
    [
        (r.Sandwich("r2c0", 0), 6, range(6, 12), sandwich),
        (r.Sandwich("r0c2", 7), 6, range(1, 36, 6), sandwich),
        (r.Sandwich("r1c0", 9), 12, range(12), sandwich),
        (r.Skyscraper("r1c0", 3), 6, range(6), skyline),
        (r.Skyscraper("r7c1", 2), 6, range(30, -1, -6), skyline),
    ],
)
def test_a_clue_outside_reads_its_row_or_column(rule, size, cells, measure):
    shuffle = random.Random(1).sample
    some = (shuffle(range(1, size + 1), size) for _ in range(2000))
    fillings = permutations(range(1, size + 1)) if size == 6 else some
    assert_means(list(rule.lower(size)), cells, fillings, lambda *d: measure(*d) == rule.number)


def side_by_side(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1


def window(row, column):
    return (row // 4, column // 4) if row % 4 and column % 4 else object()


@pytest.mark.parametrize(
    ("rule", "related", "clash"),
    [
        (r.Diagonal(), lambda a, b: a[0] == a[1] and b[0] == b[1], int.__eq__),
        (r.Diagonal(rising=True), lambda a, b: sum(a) == sum(b) == 8, int.__eq__),
        (r.windoku, lambda a, b: window(*a) == window(*b), int.__eq__),
        (r.disjoint_groups, lambda a, b: (a[0] - b[0]) % 3 == (a[1] - b[1]) % 3 == 0, int.__eq__),
        (r.anti_knight, lambda a, b: abs((a[0] - b[0]) * (a[1] - b[1])) == 2, int.__eq__),
        (r.anti_king, lambda a, b: abs((a[0] - b[0]) * (a[1] - b[1])) == 1, int.__eq__),
        (r.non_consecutive, side_by_side, lambda x, y: abs(x - y) == 1),
        (r.NegativeRatio(), side_by_side, lambda x, y: x == 2 * y or y == 2 * x),
        (r.negative_xv, side_by_side, lambda x, y: x + y in (5, 10)),
    ],
)
def test_a_whole_grid_rule_forbids_just_its_pairs(rule, related, clash):
    every = list(product(range(1, 10), repeat=2))
    found = set()
    for each in rule.lower(9):
        if isinstance(each, AllDifferent):
            found |= {(*cells, d, d) for cells in combinations(each.cells, 2) for d in range(1, 10)}
        else:
            cells = each.first, each.second
            found |= {
                (*cells, *d) for d in every if not holds(each, dict(zip(cells, d, strict=True)))
            }
    pairs = [(a, b) for a, b in combinations(range(81), 2) if related(divmod(a, 9), divmod(b, 9))]
    assert found == {(a, b, x, y) for a, b in pairs for x, y in every if clash(x, y)}


@pytest.mark.parametrize(
    ("negative", "mark", "is_lifted"),
    [
        (r.non_consecutive, r.WhiteDot(TWO), True),
        (r.non_consecutive, r.BlackDot("r1c2 r1c1"), True),
        (r.NegativeRatio(), r.WhiteDot(TWO), True),
        (r.non_consecutive, r.XV(TWO, "V"), False),
        (r.negative_xv, r.XV(TWO, "V"), True),
        (r.negative_xv, r.WhiteDot(TWO), False),
    ],
)
def test_a_mark_lifts_the_negative_rule_of_its_family_on_its_own_edge(negative, mark, is_lifted):
    edges = {pair[:2] for pair in (negative & mark).lower(4) if pair.label == negative.label}
    assert ((0, 1) not in edges, len(edges)) == (is_lifted, 24 - is_lifted)


@pytest.mark.parametrize(
    ("size", "rules", "count"),
    [
        (4, r.latin, 576),
        (4, r.classic & r.diagonals, 48),
        (4, r.classic & r.anti_knight, 24),
        (4, r.latin & r.Jigsaw("AABB AABB CCDD CCDD"), 288),
        (9, r.classic & r.anti_knight & r.anti_king & r.non_consecutive, 72),
    ],
)
def test_empty_grids_have_their_known_counts(size, rules, count):
    assert sudoku.count(sudoku.Puzzle(bytes(size * size), rules), jobs=1).count == count

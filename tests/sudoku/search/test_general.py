import random
import threading
from itertools import islice, permutations

import pytest

from gridfold import batch
from gridfold.errors import InputError
from gridfold.sudoku.cells import all_digits, mask_of
from gridfold.sudoku.rules import classic, latin
from gridfold.sudoku.rules.lowering import Lowered, lower
from gridfold.sudoku.rules.primitives import (
    AllDifferent,
    Automaton,
    CellMask,
    PairTable,
    WeightedSum,
)
from gridfold.sudoku.search import general, reference


def empty(size):
    return [all_digits(size)] * size**2


def masks_of(grid):
    return [1 << digit - 1 for digit in grid]


def with_houses(size, *, masks=(), groups=(), pairs=(), sums=(), automata=(), houses=classic):
    all_groups = (*lower(houses, size).groups, *groups)
    return Lowered(size, tuple(masks), all_groups, tuple(pairs), tuple(sums), tuple(automata))


def random_grid(rng, size):
    masks = empty(size)
    masks[:size] = masks_of(rng.sample(range(1, size + 1), size))
    masks[-1] &= ~(1 << rng.randrange(size))
    return general.search(lower(classic, size), masks, 1).first


def walk(rng, size, length):
    cells = [rng.randrange(size * size)]
    while len(cells) < length:
        cells.append((cells[-1] + rng.choice([1, -1, size, -size, size + 1])) % size**2)
    return tuple(cells)


def random_pair(rng, grid, size):
    first, second = walk(rng, size, 2) if rng.random() < 0.7 else rng.choices(range(size**2), k=2)
    allowed = rng.choice(
        [[rng.getrandbits(size) for _ in range(size)], [1 << digit for digit in range(size)]]
    )
    allowed[grid[first] - 1] |= 1 << grid[second] - 1
    return PairTable(first, second, tuple(allowed), "pair")


def random_sum(rng, grid, size):
    cells = tuple(dict.fromkeys(walk(rng, size, rng.randint(1, 7))))
    weights = tuple(
        rng.choices(rng.choice([[1], [1], [1, -1], [1, -1, 2, 10, -3, 0]]), k=len(cells))
    )
    total = sum(grid[cell] * weight for cell, weight in zip(cells, weights, strict=True))
    distinct = len({grid[cell] for cell in cells}) == len(cells) and rng.random() < 0.7
    return WeightedSum(cells, weights, total + (rng.random() < 0.02), distinct, "sum")


def random_automaton(rng, grid, size):
    cells = walk(rng, size, rng.randint(1, 5))
    moves = [[rng.randrange(-1, 4) for _ in range(size)] for _ in range(4)]
    state = 0
    for cell in cells:
        state = moves[state][grid[cell] - 1] = max(moves[state][grid[cell] - 1], 0)
    return Automaton(cells, tuple(map(tuple, moves)), frozenset({state, rng.randrange(4)}), "line")


def random_sets(rng, grid, size):
    """A machine whose state is the set of digits read, as a renban's is."""
    cells = tuple({grid[cell]: cell for cell in walk(rng, size, 3)}.values())
    moves = [[-1 if s >> d & 1 else s | 1 << d for d in range(size)] for s in range(1 << size)]
    accepting = {
        mask_of(grid[cell] for cell in cells),
        *rng.sample(range(1 << size), 1 << size - 1),
    }
    return Automaton(cells, tuple(map(tuple, moves)), frozenset(accepting), "sets")


def random_mix(seed):
    """Rules that a random grid mostly obeys, with some of its digits given."""
    rng = random.Random(seed)
    size = rng.choice([4, 4, 5, 6, 6, 6])
    grid = random_grid(rng, size)

    def some(make, most):
        return [make(rng, grid, size) for _ in range(rng.randint(0, most))]

    cell = rng.randrange(size**2)
    rules = with_houses(
        size,
        masks=[CellMask(cell, rng.getrandbits(size) | 1 << grid[cell] - 1, "mask")],
        groups=[AllDifferent(tuple({grid[c]: c for c in walk(rng, size, 9)}.values()), "group")],
        pairs=some(random_pair, 5),
        sums=some(random_sum, 6),
        automata=some(random_automaton, 2) + some(random_sets, 1),
    )
    given = {4: 0, 5: 0.1, 6: 0.2}[size]
    return rules, [mask if rng.random() < given else all_digits(size) for mask in masks_of(grid)]


@pytest.fixture(params=[0, 2, 10**9], ids=["learning", "switching", "depth-first"])
def any_patience(request, monkeypatch):
    monkeypatch.setattr(general, "_patience", lambda rules: request.param)


@pytest.fixture(scope="module")
def mixes():
    cases = map(random_mix, range(120))
    return [(*case, list(islice(reference.solutions(*case), 60))) for case in cases]


def test_agrees_with_the_reference_on_random_mixes_of_primitives(mixes, any_patience):
    for rules, masks, expected in mixes:
        outcome = general.survey(rules, masks, 60)
        assert (outcome.total, outcome.gave_up) == (len(expected), False)
        assert len(set(outcome.examples)) == min(2, len(expected))
        for grid in outcome.examples:
            assert list(reference.solutions(rules, masks_of(grid))) == [grid]
        if 0 < len(expected) < 60:
            assert outcome.seen == [mask_of(digits) for digits in zip(*expected, strict=True)]


def test_the_mixes_have_none_one_and_many_solutions(mixes):
    assert {0, 1, 2, 60} <= {len(expected) for _, _, expected in mixes}


@pytest.mark.parametrize(
    ("rules", "size", "count"), [(latin, 4, 576), (classic, 4, 288), (latin, 5, 161_280)]
)
def test_counts_empty_grids(rules, size, count, any_patience):
    assert general.search(lower(rules, size), empty(size), 10**30).total == count

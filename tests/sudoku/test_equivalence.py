import random
from itertools import permutations, product

import numpy as np
import pytest

from gridfold import sudoku
from gridfold.errors import InputError
from gridfold.sudoku import Puzzle, kernel
from gridfold.sudoku.cells import box_shape
from gridfold.sudoku.puzzle import lowered, starting_masks
from gridfold.sudoku.rules import classic, diagonals
from gridfold.sudoku.search import reference
from gridfold.sudoku.search.general import survey


def line_orders(groups, each):
    """Every order of `groups * each` lines that keeps groups together."""
    return np.array(
        [
            [
                group * each + line
                for group, lines in zip(outer, inner, strict=True)
                for line in lines
            ]
            for outer in permutations(range(groups))
            for inner in product(permutations(range(each)), repeat=groups)
        ]
    )


def least_by_brute_force(puzzle):
    """Goes through the cells, keeping of all arrangements those whose renamed digit is least."""
    size = puzzle.size
    height, width = box_shape(size)
    rows, columns = line_orders(width, height), line_orders(height, width)
    grids = np.array([puzzle.rows, np.transpose(puzzle.rows)][: 1 + (height == width)], np.uint8)
    turn, down, across = np.indices((len(grids), len(rows), len(columns)), np.int16).reshape(3, -1)
    names, form = np.zeros((len(turn), size + 1), np.uint8), [0]
    for row, column in product(range(size), repeat=2):
        each, digits = np.arange(len(turn)), grids[turn, rows[down, row], columns[across, column]]
        new = (digits > 0) & (names[each, digits] == 0)
        names[each[new], digits[new]] = max(form) + 1
        renamed = names[each, digits]
        form.append(renamed.min())
        turn, down, across, names = (a[renamed == form[-1]] for a in (turn, down, across, names))
    return bytes(form[1:])


def random_puzzle(rng, size, share):
    blank = Puzzle(bytes(size * size))
    prefer = [1 << rng.randrange(size) for _ in blank.givens]
    [grid] = survey(lowered(blank), starting_masks(blank), 1, prefer=prefer).examples
    return Puzzle(bytes(digit * (rng.random() < share) for digit in grid))


def disguised(rng, puzzle):
    height, width = box_shape(puzzle.size)

    def order(groups, each):
        shuffled = rng.sample(range(groups), groups)
        return [group * each + line for group in shuffled for line in rng.sample(range(each), each)]

    names = np.array([0, *rng.sample(range(1, puzzle.size + 1), puzzle.size)], np.uint8)
    grid = names[np.array(puzzle.rows)][order(width, height)][:, order(height, width)]
    return Puzzle((grid.T if height == width and rng.random() < 0.5 else grid).tobytes())


@pytest.mark.parametrize(("size", "tries"), [(4, 60), (6, 40), (8, 3), (9, 3)])
def test_is_the_least_of_all_arrangements(size, tries):
    rng = random.Random(size)
    for share in [1, 0.35, 0.8, *(rng.random() for _ in range(tries - 3))]:
        puzzle = random_puzzle(rng, size, share)
        assert sudoku.canonical(puzzle).givens == least_by_brute_force(puzzle)


def test_clashing_givens_have_a_least_form_too():
    rng = random.Random(0)
    for top in [1, 2, 3, 6] * 5:
        puzzle = Puzzle(bytes(rng.randint(rng.random() < 0.7, top) for _ in range(36)))
        assert sudoku.canonical(puzzle).givens == least_by_brute_force(puzzle)


@pytest.mark.parametrize("share", [0, 0.03, 0.1, 0.3, 0.6, 0.97, 1])
def test_no_disguise_changes_the_form(share):
    rng = random.Random(1)
    for _ in range(25):
        puzzle = random_puzzle(rng, 9, share)
        assert sudoku.canonical(disguised(rng, puzzle)) == sudoku.canonical(puzzle)


def test_the_288_grids_of_size_4_are_of_the_two_published_kinds():
    blank = Puzzle(bytes(16))
    grids = map(Puzzle, reference.solutions(lowered(blank), starting_masks(blank)))
    assert len(list(sudoku.dedupe(grids))) == 2


def test_dedupe_keeps_the_first_of_each_kind_as_it_was_and_none_of_the_other_set():
    rng = random.Random(2)
    a, b, c = (random_puzzle(rng, 9, 0.3) for _ in range(3))
    puzzles = [a, b, disguised(rng, a), c, b]
    assert list(sudoku.dedupe(puzzles)) == [a, b, c]
    assert list(sudoku.dedupe(puzzles, against=[str(disguised(rng, b))])) == [a, c]


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        (Puzzle(bytes(81), classic & diagonals), "other rules"),
        (Puzzle(bytes(256)), "not 16"),
        (Puzzle(bytes(16), marks=(3,) * 16), "pencil marks"),
    ],
)
def test_refuses_what_the_symmetries_do_not_preserve(puzzle, cause):
    with pytest.raises(InputError, match=cause):
        sudoku.canonical(puzzle)


@pytest.mark.parametrize(("grids", "size"), [(bytes(80), 9), (b"\n" * 81, 9), (bytes(25), 5)])
def test_the_kernel_checks_its_input(grids, size):
    with pytest.raises(ValueError, match=r"whole grids|out of range|size"):
        kernel.canonical.least_forms(grids, size)

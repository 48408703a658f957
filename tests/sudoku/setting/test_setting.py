import random
from dataclasses import replace

import pytest

from gridfold import sudoku
from gridfold.sudoku import Puzzle, rules
from gridfold.sudoku.cells import all_digits
from gridfold.sudoku.puzzle import lowered, starting_masks
from gridfold.sudoku.rules.places import Place
from gridfold.sudoku.search import reference
from gridfold.sudoku.setting import true_candidates

HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."


def solutions(puzzle):
    return reference.solutions(lowered(puzzle), starting_masks(puzzle))


def random_puzzle(seed):
    """A 4x4 with random clues, so that it may have any number of solutions."""
    rng = random.Random(seed)

    def domino():
        start = Place(rng.randint(1, 3), rng.randint(1, 3))
        return [start, start.moved(*rng.choice([(0, 1), (1, 0)]))]

    extras = [
        rules.Cage(domino(), rng.randint(3, 7)),
        rules.Thermometer(domino()),
        rules.WhiteDot(domino()),
        rules.Sandwich((rng.randint(1, 4), 0), rng.choice([0, 2, 3, 5])),
        rules.Diagonal(),
        rules.anti_knight,
    ]
    givens, marks = bytearray(16), [15] * 16
    for cell in rng.sample(range(16), rng.randint(0, 4)):
        givens[cell] = rng.randint(1, 4)
    marks[rng.randrange(16)] = rng.randint(1, 15)
    parts = [rules.classic, *rng.sample(extras, rng.randint(0, 4))]
    return Puzzle(bytes(givens), rules.all_of(parts), marks=tuple(marks))


def only(puzzle, clues):
    """The puzzle with just these cells' clues and these rules."""
    return Puzzle(
        bytes(digit * (cell in clues) for cell, digit in enumerate(puzzle.givens)),
        rules.all_of([rules.classic, *(part for part in puzzle.rules.parts if part in clues)]),
        marks=tuple(
            mask if cell in clues else all_digits(puzzle.size)
            for cell, mask in enumerate(starting_masks(puzzle))
        ),
    )


def assert_minimal(puzzle, clash):
    clues = {*clash.givens, *clash.marks, *clash.rules}
    assert clash.minimal
    assert len(clash.labels) == len(clues)
    assert next(solutions(only(puzzle, clues)), None) is None
    assert all(next(solutions(only(puzzle, clues - {clue})), None) for clue in clues)


def test_a_diagnosis_is_borne_out_by_the_reference():
    statuses = set()
    for puzzle in map(random_puzzle, range(120)):
        expected, diagnosis = list(solutions(puzzle)), sudoku.diagnose(puzzle)
        shown = {solution.givens for solution in diagnosis.solutions}
        assert diagnosis.status == ["none", "unique", "multiple"][min(len(expected), 2)]
        assert shown <= set(expected)
        assert len(shown) == min(len(expected), 2)
        if not expected:
            assert_minimal(puzzle, diagnosis.clash)
        statuses.add(diagnosis.status)
    assert len(statuses) == 3


@pytest.mark.parametrize("few", [2, 500], ids=["cell-by-cell", "all-at-once"])
def test_candidates_are_the_digits_of_all_solutions(few, monkeypatch):
    monkeypatch.setattr(true_candidates, "_FEW", few)
    for puzzle in map(random_puzzle, range(60)):
        grids, found = list(solutions(puzzle)), sudoku.candidates(puzzle)
        assert found.exact
        assert found.digits == tuple(tuple(sorted({g[cell] for g in grids})) for cell in range(16))


def test_candidates_need_not_go_through_every_solution():
    puzzle = Puzzle(bytes(81), rules.classic & rules.Cage("r1c1 r1c2", 17))
    digits = sudoku.candidates(puzzle).digits
    assert (digits[0], digits[8], digits[80]) == ((8, 9), (*range(1, 8),), (*range(1, 10),))


def test_a_wrong_given_that_breaks_no_house_is_in_the_clash():
    clash = sudoku.diagnose("82" + HARD[2:]).clash
    assert "the 2 in r1c2" in clash.labels
    puzzle = sudoku.parse("82" + HARD[2:])
    assert sudoku.solve(only(puzzle, clash.givens)).status == "none"
    for cell in clash.givens:
        assert sudoku.solve(only(puzzle, set(clash.givens) - {cell})).solution


def test_a_plain_slip_is_named_before_what_follows_from_it():
    assert sudoku.diagnose(HARD[:80] + "4").clash.labels == ("the 4 in r9c7", "the 4 in r9c9")
    caged = replace(sudoku.parse(HARD), rules=rules.classic & rules.Cage("r1c1 r1c2", 8))
    assert sudoku.diagnose(caged).clash.labels == ("the 8 in r1c1", "the cage of 8 at r1c1")


def test_a_dot_that_is_not_in_the_clash_still_lifts_its_negative_rule():
    dotted = rules.classic & rules.non_consecutive & rules.WhiteDot("r1c1 r1c2")
    clash = sudoku.diagnose(Puzzle(bytes([1, 2, *[0] * 77, 5, 6]), dotted)).clash
    assert clash.labels == ("the 5 in r9c8", "the 6 in r9c9", "the non-consecutive rule")


def test_running_out_of_time_claims_nothing_false():
    assert sudoku.diagnose(HARD, timeout=0).status == "unknown"
    assert not sudoku.candidates("." * 81, timeout=0).exact
    clash = sudoku.diagnose("88" + HARD[2:], timeout=0).clash
    assert not clash.minimal
    assert {0, 1} <= set(clash.givens)

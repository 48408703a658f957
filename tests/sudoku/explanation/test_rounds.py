from dataclasses import replace
from pathlib import Path

import pytest

from gridfold import sudoku
from gridfold.errors import InputError

HERE = Path(__file__).parent
SMALL, LARGE = (next(sudoku.read(HERE.parents[2] / "examples" / f"{n}.sdk")) for n in (1, 3))


def as_marks(text):
    return [[int(digit) for digit in cell] for cell in text.split()]


def test_naked_singles_solve_the_small_grid_in_the_essays_three_rounds():
    history = list(sudoku.rounds(SMALL, techniques="naked-single"))
    assert [each.candidates for each in history] == [
        as_marks("24 1 3 2  23 3 12 4  34 34 2 1  13 2 4 3"),
        as_marks("4 1 3 2  2 3 1 4  34 4 2 1  1 2 4 3"),
        as_marks("4 1 3 2  2 3 1 4  3 4 2 1  1 2 4 3"),
    ]
    assert history[-1].status == "solved"


def test_naked_singles_are_stuck_on_the_large_grid():
    assert list(sudoku.rounds(LARGE, techniques="naked-single")) == []


def test_both_singles_give_the_essays_seven_rounds_candidate_by_candidate():
    _, *expected = (HERE / "rounds-of-3.txt").read_text().split("\n\n")
    history = list(sudoku.rounds(LARGE))
    assert [each.candidates for each in history] == [as_marks(text) for text in expected]
    assert (len(history), history[0].grid[2], history[-1].status) == (7, "2", "solved")


def test_a_round_that_breaks_a_rule_ends_the_history_as_a_contradiction():
    puzzle = "47..6..593..2.7...6.......8..5.8.9...1.7.6.8...8.4.2..8.......2...6.3...92..5..16"
    statuses = [each.status for each in sudoku.rounds(puzzle)]
    assert statuses == ["stuck"] * (len(statuses) - 1) + ["contradiction"]


def test_a_round_that_only_removes_candidates_shows_them_gone():
    each = next(sudoku.rounds(LARGE, techniques="naked-pair"))
    assert (each.grid, each.candidates[74]) == (str(LARGE), [3, 7])


def test_rounds_are_not_built_on_a_players_slip():
    with pytest.raises(InputError, match="The 2 in r1c1 is wrong"):
        sudoku.rounds(replace(SMALL, entries=bytes([2] + [0] * 15)))

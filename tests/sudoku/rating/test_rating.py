from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice, pairwise, repeat

import pytest

from gridfold import sudoku
from gridfold.errors import InputError
from gridfold.sudoku.rating import LEVELS, Rating, grade, level_of
from gridfold.sudoku.rules import classic, diagonals
from gridfold.sudoku.techniques import Board
from gridfold.sudoku.techniques.singles import hidden_single, run_of_hidden_singles
from tests.sudoku.rating.samples import (
    BY_RATING,
    NO_SOLUTION,
    PAST_THE_LADDER,
    RATED,
    SEVERAL_SOLUTIONS,
)

QUICK = [puzzle for puzzle, rating, _ in RATED if rating < 5]


@pytest.mark.parametrize(("puzzle", "rating", "hardest"), RATED, ids=[str(x[1:]) for x in RATED])
def test_the_rating_is_that_of_sukaku_explainer(puzzle, rating, hardest):
    found = sudoku.rate(puzzle)
    assert (found.status, found.rating, found.level) == ("rated", rating, level_of(rating))
    assert found.hardest == hardest
    assert found.hardest in found.techniques


@pytest.mark.parametrize(("houses", "ceiling"), [("boxes", 1.2), ("houses", 1.5)])
@pytest.mark.parametrize("options", [{}, {"size": 6, "rules": "diagonals"}, {"jigsaw": True}])
def test_a_run_of_hidden_singles_ends_where_they_do_one_by_one(houses, ceiling, options):
    for puzzle in sudoku.generate(5, seed=1, jobs=1, **options):
        start = board = Board.of(puzzle)
        while (step := hidden_single.first(board)) and step.rating <= ceiling:
            board = board.apply(step)
        assert start.apply(run_of_hidden_singles(start, getattr(start.layout, houses))) == board


def test_the_levels_leave_no_gap():
    assert list(LEVELS) == ["easy", "medium", "hard", "expert", "extreme"]
    for (level, (_, highest)), (above, (lowest, _)) in pairwise(LEVELS.items()):
        assert lowest == pytest.approx(highest + 0.1)
        assert (level_of(highest), level_of(lowest)) == (level, above)


def test_a_puzzle_without_just_one_solution_is_not_rated():
    assert sudoku.rate(NO_SOLUTION) == Rating("none")
    assert sudoku.rate(SEVERAL_SOLUTIONS) == Rating("multiple")


def test_past_the_ladder_there_is_a_level_and_no_number():
    found = sudoku.rate(PAST_THE_LADDER)
    assert (found.status, found.rating, found.level) == ("stuck", None, "extreme")


def test_a_full_grid_needs_no_step():
    assert sudoku.rate(sudoku.solve(QUICK[0]).solution) == Rating("rated", 0.0, "easy")


def test_what_a_player_wrote_does_not_change_the_rating():
    puzzle = sudoku.parse(BY_RATING[4.2])
    solution = sudoku.solve(puzzle).solution.givens
    played = replace(puzzle, entries=solution, marks=tuple(1 << (d - 1) for d in solution))
    assert sudoku.rate(played) == sudoku.rate(puzzle)


def test_marks_count_where_the_givens_are_not_enough():
    marks = tuple(1 << (d - 1) if d else 511 for d in sudoku.parse(BY_RATING[4.2]).givens)
    assert sudoku.rate(sudoku.Puzzle(bytes(81), marks=marks)).rating == 4.2


@pytest.mark.parametrize("options", [{}, {"rules": classic & diagonals}, {"killer": True}])
def test_other_grids_get_a_level_and_no_number(options):
    (puzzle,) = sudoku.generate(1, seed=1, size=6, jobs=1, **options)
    found = sudoku.rate(puzzle)
    assert (found.status, found.rating) == ("rated", None)
    assert found.level in LEVELS
    assert ("sum-rule" in found.techniques) == ("killer" in options)


@pytest.mark.parametrize("rating", [1.2, 2.0, 2.3, 4.0, 4.2, 4.3, 5.5, 5.6, 6.6])
def test_a_ceiling_cuts_off_exactly_the_harder_puzzles(rating):
    puzzle = sudoku.parse(BY_RATING[rating])
    assert grade(puzzle, rating) == sudoku.rate(puzzle)
    assert grade(puzzle, round(rating - 0.1, 1)) is None


def test_many_are_rated_alike_on_any_workers():
    puzzles = [*QUICK, NO_SOLUTION]
    expected = [sudoku.rate(puzzle) for puzzle in puzzles]
    assert list(sudoku.rate_many(puzzles, jobs=1)) == expected
    assert list(sudoku.rate_many(puzzles, jobs=2)) == expected
    with ThreadPoolExecutor(3) as threads:
        assert list(sudoku.rate_many(puzzles, executor=threads)) == expected


def test_an_endless_stream_is_rated_lazily():
    assert len(list(islice(sudoku.rate_many(repeat(QUICK[0]), jobs=1), 20))) == 20


def test_the_ratings_before_a_bad_puzzle_are_not_lost():
    with ThreadPoolExecutor(2) as threads:
        ratings = sudoku.rate_many([*QUICK[:11], "123"], executor=threads)
        assert len(list(islice(ratings, 11))) == 11
        with pytest.raises(InputError):
            next(ratings)

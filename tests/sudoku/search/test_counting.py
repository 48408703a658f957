from concurrent.futures import ThreadPoolExecutor

import pytest

from gridfold import sudoku
from gridfold.sudoku.rules import latin
from gridfold.sudoku.search import counting

LATIN_SQUARES_OF_FIVE = 161_280


@pytest.mark.parametrize("limit", [None, 100_000, LATIN_SQUARES_OF_FIVE, LATIN_SQUARES_OF_FIVE + 1])
def test_a_split_count_is_exact_and_keeps_to_its_limit(limit, monkeypatch):
    monkeypatch.setattr(counting, "_SECONDS_BEFORE_SPLITTING", 0)
    with ThreadPoolExecutor(2) as pool:
        found = sudoku.count(sudoku.Puzzle(bytes(25), latin), limit=limit, executor=pool)
    cut_short = limit is not None and limit <= LATIN_SQUARES_OF_FIVE
    assert found == sudoku.Count(limit if cut_short else LATIN_SQUARES_OF_FIVE, not cut_short)


def test_jobs_do_not_change_a_classic_count(monkeypatch):
    monkeypatch.setattr(counting, "_SECONDS_BEFORE_SPLITTING", 0)
    puzzle = "472368159581297634693415728745182963" + "." * 45
    alone = sudoku.count(puzzle, jobs=1)
    assert alone.exact
    assert alone.count > 100_000
    assert sudoku.count(puzzle, jobs=2) == alone


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_count_that_runs_out_of_time_is_not_exact(jobs):
    found = sudoku.count("." * 81, timeout=0.3, jobs=jobs)
    assert found.count > 0
    assert not found.exact


def test_digits_that_no_given_tells_apart_are_counted_once():
    assert sudoku.count("." * 36) == sudoku.Count(28_200_960, True)
    assert sudoku.count("1" + "." * 35) == sudoku.Count(28_200_960 // 6, True)
    assert sudoku.count("." * 81, limit=10**9 + 7) == sudoku.Count(10**9 + 7, False)

import pytest

from gridfold import sudoku
from gridfold.sudoku.puzzle import lowered, starting_masks
from gridfold.sudoku.rules import classic, latin
from gridfold.sudoku.search import reference

PUZZLE = "47..6..59...2.7...6.......8..5.8.9...1.7.6.8...8.4.2..8.......2...6.3...92..5..16"
SOLUTION = "472368159581297634693415728745182963219736485368549271836971542154623897927854316"


@pytest.mark.parametrize("form", [str, sudoku.parse, lambda text: text.replace(".", "0") + "\r\n"])
def test_one_solution_is_told_from_several_and_from_none(form):
    assert sudoku.solve(form(PUZZLE)) == sudoku.Result("unique", sudoku.parse(SOLUTION))
    assert sudoku.solve(form(PUZZLE), first=True).status == "solved"
    assert sudoku.solve(form(PUZZLE[:27] + "." * 54)).status == "multiple"
    assert sudoku.solve(form("471" + PUZZLE[3:])) == sudoku.Result("none", None)


def test_clashing_givens_are_named_once():
    result = sudoku.solve("474" + PUZZLE[3:])
    assert (result.status, result.clashes) == ("none", ("r1c1 and r1c3 both hold 4 in row 1",))


@pytest.mark.parametrize("size", [4, 6, 8, 12, 16, 25])
def test_other_sizes_are_filled_validly(size):
    solution = sudoku.solve(sudoku.Puzzle(bytes(size * size)), first=True).solution
    assert list(reference.solutions(lowered(solution), starting_masks(solution))) == [
        solution.givens
    ]


@pytest.mark.parametrize(("rules", "expected"), [(classic, 288), (latin, 576)])
def test_the_reference_finds_the_published_counts(rules, expected):
    empty = sudoku.Puzzle(bytes(16), rules)
    assert len(set(reference.solutions(lowered(empty), starting_masks(empty)))) == expected

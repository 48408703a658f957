from dataclasses import replace

import pytest

from gridfold.errors import InputError
from gridfold.sudoku.rules.lowering import lower
from gridfold.sudoku.techniques import Candidate, Technique, all_of, cheapest_of, first_of
from gridfold.sudoku.techniques.ladder import chosen
from tests.sudoku.techniques.positions import named, position

BOARD = position()


def giving(name, *ratings, calls=None):
    def find(board):
        if calls is not None:
            calls.append(name)
        for rating in ratings:
            yield board.deduce("", remove=[Candidate(0, 1)], rating=rating)

    return Technique(name, min(ratings, default=1), find)


def seen(technique):
    return [(step.technique, step.rating) for step in technique(BOARD)]


def test_and_gives_all_and_or_gives_the_first_that_has_any():
    a, b, nothing = giving("a", 2, 3), giving("b", 1), giving("nothing")
    assert seen(a & b) == [("a", 2), ("a", 3), ("b", 1)]
    assert seen(nothing | a | b) == seen(a)
    assert seen((nothing | b) & (a | b)) == [("b", 1), ("a", 2), ("a", 3)]
    assert seen(all_of([])) == seen(first_of([])) == seen(cheapest_of([])) == []


@pytest.mark.parametrize("combine", [all_of, first_of, cheapest_of])
def test_a_later_technique_is_not_run_until_it_is_needed(combine):
    calls = []
    combine([giving("a", 1, calls=calls), giving("b", 2, calls=calls)]).first(BOARD)
    assert calls == ["a"]


def test_the_cheapest_step_wins_whichever_technique_has_it():
    chains = replace(giving("chains", 5, 9), rating=1)
    merged = cheapest_of([giving("c", 6), chains, giving("b", 3, 7)])
    assert seen(merged) == [("b", 3), ("chains", 5), ("c", 6), ("b", 7), ("chains", 9)]


def test_a_deduction_that_changes_nothing_is_dropped():
    assert seen(Technique("idle", 1, lambda board: [board.deduce("Nothing.")])) == []


def test_a_placement_makes_a_new_board_and_clears_the_cells_that_see_it():
    after = BOARD.apply(BOARD.deduce("", place=[Candidate(0, 5)], remove=[Candidate(80, 1)]))
    assert (after.digits[0], after.masks[0], after.places[5].bit_count()) == (5, 0, 60)
    assert named(after.candidates(1 << 80, 0b11)) == "2r9c9"
    assert position() == BOARD
    for digit in range(1, 10):
        by_cell = [mask >> (digit - 1) & 1 for mask in after.masks]
        assert by_cell == [after.places[digit] >> cell & 1 for cell in range(81)]


def test_names_are_read_as_people_type_them_and_put_in_order():
    rungs = chosen(" X Wing, simple_coloring,Naked-Single,,pointing")
    assert [rung.name for rung in rungs] == [
        "naked-single",
        "pointing",
        "x-wing",
        "simple-colouring",
    ]


@pytest.mark.parametrize(
    ("names", "message"), [("xwing", "did you mean x-wing"), (",", "at least")]
)
def test_a_wrong_name_is_refused_with_advice(names, message):
    with pytest.raises(InputError, match=message):
        chosen(names)


def test_equal_boards_stay_equal_when_the_caches_turn_over():
    lower.cache_clear()
    assert position() == BOARD

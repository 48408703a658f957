"""Rules as Python values: how they are written, shown, sent and refused."""

import pickle

import pytest

from gridfold import sudoku
from gridfold.algebra import machine
from gridfold.errors import InputError
from gridfold.sudoku import rules as r
from gridfold.sudoku.rules.lowering import lower
from gridfold.sudoku.rules.named import with_named
from tests.sudoku.rules.every_rule import EVERY_RULE

JIGSAW = r.Jigsaw("AAAB ABBB CCCD CDDD")


@pytest.mark.parametrize("rule", [*EVERY_RULE, JIGSAW, r.all_of(EVERY_RULE)], ids=type)
def test_a_rule_survives_its_repr_and_a_pickle_and_can_be_stated(rule):
    names = {name: getattr(r, name) for name in r.__all__}
    assert eval(repr(rule), names) == rule == pickle.loads(pickle.dumps(rule))
    assert rule.statement(9).endswith(".")


@pytest.mark.parametrize(
    "cells", ["R1C1, R1C2", "r1c1r1c2", "r1c1-r1c2", ["r1c1", "r1c2"], [(1, 1), [1, 2]]]
)
def test_cells_may_be_written_in_many_ways(cells):
    assert r.Cage(cells, 3) == r.Cage("r1c1 r1c2", 3)


@pytest.mark.parametrize("drawing", ["1112122233343444", "x x x o\nx o o o\n3 3 3 4\n3 4 4 4"])
def test_a_jigsaw_is_its_regions_however_they_are_drawn(drawing):
    assert r.Jigsaw(drawing) == JIGSAW


def test_a_large_jigsaw_may_be_drawn_with_numbers():
    rows = "\n".join(" ".join([str(row)] * 12) for row in range(1, 13))
    assert [len(region) for region in r.Jigsaw(rows).regions] == [12] * 12


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: r.Cage("r1c1 x"), "'x' is not a cell"),
        (lambda: r.Cage([0, 1]), "0 is not a cell"),
        (lambda: r.Cage("r1c1 r1c1"), "r1c1 twice"),
        (lambda: r.Cage(""), "needs from 1"),
        (lambda: r.Cage("r1c1", 2.5), "whole number"),
        (lambda: r.Cage("r1c5"), "r1c5 is outside a 4x4 grid"),
        (lambda: r.Cage("r1c1 r1c2 r1c3 r1c4 r2c1"), "only 4 digits"),
        (lambda: r.WhiteDot("r1c1 r2c2"), "side by side"),
        (lambda: r.XV("r1c1 r1c2", "Y"), "X or V"),
        (lambda: r.Sandwich("r1c1", 3), "just outside the grid"),
        (lambda: r.LittleKiller("r0c1", 3, "down-left"), "face into it"),
        (lambda: r.Quadruple("r1c1", [5]), "digits end at 4"),
        (lambda: r.Clone("r1c1", "r2c2 r2c3"), "its copy 2"),
        (lambda: r.Jigsaw("AAAA ABBB CCCD CDDD"), "5 cells, not 4"),
        (lambda: r.RegionSumLine("r1c1 r1c2"), "needs boxes or regions"),
    ],
)
def test_a_faulty_rule_says_what_is_wrong(make, message):
    with pytest.raises(InputError, match=message):
        lower(r.latin & make(), 4)


def test_a_users_function_is_tabulated_once_and_never_called_in_the_search():
    calls = []

    def rises(a, b):
        calls.append((a, b))
        return a < b

    rules = r.classic & r.PairRule("r1c1 r1c2 r1c3", rises) & r.PairRule("r2c1 r2c2", rises)
    assert sudoku.count(sudoku.Puzzle(bytes(16), rules), jobs=1).count == 24
    assert len(calls) == 16


def test_a_machine_with_too_many_states_is_refused():
    remember = machine(lambda digit, seen: (None, (*seen, digit)))
    rule = r.MachineRule([(1, column) for column in range(1, 10)], remember, (), bool, name="diary")
    with pytest.raises(InputError, match="the diary needs more than the limit of 20,000 states"):
        lower(rule, 9)


def test_names_add_rules_and_latin_drops_the_boxes():
    assert (
        with_named(r.classic, "Anti_Knight, diagonals") == r.classic & r.anti_knight & r.diagonals
    )
    assert with_named(r.classic, "latin") == r.latin
    with pytest.raises(InputError, match="no rule is named 'knights'"):
        with_named(r.classic, "knights")

import gzip
from base64 import b64encode
from dataclasses import replace
from functools import partial

import pytest

from gridfold import sudoku
from gridfold.errors import InputError
from gridfold.sudoku import Puzzle, rules
from gridfold.sudoku.formats.variants import write_link
from gridfold.web.play import answers
from tests.sudoku.drawing.samples import HARD, SMALL

SOLUTION = [int(digit) for digit in "4132231434211243"]


def opened(text, **written):
    game = answers.open_puzzle({"text": text})
    position = {key: game[key] for key in ("entries", "marks")}
    for key, changes in written.items():
        for cell, value in changes.items():
            position[key][cell] = value
    return {"source": game["puzzle"]["source"], **position}


def test_a_link_opens_with_its_rules_and_its_cells_described():
    cage = rules.Cage("r1c1 r2c1", 6)
    puzzle = replace(sudoku.parse(SMALL), rules=rules.classic & cage, title="Caged")
    game = answers.open_puzzle({"text": write_link(puzzle)})
    assert sudoku.parse(game["puzzle"]["source"]) == puzzle
    assert cage.statement(4) in game["puzzle"]["rules"]
    assert game["puzzle"]["labels"][4] == [cage.label]
    assert game["puzzle"]["peers"][0] == [1, 2, 3, 4, 5, 8, 12]


@pytest.mark.parametrize("encode", [str.encode, lambda text: gzip.compress(text.encode())])
def test_a_file_opens_at_its_first_puzzle(encode):
    game = answers.open_puzzle({"file": b64encode(encode(f"{HARD}\r\n{HARD[::-1]}\r\n")).decode()})
    assert bytes(game["puzzle"]["givens"]) == sudoku.parse(HARD).givens
    assert game["cautions"] == ["That holds several puzzles. This is the first."]


@pytest.mark.parametrize(
    ("text", "caution"), [("." * 16, "more than one"), ("11" + "." * 14, "no")]
)
def test_a_flawed_puzzle_opens_with_a_caution(text, caution):
    assert f"has {caution} solution" in answers.open_puzzle({"text": text})["cautions"][0]


@pytest.mark.parametrize("kind", answers.KINDS)
def test_a_new_puzzle_has_the_level_that_was_asked_for(kind, monkeypatch):
    monkeypatch.setattr(answers, "generate", partial(sudoku.generate, seed=1))
    game = answers.new_puzzle({"kind": kind, "level": "medium"})
    assert sudoku.rate(game["puzzle"]["source"]).level == "medium"


def test_clashes_are_found_under_any_rule():
    source = write_link(Puzzle(bytes(16), rules.classic & rules.Thermometer("r1c1 r2c2")))
    drawn = answers.draw(opened(source, entries={0: 3, 5: 2, 3: 3}))
    assert sorted(clash["cells"] for clash in drawn["clashes"]) == [(0, 3), (0, 5)]


def test_a_check_finds_a_wrong_digit_that_clashes_with_nothing():
    position = opened(SMALL, entries={0: 2, 15: 3}, marks={3: 0b1})
    assert answers.draw(position)["clashes"] == []
    assert answers.check(position) == {
        "right": False,
        "cells": [0],
        "text": "The 2 in r1c1 is wrong.",
    }


def test_a_hint_mends_mistakes_before_it_reasons():
    position = opened(SMALL, entries={0: 2, 15: 3}, marks={4: 0b100})
    hint = answers.next_hint(position)
    assert (hint["status"], hint["cells"], "picture" in hint) == ("contradiction", (0, 4), False)
    mended = position | hint["after"]
    assert (mended["entries"][0], mended["entries"][15], mended["marks"][4]) == (0, 3, 0b110)
    assert answers.next_hint(mended)["status"] == "progress"


def test_filling_marks_keeps_the_players_removals():
    marks = answers.fill_marks(opened(SMALL, marks={0: 0b1000}))["marks"]
    assert marks[:5] == [0b1000, 0, 0, 0b10, 0b110]


def test_the_solution_starts_from_the_givens():
    steps = answers.solution(opened(SMALL, entries={0: 2}))["steps"]
    assert not any(steps[0]["before"]["entries"])
    givens = sudoku.parse(SMALL).givens
    assert list(map(max, givens, steps[-1]["before"]["entries"])) == SOLUTION


def test_marks_that_make_the_puzzle_survive_being_rubbed_out():
    sukaku = Puzzle(bytes(16), marks=tuple(1 << (digit - 1) for digit in SOLUTION))
    position = opened(sudoku.convert(sukaku, "gridfold")) | {"marks": [0] * 16}
    assert answers.next_hint(position)["status"] == "progress"


@pytest.mark.parametrize(
    "change",
    [
        {"source": 5},
        {"source": "not a puzzle"},
        {"entries": [0] * 15},
        {"entries": [5] * 16},
        {"entries": [1.0] * 16},
        {"marks": [-1] * 16},
        {"marks": None},
    ],
)
def test_a_malformed_position_is_refused(change):
    with pytest.raises(InputError):
        answers.draw(opened(SMALL) | change)

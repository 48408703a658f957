from dataclasses import replace

import pytest

from gridfold.errors import InputError, InputWarning
from gridfold.sudoku import Puzzle, convert, parse
from gridfold.sudoku.formats.writing import WRITERS
from gridfold.sudoku.puzzle import lowered, starting_masks
from gridfold.sudoku.rules import classic, diagonals
from tests.sudoku.formats.samples import HOLLOW, LINE, SMALL, SOLUTION, large, read_all

PLAIN = [parse(line) for line in (LINE, HOLLOW, SOLUTION, SMALL, "." * 81, "." * 16)]
PLAIN += [Puzzle(large(size)) for size in (5, 6, 8, 10, 12, 16, 25)]
MARKED = parse(convert(LINE, "pencilmarks"))
PLAYED = replace(parse(LINE), entries=bytes([0, 0, 2] + [0] * 78))
VARIANT = replace(parse(LINE), rules=classic & diagonals)
each_format = pytest.mark.parametrize("name", WRITERS)


@each_format
def test_a_puzzle_reads_back_the_same(name):
    for puzzle in PLAIN:
        if puzzle.size in WRITERS[name].sizes:
            again = parse(convert(puzzle, name))
            assert again.givens == puzzle.givens
            assert lowered(again).is_classic
        else:
            with pytest.raises(InputError, match="cannot hold a"):
                convert(puzzle, name)


@each_format
def test_a_file_of_many_reads_back_the_same(name):
    writer, lines = WRITERS[name], [LINE, HOLLOW, HOLLOW, LINE]
    body = "".join(f"{writer.write(parse(line))}\n{writer.gap}" for line in lines)
    assert read_all(writer.head + body + writer.foot) == lines


@each_format
def test_rules_are_kept_or_refused(name):
    if "rules" in WRITERS[name].holds:
        assert set(parse(convert(VARIANT, name)).rules.parts) == set(VARIANT.rules.parts)
    else:
        with pytest.raises(InputError, match="cannot hold this puzzle's rules; these can: line"):
            convert(VARIANT, name)


@each_format
@pytest.mark.parametrize(
    ("puzzle", "part", "view"),
    [(MARKED, "marks", starting_masks), (PLAYED, "entries", lambda puzzle: puzzle.entries)],
)
def test_a_players_work_is_kept_or_warned_of(name, puzzle, part, view):
    if part in WRITERS[name].holds:
        assert view(parse(convert(puzzle, name))) == view(puzzle)
    else:
        with pytest.warns(InputWarning, match="left out"):
            convert(puzzle, name)


def test_the_forms_are_as_their_makers_write_them():
    assert convert(SMALL, "sdm") == "0130000400010240"
    assert convert(LINE, "SS").splitlines()[2:5] == ["6..|...|..8", "-----------", "..5|.8.|9.."]
    assert convert(replace(parse(SMALL), author="A", title="T"), "sdk").startswith(
        "#A A\n#D T\n.13."
    )
    assert convert(replace(MARKED, entries=PLAYED.entries), "sdx").startswith(
        "4 7 u2 138 6 18 13 5 9"
    )


def test_an_unknown_name_lists_the_known():
    with pytest.raises(InputError, match="no format is named 'pdf'; the names are line, sdm"):
        convert(LINE, "pdf")

from dataclasses import replace

import pytest

from gridfold.errors import InputError, InputWarning
from gridfold.sudoku import parse, solve
from gridfold.sudoku.cells import digits_of
from tests.sudoku.formats.samples import LINE, SOLUTION, laid_out, read_all, rows_of

ROW = "| {} {} {} | {} {} {} | {} {} {} |"
BORDER = "*" + "-" * 81 + "*"


def candidates(line):
    """Each cell's digit, or the digits that no given it sees has."""

    def sees(a, b):
        return a // 9 == b // 9 or a % 9 == b % 9 or (a // 27, a % 9 // 3) == (b // 27, b % 9 // 3)

    seen = [{line[other] for other in range(81) if sees(cell, other)} for cell in range(81)]
    return [
        given if given != "." else "".join(sorted(set("123456789") - seen[cell]))
        for cell, given in enumerate(line)
    ]


def marks_of(puzzle):
    return ["".join(map(str, digits_of(mask))) for mask in puzzle.marks]


def forum(cells):
    return laid_out(cells, ROW, BORDER, BORDER)


CELLS = candidates(LINE)
STATE = "472" + LINE[3:]


@pytest.mark.parametrize(
    "text",
    [
        forum(CELLS),
        laid_out(CELLS, " ".join(["{}"] * 9)),
        laid_out(CELLS, "\t".join(["{}"] * 9)),
        " ".join(CELLS),
        forum(
            [
                f"*{cell}" if len(cell) == 3 else f"a{cell}#" if len(cell) == 2 else cell
                for cell in CELLS
            ]
        ),
        "".join(d if d in cell else "." for cell in CELLS for d in "123456789"),
        "".join(d if d in cell else "0" for cell in CELLS for d in "123456789"),
    ],
)
def test_pencil_marks_are_kept(text):
    puzzle = parse(text)
    assert (str(puzzle), marks_of(puzzle)) == (LINE, CELLS)


def test_a_solution_must_keep_within_the_marks():
    cells = [*CELLS[:2], CELLS[2].replace(SOLUTION[2], ""), *CELLS[3:]]
    assert solve(forum(CELLS)).status == "unique"
    assert solve(forum(cells)).status == "none"


def test_a_lone_candidate_that_its_neighbours_still_list_is_not_a_given():
    puzzle = parse(forum([*CELLS[:2], "2", *CELLS[3:]]))
    assert (str(puzzle), marks_of(puzzle)[2]) == (LINE, "2")


def test_sdx_tells_entries_from_givens():
    puzzle = parse(laid_out([*CELLS[:2], "u2", *CELLS[3:]], " ".join(["{}"] * 9)))
    assert (str(puzzle), puzzle.entries) == (LINE, bytes([0, 0, 2] + [0] * 78))


def test_sadman_sections_are_one_game():
    puzzle, state = ("\n".join(rows_of(line)) for line in (LINE, STATE))
    colours = "\n".join(["000000000"] * 9)
    text = f"#DA game\n[Puzzle]\n{puzzle}\n[State]\n{state}\n[Colours]\n{colours}\n"
    assert parse(text) == replace(parse(LINE), entries=bytes([0, 0, 2] + [0] * 78), title="A game")
    with pytest.raises(InputError, match="do not keep the givens"):
        parse(text.replace("472", "572"))
    with pytest.raises(InputError, match="line 14: this row has 8 cells"):
        parse(text.replace("472.6..59\n...2", "472.6..59\n..2"))


def test_a_section_of_marks_is_read_if_it_has_a_field_for_each_cell():
    start = "[Puzzle]\n" + "\n".join(rows_of(LINE)) + "\n[PencilMarks]\n"
    fields = [cell if len(cell) > 1 else "" for cell in CELLS]
    assert marks_of(parse(start + laid_out(fields, ",".join(["{}"] * 9)))) == CELLS
    with pytest.warns(InputWarning, match="unknown layout"):
        assert parse(start + "r1c3=123") == parse(LINE)


def test_simple_sudoku_copies_givens_state_and_marks_as_one_game():
    grids = [laid_out(line, "|{}{}{}|{}{}{}|{}{}{}|", "|---+---+---|") for line in (LINE, STATE)]
    game = parse("\n\n".join([*grids, forum(candidates(STATE))]))
    assert (str(game), game.entries[2], marks_of(game)[9]) == (LINE, 2, candidates(STATE)[9])
    assert marks_of(parse(f"{grids[0]}\n{forum(CELLS)}")) == CELLS
    other = candidates(LINE[::-1])
    assert read_all(f"{grids[0]}\n{forum(other)}") == [LINE, LINE[::-1]]


def test_hodoku_lines_carry_entries_and_lost_candidates():
    puzzle = parse(f":0100:1:47+2{LINE[3:]}:114 314:516::")
    assert (str(puzzle), puzzle.entries[2], marks_of(puzzle)[3]) == (LINE, 2, "2456789")


def test_a_sukaku_digit_out_of_its_place_is_refused():
    with pytest.raises(InputError, match="'2' at r1c1 stands in the place of candidate 1"):
        parse("2" + "." * 728)

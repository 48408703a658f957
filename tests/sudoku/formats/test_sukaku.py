import pytest

from gridfold.sudoku import convert, parse
from tests.sudoku.formats.samples import LINE, entries_of, read_all, rows_of

SYMBOLS = convert(convert(LINE, "pencilmarks"), "sukaku")
CELLS = [SYMBOLS[at : at + 9] for at in range(0, 729, 9)]
PICTURE = [[cell[at : at + 3] for cell in row] for row in rows_of(CELLS) for at in (0, 3, 6)]
LAYOUTS = {
    "nine lines": "\n".join(map("".join, rows_of(CELLS))),
    "zeros": "\n".join(map("".join, rows_of(CELLS))).replace(".", "0"),
    "a cell a line": "\n".join(CELLS),
    "spaced": "\n".join(map(" ".join, rows_of(CELLS))),
    "one spaced line": " ".join(CELLS),
    "framed": "".join(f"+---+\n| {' | '.join(row)} |\n" for row in rows_of(CELLS)) + "+---+",
    "picture": "\n".join(map(" ".join, PICTURE)),
}


@pytest.mark.parametrize("blocks", [False, True])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_729_symbols_are_one_puzzle_however_they_are_laid_out(layout, blocks):
    text = LAYOUTS[layout]
    assert parse(text) == parse(SYMBOLS)
    entries = entries_of(f"{LINE}\n" * 50 + f"{text}\n{text}\n{LINE}\n", blocks=blocks)
    assert [entry.puzzle for entry in entries[50:]] == [parse(SYMBOLS)] * 2 + [parse(LINE)]


@pytest.mark.parametrize("line", ["." * 81, "123456789" + "." * 72])
def test_nine_sparse_puzzles_stay_nine(line):
    assert read_all(f"{line}\n" * 9) == [line] * 9

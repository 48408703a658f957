import pytest

from gridfold.errors import InputError, InputWarning
from gridfold.sudoku import parse
from gridfold.sudoku.cells import MAX_SIZE, MIN_SIZE
from gridfold.sudoku.puzzle import grid_line
from tests.sudoku.formats.samples import (
    HOLLOW,
    LINE,
    SMALL,
    SOLUTION,
    ZEROS,
    laid_out,
    large,
    read_all,
    rows_of,
)

COMPACT, SPACED = "{}" * 9, " ".join(["{}"] * 9)
BARRED, OPEN = "|".join(["{}{}{}"] * 3), " | ".join(["{} {} {}"] * 3)
RULE = "+-------+-------+-------+"
LAYOUTS = {
    "sdk": {"row": COMPACT},
    "zeros": {"row": COMPACT, "blank": "0"},
    "x": {"row": COMPACT, "blank": "X"},
    "dashes": {"row": COMPACT, "blank": "-"},
    "stars": {"row": SPACED, "blank": "*"},
    "underscores": {"row": SPACED, "blank": "_"},
    "groups": {"row": "{}{}{} {}{}{} {}{}{}", "border": " "},
    "simple sudoku": {"row": BARRED, "border": "-" * 11},
    "framed simple sudoku": {
        "row": f"|{BARRED}|",
        "border": "|---+---+---|",
        "frame": "*" + "-" * 11 + "*",
    },
    "exclamation marks": {"row": BARRED.replace("|", "!"), "border": "---!---!---"},
    "dashes as blanks and borders": {"row": BARRED, "border": "---|---|---", "blank": "-"},
    "dots as blanks and borders": {"row": COMPACT, "border": "." * 9, "frame": "." * 9},
    "dotted borders among zeros": {"row": COMPACT, "border": "." * 9, "blank": "0"},
    "forum": {"row": f"| {OPEN} |", "border": RULE, "frame": RULE},
    "forum with remarks": {"row": f"| {OPEN} |  <- look here", "border": RULE, "frame": RULE},
    "sudocue": {
        "row": f"| {OPEN} |",
        "border": ":-------+-------+-------:",
        "frame": ".-------.-------.-------.",
    },
    "qqwing": {"row": " " + OPEN, "border": "-------|-------|-------"},
    "spaced dashes": {"row": OPEN, "border": "- - - + - - - + - - -", "blank": "0"},
    "box drawing": {
        "row": "║ " + OPEN.replace("|", "│") + " ║",
        "border": "╟───┼───┼───╢",
        "frame": "╔═══╤═══╤═══╗",
    },
    "a bar after every cell": {"row": "| {} " * 9 + "|", "frame": "+---" * 9 + "+", "blank": " "},
    "tabs": {"row": "\t".join(["{}"] * 9), "blank": ""},
    "commas": {"row": ",".join(["{}"] * 9), "blank": ""},
    "quoted semicolons": {"row": ";".join(['"{}"'] * 9), "blank": ""},
    "commas and zeros": {"row": ", ".join(["{}"] * 9), "blank": "0"},
    "floats": {"row": ",".join(["{}.0"] * 9), "blank": "0"},
    "scientific cells": {"row": ",".join(["{}.00E+00"] * 9), "blank": "0"},
    "decimal commas": {"row": ";".join(["{},0"] * 9), "blank": "0"},
    "a trailing comma": {"row": "{}," * 9, "blank": "0"},
    "an empty first column": {"row": ",{}" * 9, "blank": "0"},
    "minus one": {"row": "{}\t" * 9, "blank": "-1"},
    "lists": {"row": "[" + ", ".join(["{}"] * 9) + "]", "blank": "0"},
    "numpy's savetxt": {"row": " ".join(["{}.000000e+00"] * 9), "blank": "0"},
    "strings": {"row": f'"{COMPACT}",'},
    "quoted in a reply": {"row": "> " + SPACED},
    "spaces for blanks": {"row": f"| {OPEN} |", "border": RULE, "frame": RULE, "blank": " "},
    "indented by tabs": {"row": "\t\t\t\t" + COMPACT + "\t"},
    "comments after rows": {"row": COMPACT + "  # a row"},
}


@pytest.mark.parametrize("line", [LINE, HOLLOW, SOLUTION], ids=["puzzle", "hollow", "full"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_puzzle(layout, line):
    text = laid_out(line, **LAYOUTS[layout])
    assert read_all(text) == [line]
    assert read_all(f"Puzzle 12, 3 May 2024\n{text}\nNo. 13\n\n{text}\nAny hints?") == [line] * 2
    assert read_all(f"{text}\n{text}") == [line] * 2


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace("\n", " \t\n"),
        lambda text: "\ufeff" + text.rstrip(),
        lambda text: f"```text\n{text}```",
        lambda text: f"[code]{text}[/code]",
        lambda text: text.replace(" ", "\u00a0").replace("4", "\uff14"),
        lambda text: text.replace("4", "\x1b[1m4\x1b[0m"),
    ],
)
def test_how_a_file_was_saved_changes_nothing(change):
    assert read_all(change(laid_out(LINE, SPACED))) == [LINE]


@pytest.mark.parametrize(
    "title",
    [
        "1",
        "2024",
        "20240115",
        "2024-01-15",
        "Grid 01",
        "https://example.org/daily",
        "#7",
        "No. 123456789",
        "-" * 9,
        "=" * 30,
    ],
)
def test_a_title_may_hold_digits(title):
    assert read_all(f"{title}\n{laid_out(LINE, COMPACT)}") == [LINE]
    assert read_all(f"{title}\n{LINE}\n{LINE}") == [LINE] * 2


def test_a_rating_may_stand_under_a_grid():
    assert read_all(f"{laid_out(LINE, COMPACT)}7.2\n\n" * 2) == [LINE] * 2


def test_project_euler_grids_keep_their_names():
    text = "".join(f"Grid {n:02}\n{laid_out(LINE, COMPACT, blank='0')}" for n in range(1, 51))
    assert read_all(text) == [LINE] * 50
    assert parse(text[: len(text) // 50]).title == "Grid 01"


def test_sudocue_headers_describe_the_puzzle():
    puzzle = parse("#AAn Author\n#DA title\n#COne\n#CTwo\n#B03-08-2006\n" + laid_out(LINE, COMPACT))
    assert (puzzle.author, puzzle.title, puzzle.note) == ("An Author", "A title", "One\nTwo")


def test_labels_of_rows_and_columns_are_not_cells():
    pandas = [",0,1,2,3,4,5,6,7,8", *(",".join([str(n), *r]) for n, r in enumerate(rows_of(ZEROS)))]
    forum = ["  1 2 3 4 5 6 7 8 9"]
    forum += [
        f"{n} | {OPEN.format(*row)} |" for n, row in zip("ABCDEFGHJ", rows_of(LINE), strict=True)
    ]
    named = ["c1,c2,c3,c4,c5,c6,c7,c8,c9", *map(",".join, rows_of(ZEROS))]
    assert [read_all("\n".join(lines)) for lines in (pandas, forum, named)] == [[LINE]] * 3


@pytest.mark.parametrize(
    "labels", ["ABCDEFGHJ", "abcdefghi", "123456789", [f"r{n}" for n in range(1, 10)]]
)
@pytest.mark.parametrize("row", [SPACED, OPEN, f"| {OPEN} |"])
@pytest.mark.parametrize("head", ["", "  1 2 3   4 5 6   7 8 9", "  | 1 2 3 | 4 5 6 | 7 8 9 |"])
def test_forum_coordinates_are_not_cells(labels, row, head):
    rows = [f"{n} {row.format(*cells)}" for n, cells in zip(labels, rows_of(LINE), strict=True)]
    assert read_all("\n".join([head, RULE, *rows[:3], RULE, *rows[3:6], RULE, *rows[6:]])) == [LINE]


def test_a_sheet_may_have_margins_or_lose_its_last_tabs():
    sheet = laid_out(LINE, "\t".join(["{}"] * 9), blank="")
    assert read_all("\n".join(row.rstrip() for row in sheet.splitlines())) == [LINE]
    assert read_all(sheet + ("\t" * 8 + "\n") * 100) == [LINE]
    assert read_all("\t" * 9 + "\n" + laid_out(LINE, "\t{}" * 9, blank="")) == [LINE]


@pytest.mark.parametrize("width", [3, 27, 40, 64, 80])
def test_81_symbols_over_several_lines_are_one_puzzle(width):
    assert read_all("\n".join(LINE[at : at + width] for at in range(0, 81, width))) == [LINE]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("...2.7..", "line 2: this row has 8 cells, and the others have 9"),
        ("...2.7....", "line 2: this row has 10 cells, and the others have 9"),
        ("...2?7...", "line 2: '?' at r2c5 is not a digit"),
        (". . . 2 . 17 . . .", "line 2: '17' at r2c6 is not a digit"),
        (",,,2,#N/A,7,,,", "line 2: '#N/A' at r2c5 is not a digit"),
        ("...2.7...\n...2.7...", "this grid has 10 rows of 9 cells"),
        ("# lost", "not a puzzle|this grid has"),
    ],
)
def test_a_slip_in_a_grid_is_named_and_spares_the_next_grid(row, message):
    rows = rows_of(LINE)
    text = "\n".join([rows[0], row, *rows[2:], "", *rows])
    with pytest.raises(InputError, match=message.replace("?", r"\?")):
        parse(text)
    assert read_all(text)[-1] == LINE


def test_two_slips_that_add_up_to_81_are_not_a_wrapped_line():
    rows = rows_of(LINE)
    with pytest.raises(InputError, match="line 3: this row has 8 cells"):
        parse("\n".join([*rows[:2], rows[2][:-1], rows[3] + ".", *rows[4:]]))


def test_a_short_grid_does_not_borrow_a_row_from_the_next():
    found = read_all("\n".join([*rows_of(LINE)[:8], "", *rows_of(LINE)]))
    assert found == [
        "! line 1: this grid has 8 rows of 9 cells; it must be square, from 4x4 to 25x25",
        LINE,
    ]


@pytest.mark.parametrize("size", range(MIN_SIZE, MAX_SIZE + 1))
def test_every_size_reads_as_numbers(size):
    digits = large(size)
    assert parse(grid_line(digits)).givens == digits
    for separator, blank in [(" ", "0"), (" ", "."), (",", ""), ("\t", "")]:
        rows = [separator.join(str(d or blank) for d in row) for row in rows_of(digits, size)]
        assert parse("\n".join(rows)).givens == digits


@pytest.mark.parametrize(
    "alphabet",
    [
        ".123456789ABCDEFG",
        "0123456789ABCDEFG",
        ".0123456789ABCDEF",
        "-0123456789abcdef",
        ".ABCDEFGHIJKLMNOP",
        "0ABCDEFGHIJKLMNOP",
        "x123456789ABC",
        ".ABCDEFGHIJKLMNOPQRSTUVWXY",
        ".123456789ABCDEFGHIJKLMNOP",
    ],
)
def test_large_grids_read_in_every_alphabet(alphabet):
    size = len(alphabet) - 1
    line = "".join(alphabet[digit] for digit in large(size))
    rows = rows_of(line, size)
    for text in (line, "\n".join(rows), "\n".join(map(" ".join, rows))):
        assert parse(text).givens == large(size)


def test_it_says_so_when_zero_may_be_a_digit_or_a_blank():
    full = "".join(f"{(r % 4 * 4 + r // 4 + c) % 16:X}" for r in range(16) for c in range(16))
    with pytest.warns(InputWarning, match="whether 0 is a digit or a blank"):
        assert parse(full).clues == 256


def test_sixteen_lines_of_sixteen_go_by_their_digits():
    assert read_all(f"{SMALL}\n" * 16) == [SMALL] * 16
    assert parse(("." * 16 + "\n") * 16).size == 16
    assert parse("\n".join(["1234" + "." * 12, *["." * 16] * 15])).size == 16
    found = read_all(f"{SMALL}\n" * 3 + ".53....4...1.24.\n" + f"{SMALL}\n" * 12)
    assert found.count(SMALL) == 15
    assert found[3].startswith("! line 4: '5' at r1c2")


@pytest.mark.parametrize("line", [LINE, HOLLOW, LINE[:36] + "." * 9 + LINE[45:]])
@pytest.mark.parametrize(("top", "left"), [(1, 1), (1, 2), (2, 1), (3, 0), (2, 2)])
@pytest.mark.parametrize("separator", ",;\t")
def test_a_margin_does_not_make_a_grid_larger(line, top, left, separator):
    grid = laid_out(line, separator * left + separator.join(["{}"] * 9), blank="")
    assert read_all((separator * (8 + left) + "\n") * top + grid) == [line]


@pytest.mark.parametrize("empty", range(1, 8))
def test_an_empty_row_does_not_give_way_to_a_stray_one(empty):
    rows = rows_of(LINE)
    rows[empty] = "." * 9
    with pytest.raises(InputError, match="10 rows of 9 cells"):
        parse("\n".join(["12.3.2024", *rows]))


@pytest.mark.parametrize("start", ["", "int[][] board = ", "int grid[9][9] = "])
def test_an_array_of_c_or_java_is_a_grid(start):
    rows = ",\n".join("{" + ", ".join(row) + "}" for row in rows_of(ZEROS))
    assert read_all(f"{start}{{{rows}}};") == read_all(f"{start}{{\n{rows}\n}};") == [LINE]


@pytest.mark.parametrize("stressed", ["[b]4[/b]", "[color=#FF0000]4[/color]"])
def test_a_forums_tags_are_not_cells(stressed):
    assert read_all(laid_out(LINE, SPACED).replace("4", stressed)) == [LINE]


@pytest.mark.parametrize("text", ["anti-knight\n{}", "{}\nWindoku"])
def test_a_rule_without_its_header_is_not_dropped_silently(text):
    with pytest.warns(InputWarning, match="needs `gridfold 1`"):
        assert read_all(text.format(laid_out(LINE, COMPACT))) == [LINE]


@pytest.mark.parametrize("size", [5, 7, 8, 10])
def test_a_sheet_keeps_an_empty_last_row_and_column(size):
    rows = [[""] * size for _ in range(size)]
    rows[0][0], rows[1][2] = "1", "2"
    assert parse("\n".join(map(",".join, rows))).size == size

"""Telling a grid, a one-line puzzle, a border and a title apart by the lines around them."""

import re
import unicodedata
from typing import NamedTuple

from gridfold.errors import InputError
from gridfold.sudoku.cells import MIN_SIZE
from gridfold.sudoku.formats import grids
from gridfold.sudoku.formats.entries import Entry
from gridfold.sudoku.formats.grids import Row
from gridfold.sudoku.formats.lines import Line, Lines
from gridfold.sudoku.formats.one_line import LONGEST_ROW, damage, from_line
from gridfold.sudoku.formats.progress import with_progress
from gridfold.sudoku.formats.rows import cells_of
from gridfold.sudoku.puzzle import Puzzle

MAX_LINE = 10_000
_LOOK_AHEAD = 200
_MARKUP = (
    r"\x1b\[[0-9;]{0,20}m|^\s*```\w*|^(> )+|```$"
    r"|\[/?(?i:code|b|i|u|color|size|font|quote)(=[^\]]{1,40})?\]"
)
_DASHES_AND_GHOSTS = str.maketrans("–—−", "---", "\u200b\u200e\u200f\u2060\ufeff\x1a")


class Reading(NamedTuple):
    """What a line started: a puzzle on one line or several, prose, or nothing."""

    entry: Entry | None = None
    one_line: bool = False
    prose: bool = False


def tidied(text: str) -> str:
    """A line without a terminal's colours, a forum's markup or a word processor's characters."""
    if not text.isascii() or "\x1a" in text:
        text = unicodedata.normalize("NFKC", text).translate(_DASHES_AND_GHOSTS)
    return re.sub(_MARKUP, "", text)


def is_remark(text: str) -> bool:
    """Whether a tidied and stripped line is a comment."""
    return text.startswith(("#", "//", "%", "; "))


def cites_a_source(text: str, lines: Lines) -> bool:
    """Whether the next line is a short address that only says where the grid below is from."""
    if not re.fullmatch(r"https?://\S{1,80}", text):
        return False
    below = next((line for line in map(lines.peek, (1, 2)) if line and line.text.strip()), None)
    return below is not None and _cells_of(below)[0] is not None


class Drawings:
    """Reads the next line, and with it the rest of any grid that it starts."""

    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._rows: list[Row] = []
        self._seen = 0  # the last line that `_rows` takes account of
        self._after_gap = False

    def read(self, last_size: int, *, in_list: bool) -> Reading:
        """`last_size` is that of the puzzle before, and `in_list` whether it was on one line."""
        line = self._lines.peek()
        assert line is not None
        if len(line.text) > MAX_LINE:
            self._lines.skip()
            cause = f"a line of {len(line.text):,} characters is not a puzzle"
            return Reading(Entry(line.number, InputError(cause)), one_line=True)
        known = next((row for row in self._rows if row.line == line.number), None)
        cells = known.cells if known else _cells_of(line)[0]
        if cells == []:
            self._lines.skip()
            return Reading()
        if cells is None or len(cells) >= 81 or (in_list and len(cells) > LONGEST_ROW + 1):
            return self._alone(line, cells, in_list=in_list)
        # One more 4x4 or 5x5 in a list of them needs no look ahead.
        if in_list and len(cells) == last_size**2 and max(cells) <= str(last_size):
            return self._alone(line, cells, in_list=in_list)
        return self._from_run(line, self._run(), last_size, in_list=in_list)

    def grid_follows(self) -> bool:
        """Whether the lines ahead are a grid of several rows."""
        run = self._run()
        return bool(run and not grids.are_small_puzzles(run) and grids.first_grid(run))

    def _from_run(self, line: Line, run: list[Row], last_size: int, *, in_list: bool) -> Reading:
        """A line that may be a row: of a whole grid if it can be, and else of a faulty one."""
        first = run[0]
        paragraph = grids.first_paragraph(run)
        if last_size and all(row.filler == "" for row in paragraph):  # the rest of a spreadsheet
            self._skip_to(paragraph[-1])
            return Reading()
        if first.filler in (None, ".") and grids.are_small_puzzles(run):
            return self._alone(line, first.cells, in_list=in_list)
        if rows := grids.first_grid(run) or (None if in_list else grids.wrapped_line(run)):
            puzzle, last = _with_later_grids(rows, run)
            self._skip_to(last)
            return Reading(Entry(rows[0].line, puzzle))
        starts_grid = len(paragraph) > 1 and len(paragraph[1].cells) == len(first.cells)
        is_border = first.filler and not (starts_grid and first.filler == ".")
        if is_border or _is_a_title(line.text, run, last_size) or _holds_a_puzzle(line.text, first):
            return self._alone(line, first.cells, in_list=in_list)
        if len(paragraph) == 1 or (in_list and not (starts_grid and len(paragraph) >= MIN_SIZE)):
            self._lines.skip()
            error = damage(line.text) or InputError(f"{len(first.cells)} symbols are not a puzzle")
            return Reading(Entry(line.number, error), one_line=in_list)
        error, last = grids.fault_of(run)
        self._skip_to(last)
        return Reading(Entry(line.number, error))

    def _alone(self, line: Line, cells: list[str] | None, *, in_list: bool) -> Reading:
        """A line that is no part of a grid."""
        self._lines.skip()
        text = tidied(line.text).strip()
        if cells and _is_a_ruled_line(cells) and (line.number > 1 or self._lines.peek()):
            return Reading()
        try:
            found = from_line(text)
        except InputError as error:
            return Reading(Entry(line.number, error), one_line=True)
        if found:
            return Reading(Entry(line.number, *found), one_line=True)
        if fault := damage(text):
            return Reading(Entry(line.number, fault), one_line=True)
        is_border = cells and len(set(cells)) == 1 and not cells[0].isdecimal()
        return Reading(prose=in_list or not is_border)

    def _run(self) -> list[Row]:
        """The rows ahead, up to the first line of anything else."""
        first = self._lines.peek()
        start = first.number if first else self._seen + 1
        run = self._rows = [row for row in self._rows if row.line >= start]
        for offset in range(max(0, self._seen + 1 - start), _LOOK_AHEAD):
            if run and len(run) > _enough_rows(len(run[0].cells)):
                break
            line = self._lines.peek(offset)
            cells, separator = _cells_of(line) if line else (None, "")
            if not line or cells is None or (len(cells) >= 81 and not _is_a_ruled_line(cells)):
                break
            if cells:
                run.append(Row.of(line.number, cells, separator, self._after_gap))
            is_gap = not line.text.strip() or line.text.startswith("#")
            self._seen, self._after_gap = line.number, not cells and (self._after_gap or is_gap)
        return run

    def _skip_to(self, last: Row) -> None:
        while self._lines.take().number < last.line:
            pass


def _cells_of(line: Line) -> tuple[list[str] | None, str]:
    if len(line.text) > MAX_LINE:
        return None, ""
    text = tidied(line.text)
    return ([], "") if is_remark(text.strip()) else cells_of(text)


def _enough_rows(width: int) -> int:
    """Three grids with their borders, or 81 symbols in short lines."""
    return max(3 * min(width, LONGEST_ROW) + 15, 81 // width)


def _is_a_ruled_line(cells: list[str]) -> bool:
    return cells[0] in ("-", "*", "_", "") and cells.count(cells[0]) == len(cells)


def _holds_a_puzzle(text: str, row: Row) -> bool:
    """Whether a line is too long for a row, or is a small puzzle and its rating."""
    words = text.split()
    return len(row.cells) > LONGEST_ROW + 1 or (len(words) > 1 and len(words[0]) == 16)


def _is_a_title(text: str, run: list[Row], last_size: int) -> bool:
    """Whether the first row is only a count, a date or a number above what follows."""
    width = len(run[0].cells)
    if width > 14 or ".." in text or (width >= 9 and "000" in text):
        return False
    if len(run) == 1 or run[1].after_gap:
        return width != last_size
    below = len(run[1].cells)
    whole_below = width != below and len(grids.first_paragraph(run[1:])) == below
    return width < 4 or abs(width - below) > 1 or whole_below


def _with_later_grids(rows: list[Row], run: list[Row]) -> tuple[Puzzle | InputError, Row]:
    """Simple Sudoku copies a game as its givens, perhaps its state, and its pencil marks."""
    puzzle = grids.puzzle_of(rows)
    rest = [row for row in run if row.line > rows[-1].line]
    if isinstance(puzzle, InputError) or not any(
        len("".join(row.cells)) > len(row.cells) + 4 for row in rest
    ):
        return puzzle, rows[-1]
    state = None
    while not puzzle.marks and rest and (later := grids.first_grid(rest)):
        grid = grids.puzzle_of(later)
        if isinstance(grid, InputError) or (state and not grid.marks):
            break
        if grid.marks:
            game = with_progress(puzzle, state, grid)
            return (game, later[-1]) if game else (puzzle, rows[-1])
        state, rest = grid, [row for row in rest if row.line > later[-1].line]
    return puzzle, rows[-1]

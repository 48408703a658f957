"""Which of the lines ahead make one grid."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, takewhile
from typing import NamedTuple

from gridfold.errors import InputError
from gridfold.plurals import counted
from gridfold.sudoku.cells import MAX_SIZE, MIN_SIZE, box_shape
from gridfold.sudoku.formats.symbols import EMPTY_CELLS, CellError, from_cells
from gridfold.sudoku.puzzle import Puzzle

_USUAL_SIZES = (4, 6, 9, 12, 16, 25)


class Row(NamedTuple):
    """A line of cells. `separator` is a spreadsheet's; `after_gap` follows an empty line.

    `filler` is the one blank that the row is made of, if it is: then it may be a border instead.
    """

    line: int
    cells: list[str]
    separator: str
    after_gap: bool
    filler: str | None

    @staticmethod
    def of(line: int, cells: list[str], separator: str, after_gap: bool) -> "Row":
        """The row of these cells."""
        uniform = cells[0] in EMPTY_CELLS and cells.count(cells[0]) == len(cells)
        return Row(line, cells, separator, after_gap, cells[0] if uniform else None)

    def holding(self, cells: list[str]) -> "Row":
        """The same line with other cells."""
        return Row.of(self.line, cells, self.separator, self.after_gap)


def first_grid(run: Sequence[Row]) -> list[Row] | None:
    """The rows of the grid that starts a run of rows, if they are a whole one."""
    run = _without_margins(_without_labels(_padded(run)))
    paragraph = first_paragraph(run)
    solid = [row for row in paragraph if row.filler is None]
    size = len(solid[0].cells) if solid else _usual_width(paragraph)
    if not MIN_SIZE <= size <= MAX_SIZE:
        return None
    rows = _without_borders(run, size)
    grid, rest = rows[:size], rows[size:]
    if len(grid) < size or any(len(row.cells) != size for row in grid):
        return None
    below = takewhile(lambda row: not row.after_gap, rest)
    # A short number under a grid is its rating.
    surplus = [row for row in below if row.filler is None and 2 * len(row.cells) > size]
    if surplus and any(row.after_gap for row in grid[1:]):
        start = max(index for index, row in enumerate(grid) if row.after_gap)
        if len(first_paragraph(rows[start:])) == size:  # a short grid, then a whole one
            return None
    return None if surplus and len(first_paragraph([grid[-1], *rest])) <= size else grid


def wrapped_line(run: Sequence[Row]) -> list[Row] | None:
    """The rows that are 81 symbols broken over several lines, if the run starts with such."""
    totals = list(accumulate(len(row.cells) for row in run))
    if 81 not in totals:
        return None
    rows = list(run[: totals.index(81) + 1])
    # Nine lines of about nine are a grid with a slip in two rows.
    return None if len(rows) == 9 and _usual_width(rows) == 9 else rows


def are_small_puzzles(run: Sequence[Row]) -> bool:
    """Whether lines of 16 are 4x4 puzzles and not rows of a 16x16 grid; likewise for 25."""
    width = len(run[0].cells)
    if width not in (16, 25):
        return False
    rows = list(takewhile(lambda row: len(row.cells) == width, run[:width]))
    small = set("01234" if width == 16 else "012345")
    digits = [[cell for cell in row.cells if cell not in EMPTY_CELLS] for row in rows]
    if 2 * sum(not small.issuperset(row) for row in digits) >= len(rows) > 1:
        return False
    repeats = any(
        count > 1 for row in digits for cell, count in Counter(row).items() if cell != "0"
    )
    return repeats or len(rows) < width


def puzzle_of(rows: Sequence[Row]) -> Puzzle | InputError:
    """The puzzle that whole rows hold, or the fault of one of their cells."""
    try:
        return from_cells([cell for row in rows for cell in row.cells])
    except CellError as error:
        ends = accumulate(len(row.cells) for row in rows)
        line = next(row.line for row, end in zip(rows, ends, strict=True) if error.cell < end)
        return InputError(error.cause, line=line)


def fault_of(run: Sequence[Row]) -> tuple[InputError, Row]:
    """Why a run does not start with a grid, and the last row of what was meant for one."""
    rows = [row for row in first_paragraph(run) if row.filler in (None, ".", "")] or [run[0]]
    size = _usual_width(rows)
    if len(rows) % size == 0:
        rows = rows[:size]
    for row in rows:
        if len(row.cells) != size:
            cause = f"this row has {len(row.cells)} cells, and the others have {size}"
            return InputError(cause, line=row.line), rows[-1]
    shape = f"{counted(len(rows), 'row')} of {size} cells"
    cause = f"this grid has {shape}; it must be square, from 4x4 to 25x25"
    return InputError(cause, line=rows[0].line), rows[-1]


def first_paragraph(run: Sequence[Row]) -> list[Row]:
    """The rows before the first empty line."""
    return [run[0], *takewhile(lambda row: not row.after_gap, run[1:])]


def _usual_width(rows: Sequence[Row]) -> int:
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]


def _without_borders(run: Sequence[Row], size: int) -> list[Row]:
    """Rows of one blank are rows where the grid writes its blanks so, and there is room."""
    solid = [row for row in run if row.filler is None][:size]
    blanks = {cell for row in solid for cell in row.cells if cell in EMPTY_CELLS or cell == "0"}
    if _is_whole_between_borders(first_paragraph(run), size, blanks):
        blanks = set()
    elif not blanks:
        blanks = set(EMPTY_CELLS)
    rows, after_gap = [], False
    for row in run:
        after_gap |= row.after_gap
        if row.filler is None or (row.filler in blanks and len(row.cells) == size):
            rows.append(row if row.after_gap == after_gap else row._replace(after_gap=True))
            after_gap = False
    paragraph = first_paragraph(rows) if rows else []
    borders = _border_places(size, len(paragraph))
    if borders and all(paragraph[place].filler is not None for place in borders):
        return [row for place, row in enumerate(rows) if place not in borders]
    return rows


def _is_whole_between_borders(paragraph: Sequence[Row], size: int, blanks: set[str]) -> bool:
    """Whether the rows with digits are the grid. A lone row of its own blank is no border."""
    above = list(accumulate(row.filler is None for row in paragraph))
    inner = {
        count
        for row, count in zip(paragraph, above, strict=True)
        if row.filler in blanks and len(row.cells) == size and 0 < count < size
    }
    band = box_shape(size)[0]
    return above[-1] == size and (not inner or inner.issuperset(range(band, size, band)))


def _border_places(size: int, height: int) -> range:
    """Where the borders stand in a drawing of this many lines, if its height suits any."""
    band = box_shape(size)[0]
    between, framed = range(band, height, band + 1), range(0, height, band + 1)
    layouts = (between, framed, range(0, height, size + 1))
    return next((places for places in layouts if height - len(places) == size), range(0))


def _padded(run: Sequence[Row]) -> Sequence[Row]:
    """Editors trim the tabs that stand for empty cells at the end of a row."""
    paragraph = first_paragraph(run)
    widths = [len(row.cells) for row in paragraph if row.separator == "\t"]
    widest = max(widths, default=0)
    short = [index for index, row in enumerate(paragraph) if len(row.cells) < widest]
    if not short or any(row.cells[-1] == "" for row in paragraph[short[0] :]):
        return run
    if not any("" in row.cells for row in paragraph):
        return run
    width = widest if len(paragraph) > MAX_SIZE else max(widest, len(paragraph))
    whole = [row.holding([*row.cells, *[""] * (width - len(row.cells))]) for row in paragraph]
    return [*whole, *run[len(paragraph) :]]


def _without_labels(run: Sequence[Row]) -> Sequence[Row]:
    """Drop the numbers above the columns and beside the rows, as pandas and forums write them."""
    rows = first_paragraph(run)
    rest = run[len(rows) :]
    heads = [cell for cell in rows[0].cells if cell]
    if len(rows) == len(heads) + 1 and _counts(heads):
        rows = rows[1:]
    labelled = all(len(row.cells) == len(rows) + 1 for row in rows)
    if labelled and _counts([row.cells[0] for row in rows]):
        rows = [row.holding(row.cells[1:]) for row in rows]
    return [*rows, *rest]


def _counts(cells: list[str]) -> bool:
    numbers = [str(number) for number in range(len(cells) + 1)]
    lettered = "".join(cells).upper() in ("ABCDEFGHI"[: len(cells)], "ABCDEFGHJ")
    return len(cells) >= MIN_SIZE and (lettered or cells in (numbers[:-1], numbers[1:]))


def _without_margins(run: Sequence[Row]) -> Sequence[Row]:
    """Drop the empty rows above a grid in a spreadsheet, and the empty columns beside it."""
    rows = first_paragraph(run)
    solid = [index for index, row in enumerate(rows) if row.filler is None]
    width = len(rows[0].cells)
    if not (rows[0].separator and solid) or any(len(row.cells) != width for row in rows):
        return run
    used = [column for column in range(width) if any(rows[at].cells[column] for at in solid)]
    left, right = used[0], width - 1 - used[-1]
    size = _size_in_sheet(rows, len(solid), width - left - right, min(solid[0], left))
    # A sheet is saved from its first cell to its last, so what it has to spare is at the start.
    above = len(rows) - size
    if above < 0 or any(row.filler != "" for row in rows[:above]):
        above = 0
    extra = width - size
    is_unclear = left and right and 0 < extra < left + right and not above
    if is_unclear or not 0 <= extra <= left + right:
        return run
    start = min(left, extra)
    cropped = [row.holding(row.cells[start : start + size]) for row in rows[above:]]
    return [*cropped, *run[len(rows) :]]


def _size_in_sheet(rows: Sequence[Row], used_rows: int, used_columns: int, margin: int) -> int:
    """The size of a sheet's grid. A 9x9 with a margin is likelier than a 10x10 with no 10."""
    width = len(rows[0].cells)
    room = min(len(rows), width)
    cells = {cell for row in rows for cell in row.cells} - EMPTY_CELLS
    numbers = (int(cell) if cell.isdecimal() and len(cell) < 3 else room for cell in cells)
    highest = min(room, max(numbers, default=0))
    if room == width and room in _USUAL_SIZES and not highest == used_columns == 9:
        return room
    is_square = used_rows == used_columns and highest in (used_rows, room)
    if is_square and (used_rows in _USUAL_SIZES or used_rows >= room - margin):
        return used_rows
    least = max(highest, used_columns, room - margin)
    return next((size for size in (9, 6, 4) if least <= size <= room), room)

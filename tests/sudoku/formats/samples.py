"""Puzzles for the tests of readers and streams, and ways to lay them out."""

import random

from gridfold.errors import InputError
from gridfold.sudoku.cells import box_shape
from gridfold.sudoku.formats.entries import Block, Wanted, puzzles_in
from gridfold.sudoku.formats.sources import Source

LINE = "47..6..59...2.7...6.......8..5.8.9...1.7.6.8...8.4.2..8.......2...6.3...92..5..16"
SOLUTION = "472368159581297634693415728745182963219736485368549271836971542154623897927854316"
ZEROS = LINE.replace(".", "0")
# Its first, middle and last rows and its outer columns are empty, which borders can look like.
HOLLOW = "." * 9 + ".8129763..9341572..4518296." + "." * 9 + ".6854927..3697154..5462389." + "." * 9
SMALL = ".13....4...1.24."
SEVERAL = "." * 18 + SOLUTION[18:]
UNSOLVABLE = "473" + LINE[3:]
CLASHING = "44" + LINE[2:]


def rows_of(line, size=9):
    return [line[start : start + size] for start in range(0, size * size, size)]


def laid_out(line, row, border=None, frame=None, blank="."):
    """Nine rows, each formatted by `row`, with a border between bands and a frame around."""
    lines = [row.format(*(blank if c == "." else c for c in cells)) for cells in rows_of(line)]
    if border:
        lines[6:6], lines[3:3] = [border], [border]
    return "\n".join([frame, *lines, frame] if frame else lines) + "\n"


def large(size, seed=0):
    """Digits of a valid grid of any size, with about half of them blank."""
    height, width = box_shape(size)
    rng = random.Random(seed)
    full = [
        (r % height * width + r // height + c) % size + 1 for r in range(size) for c in range(size)
    ]
    return bytes(
        digit if cell < size or rng.random() < 0.5 else 0 for cell, digit in enumerate(full)
    )


def shuffled(count, line=LINE, seed=0):
    """Different puzzles: one puzzle with its digits renamed."""
    rng = random.Random(seed)
    orders = ("".join(rng.sample("123456789", 9)) for _ in range(count))
    return [line.translate(str.maketrans("123456789", order)) for order in orders]


def entries_of(text, **wanted):
    """Every entry of some text, with blocks taken apart."""
    entries = []
    for piece in Source.of_text(text).pieces(Wanted(**wanted)):
        is_block = isinstance(piece, Block)
        entries += map(piece.entry, range(puzzles_in(piece))) if is_block else [piece]
    return entries


def read_all(text, **wanted):
    """Each puzzle as a line, or each error as its message."""
    puzzles = [entry.puzzle for entry in entries_of(text, **wanted)]
    return [f"! {each}" if isinstance(each, InputError) else str(each) for each in puzzles]

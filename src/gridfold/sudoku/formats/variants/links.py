"""Links to f-puzzles and SudokuPad, which carry a whole puzzle in themselves."""

import json
import re
from urllib.parse import quote, unquote

from gridfold.errors import InputError
from gridfold.sudoku.formats.variants import lzstring
from gridfold.sudoku.formats.variants.fpuzzles_reading import read_fpuzzles
from gridfold.sudoku.formats.variants.fpuzzles_writing import write_fpuzzles
from gridfold.sudoku.puzzle import Puzzle

MAX_EXPANDED = 2_000_000

# Packed JSON always opens with N4, which is its first brace.
_PACKED = re.compile(r"(?:load=|(?:^|fpuz|fpuzzles)(?=N4))([A-Za-z0-9+/ ]*)")
_SUDOKUPAD_OWN = re.compile(r"[/=](?:scl|ctc|scf)[A-Za-z0-9+/ ]{20}")


def read_link(link: str) -> Puzzle:
    """The puzzle in an f-puzzles link, or in a SudokuPad link that carries one."""
    if len(link) > MAX_EXPANDED:
        raise InputError(f"the link is longer than the limit of {MAX_EXPANDED:,} characters")
    link = unquote(link.strip().strip("\"'<>"))
    if packed := _PACKED.search(link):
        text = lzstring.decompress(packed[1].replace(" ", "+"), MAX_EXPANDED)
        try:
            document = json.loads(text)
        except (ValueError, RecursionError):
            raise InputError("the link is damaged: it does not unpack to a puzzle") from None
        return read_fpuzzles(document)
    if _SUDOKUPAD_OWN.search(link):
        raise InputError(
            "this link is in SudokuPad's own format, which holds a drawing and not its rules;"
            " use the f-puzzles link"
        )
    raise InputError(
        "this link does not carry its puzzle: a short link needs the network."
        " Open it in a browser, and use the long link that has ?load= or fpuzzles in it"
    )


def write_link(puzzle: Puzzle) -> str:
    """A link that opens the puzzle in the f-puzzles editor."""
    return "https://www.f-puzzles.com/?load=" + lzstring.compress(write_fpuzzles(puzzle))


def write_sudokupad(puzzle: Puzzle) -> str:
    """A link that opens the puzzle in SudokuPad, to play."""
    packed = lzstring.compress(write_fpuzzles(puzzle))
    return "https://sudokupad.app/fpuzzles" + quote(packed, safe="")

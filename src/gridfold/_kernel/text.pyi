from collections.abc import Sequence

from typing_extensions import Buffer

def scan_list(text: Buffer, longest_note: int, /) -> tuple[int, bytes]:
    """How many bytes the plain lines at the start take, and their grids as 81 digit bytes each."""

def scan_table(
    text: Buffer,
    separator: str,
    width: int,
    puzzle: int,
    solution: int | None,
    keep_rows: bool,
    /,
) -> tuple[int, bytes, bytes, bytes]:
    """As `scan_list` for CSV; then the stated solutions, and the rows, each ended by a NUL."""

def scan_packed(symbols: Buffer, /) -> bytes:
    """The digits of grids with nothing between them, up to the first that is not plain."""

def mark_clashes(grids: Buffer, counts: bytes, /) -> bytes:
    """The counts, with 255 for each 0 whose grid has a digit twice in a house."""

class Printer:
    """Prints answers by code. In a template byte 1 is the puzzle, 2 the solution, 3 the line."""

    def __init__(self, templates: dict[int, bytes], /) -> None: ...
    def print(
        self,
        codes: Buffer,
        grids: Buffer,
        solutions: Buffer,
        first_line: int,
        rows: bytes,
        others: Sequence[bytes],
        /,
    ) -> tuple[bytes, int]:
        """A buffer, and how much of it the answers fill, each after its row if there are rows.

        Code 255 takes the next of `others`.
        """

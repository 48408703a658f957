"""The task of `convert`."""

from collections.abc import Mapping
from typing import ClassVar

from gridfold.sudoku.formats.entries import CELLS, Block, Entry
from gridfold.sudoku.formats.writing import Writer, check_fits, writer_named
from gridfold.sudoku.puzzle import Puzzle
from gridfold.sudoku.streams.task import PUZZLE, Record, Task

_TABLE = Writer(str)
TABLES = ("csv", "tsv", "parquet", "npy")


class Converting(Task):
    """Each puzzle in the form named `to`: one of `WRITERS`, or of `TABLES`."""

    columns: ClassVar = {"puzzle": str}
    grid_key = "puzzle"

    def __init__(self, to: str) -> None:
        self.to = to
        self._writer = _TABLE if to in TABLES else writer_named(to)
        self._is_plain = to in ("line", *TABLES)

    def answer(self, puzzle: Puzzle, entry: Entry) -> Record:
        check_fits(puzzle, self.to, self._writer)
        text = self._writer.write(puzzle)
        return {"puzzle": str(puzzle), "_text" if self._is_plain else "text": text}

    def line(self, record: Record) -> str:
        return str(record["_text" if self._is_plain else "text"]) + self._writer.gap

    def outcome(self, record: Record) -> str:
        return "converted"

    def frame(self) -> tuple[str, str]:
        return self._writer.head, self._writer.foot

    def stock(self) -> Mapping[int, Record]:
        return {0: {"puzzle": PUZZLE, "_text": PUZZLE}} if self._is_plain else {}

    def answer_block(self, block: Block) -> tuple[bytes, bytes]:
        return bytes(len(block.grids) // CELLS), block.grids

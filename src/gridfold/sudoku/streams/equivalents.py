"""The tasks of `canonical` and `dedupe`."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from gridfold.errors import InputError
from gridfold.sudoku import kernel
from gridfold.sudoku.equivalence import least_form
from gridfold.sudoku.formats.entries import CELLS, Block, Entry, Wanted
from gridfold.sudoku.formats.sources import Source
from gridfold.sudoku.puzzle import Puzzle, grid_line
from gridfold.sudoku.streams.task import PUZZLE, SOLUTION, Record, Task


class Canonical(Task):
    """Each puzzle's least equivalent form."""

    columns: ClassVar = {"puzzle": str, "canonical": str}
    grid_key = "canonical"

    def answer(self, puzzle: Puzzle, entry: Entry) -> Record:
        return {"puzzle": str(puzzle), "canonical": grid_line(least_form(puzzle))}

    def line(self, record: Record) -> str:
        return str(record["canonical"])

    def outcome(self, record: Record) -> str:
        return "done"

    def stock(self) -> Mapping[int, Record]:
        return {0: {"puzzle": PUZZLE, "canonical": SOLUTION}}

    def answer_block(self, block: Block) -> tuple[bytes, bytes]:
        return bytes(len(block.grids) // CELLS), kernel.canonical.least_forms(block.grids, 9)


class Deduping(Canonical):
    """Each puzzle as it came, with its least form for a `Sieve` to judge."""

    columns: ClassVar = {"puzzle": str}
    grid_key = "puzzle"

    def answer(self, puzzle: Puzzle, entry: Entry) -> Record:
        return {"puzzle": str(puzzle), "_form": least_form(puzzle)}

    def line(self, record: Record) -> str:
        return str(record["puzzle"])

    def outcome(self, record: Record) -> str:
        return "kept"

    def key(self, record: Record) -> bytes:
        return bytes(record["_form"])

    def stock(self) -> Mapping[int, Record]:
        return {0: {"puzzle": PUZZLE}}


def least_forms_in(source: Source, column: str | None) -> Iterator[bytes]:
    """The least form of each puzzle of a source. A bad line is an error: it might hide a leak."""
    for piece in source.pieces(Wanted(column, blocks=True)):
        if isinstance(piece, Block):
            forms = kernel.canonical.least_forms(piece.grids, 9)
            yield from (forms[start : start + CELLS] for start in range(0, len(forms), CELLS))
            continue
        try:
            if isinstance(piece.puzzle, InputError):
                raise piece.puzzle
            yield least_form(piece.puzzle)
        except InputError as error:
            raise error.at(source.name, piece.line) from None

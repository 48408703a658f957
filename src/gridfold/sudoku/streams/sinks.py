"""Where answers go: plain lines, a terminal or JSON. `tables` has CSV, Parquet and `.npy`."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, BinaryIO

from gridfold.errors import InputError
from gridfold.sudoku import kernel
from gridfold.sudoku.formats.entries import Block, Entry, Piece
from gridfold.sudoku.puzzle import Puzzle
from gridfold.sudoku.rules.houses import classic
from gridfold.sudoku.streams.running import Coded
from gridfold.sudoku.streams.task import BAD, LINE, PUZZLE, SOLUTION, Record, Task

if TYPE_CHECKING:
    from gridfold._kernel.text import Printer

_HOLES = {PUZZLE: b"\1", SOLUTION: b"\2", str(LINE): b"\3"}


def with_variant(record: Record, entry: Entry | None) -> Record:
    """The record with its puzzle's rules under `variant`, so that it reads back as that puzzle."""
    puzzle = entry and entry.puzzle
    if not isinstance(puzzle, Puzzle) or puzzle.rules == classic or "variant" in record:
        return record
    from gridfold.sudoku.formats.variants import write_line
    from gridfold.sudoku.formats.writing import has_variant_rules

    return record | {"variant": write_line(puzzle)} if has_variant_rules(puzzle) else record


class Sink:
    """One plain line an answer. Subclasses change `text`, and the kernel's printing follows."""

    keeps_columns = False
    takes_blocks = True

    def __init__(self, task: Task, stream: BinaryIO, *, with_errors: bool = False) -> None:
        self.task, self.stream = task, stream
        self.columns = {**task.columns, **({"error": str} if with_errors else {})}
        self.source: str | None = None
        self._started = False

    def text(self, record: Record, entry: Entry | None) -> bytes:
        """One answer. A stock answer has no `entry`."""
        line = BAD if "error" in record else self.task.line(record)
        return self._placed(line, record, entry)

    def start(self, first: Piece) -> None:
        """Write what goes before the first answer."""
        self.stream.write(self.task.frame()[0].encode())

    def emit(self, piece: Piece, text: bytes | memoryview) -> None:
        """Write the text of a piece's answers."""
        self.stream.write(text)

    def finish(self) -> None:
        """Write what goes after the last answer."""
        self.stream.write(self.task.frame()[1].encode())

    def rows(self, piece: Piece) -> bytes:
        """Text to go before each of a piece's answers, with a NUL after each."""
        return b""

    def write(self, piece: Piece, answer: Record | InputError | Coded) -> None:
        """Write the answers to a piece."""
        if not self._started:
            self._started = True
            self.start(piece)
        rows = self.rows(piece)
        if isinstance(piece, Block):
            assert isinstance(answer, Coded)
            codes, solutions, others = answer
            texts = [self.text(record, piece.entry(index)) for index, record in others.items()]
            room, size = self._printer.print(codes, piece.grids, solutions, piece.line, rows, texts)
            self.emit(piece, memoryview(room)[:size])
        else:
            assert not isinstance(answer, Coded)
            self.emit(piece, rows[:-1] + self.text(self._record(answer, piece), piece))

    @cached_property
    def _printer(self) -> Printer:
        templates = {code: self.text(record, None) for code, record in self.task.stock().items()}
        for name, hole in _HOLES.items():
            templates = {
                code: text.replace(name.encode(), hole) for code, text in templates.items()
            }
        return kernel.text.Printer(templates)

    def _record(self, answer: Record | InputError, entry: Entry) -> Record:
        if not isinstance(answer, InputError):
            return answer
        record: Record = dict.fromkeys(self.task.columns)
        return record | {"status": BAD, "line": entry.line, "error": answer.cause}

    def _placed(self, line: str | None, record: Record, entry: Entry | None) -> bytes:
        if line is None or (self.task.names_places and "error" in record):
            return b""
        if self.task.names_places and entry:
            line = str(InputError(line, self.source, entry.line))
        return line.encode("utf-8", "replace") + b"\n"


class TerminalSink(Sink):
    """Answers for a person."""

    takes_blocks = False

    def text(self, record: Record, entry: Entry | None) -> bytes:
        puzzle = entry and entry.puzzle
        if not isinstance(puzzle, Puzzle) or "error" in record:
            return b""  # it was reported on standard error, which is the same screen
        return self._placed(self.task.shown(puzzle, record), record, entry)


class JsonSink(Sink):
    """One JSON object a line."""

    def text(self, record: Record, entry: Entry | None) -> bytes:
        import json

        public = {key: value for key, value in record.items() if not key.startswith("_")}
        return json.dumps(with_variant(public, entry)).encode() + b"\n"

    def start(self, first: Piece) -> None:
        pass

    def finish(self) -> None:
        pass

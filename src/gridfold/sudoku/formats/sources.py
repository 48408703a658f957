"""A file, standard input or text in hand, opened and read in whichever form it has."""

from __future__ import annotations

import io
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, BinaryIO, cast

from gridfold.errors import InputError
from gridfold.files import StrPath
from gridfold.sudoku.formats.entries import Entry, Pieces, Wanted
from gridfold.sudoku.formats.lines import Lines
from gridfold.sudoku.formats.loose import LooseText
from gridfold.sudoku.formats.symbols import plain_digits

if TYPE_CHECKING:
    from gzip import GzipFile

_GZIP, _NPY, _PARQUET = b"\x1f\x8b", b"\x93NUMPY", b"PAR1"
_LULL_SECONDS = 0.05


class Source:
    """Somewhere that puzzles come from. `name` is what messages call it."""

    def __init__(self, stream: BinaryIO, name: str | None) -> None:
        self.name = name
        self.size: int | None = None
        raw = cast(io.RawIOBase, stream)
        self._stream = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(raw)
        self._pipe: Lines | None = None
        with suppress(io.UnsupportedOperation):
            details = os.fstat(stream.fileno())
            self.size = details.st_size if stat.S_ISREG(details.st_mode) else None

    @classmethod
    def of_text(cls, text: str) -> Source:
        """Text that is in hand."""
        return cls(io.BytesIO(text.encode("utf-8", "replace")), None)

    @classmethod
    @contextmanager
    def open(cls, path: StrPath) -> Iterator[Source]:
        """A file, or standard input for `-`."""
        if path == "-":
            if sys.stdin is None:
                raise InputError("standard input is closed")
            yield cls(sys.stdin.buffer, "standard input")
        else:
            with open(path, "rb") as stream:
                yield cls(stream, os.fspath(path))

    @property
    def position(self) -> int:
        """How many bytes of `size` have been read."""
        return self._stream.tell() if self.size else 0

    @property
    def waiting(self) -> bool:
        """Whether this is a pipe whose writer has paused, perhaps for the answers so far."""
        if self._pipe is None or self._pipe.buffered:
            return False
        import select

        try:
            return not select.select([self._stream], [], [], _LULL_SECONDS)[0]
        except (OSError, ValueError):  # text in hand, or a system that cannot watch a pipe
            return False

    def pieces(self, wanted: Wanted) -> Pieces:
        """Everything in the source, in order. A bad line is an `Entry` that holds an error."""
        empty = True
        try:
            for piece in self._unpacked(wanted):
                empty = False
                if isinstance(piece, Entry) and isinstance(piece.puzzle, InputError):
                    line = piece.line if self.name or piece.line > 1 else None
                    piece = piece._replace(puzzle=piece.puzzle.at(self.name, line))
                yield piece
        except InputError as error:
            raise error.at(self.name) from None
        if empty:
            raise InputError("there is no puzzle here", self.name)

    def _unpacked(self, wanted: Wanted) -> Pieces:
        if not self._stream.peek(2).startswith(_GZIP):
            yield from self._read(self._stream, wanted)
            return
        import gzip
        import zlib

        try:
            with gzip.GzipFile(fileobj=self._stream) as stream:
                yield from self._read(stream, wanted)
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise InputError(f"this gzip file is damaged: {error}") from None

    def _read(self, stream: io.BufferedReader | GzipFile, wanted: Wanted) -> Pieces:
        magic = stream.peek(len(_NPY))
        if magic.startswith(_NPY) or (magic.startswith(_PARQUET) and not magic[4:5].isalnum()):
            from gridfold.sudoku.formats.arrays import read_npy, read_parquet

            if magic.startswith(_NPY):
                return read_npy(stream, wanted)
            return read_parquet(stream, wanted, seekable=stream is self._stream and bool(self.size))
        live = stream is self._stream and self.size is None
        lines = Lines(stream, live=live)
        self._pipe = lines if live else None
        first = lines.peek()
        if first and not plain_digits(first.text.strip()):
            from gridfold.sudoku.formats.tables import find_table, read_table

            if table := find_table(lines, wanted):
                return read_table(lines, table, wanted)
        return iter(LooseText(lines, wanted))

"""A stream of bytes as numbered lines, with room to look ahead."""

import re
from collections import deque
from io import BufferedIOBase
from typing import NamedTuple

from gridfold.errors import InputError

MAX_TEXT = 16 << 20
_READ_SIZE = 1 << 18  # with what is made from it, this much stays in the processor's cache
_LINE_END = re.compile(rb"\r\n?|\n")


class Line(NamedTuple):
    """A line without its ending, and its number from 1."""

    number: int
    text: str


class Lines:
    """The lines of UTF-8 text, whatever ends them. `errors` is as for `bytes.decode`."""

    def __init__(self, stream: BufferedIOBase, *, live: bool = False) -> None:
        self.errors = "replace"
        # A file is read in full gulps; a pipe gives what it has, as its writer may be waiting.
        self._read = stream.read1 if live else stream.read
        self._buffer = bytearray()
        self._start = 0
        self._ended = False
        self._split = 0
        self._ahead: deque[tuple[int, bytearray]] = deque()

    def peek(self, offset: int = 0) -> Line | None:
        """The line that comes `offset` lines after the next one; None past the end."""
        while len(self._ahead) <= offset:
            if not self._split_one():
                return None
        number, raw = self._ahead[offset]
        return Line(number, raw.decode("utf-8", self.errors).removeprefix("\ufeff"))

    def skip(self, count: int = 1) -> None:
        """Move past lines that were peeked at."""
        for _ in range(count):
            self._ahead.popleft()

    def take(self) -> Line:
        """Move past the next line, which was peeked at, and return it."""
        line = self.peek()
        assert line is not None
        self.skip()
        return line

    def unread(self) -> tuple[bytearray, int, int] | None:
        """For the kernel: a buffer, where the next line starts in it, and that line's number.

        None while there are lines that were peeked at, since those come first.
        """
        if self._ahead:
            return None
        self._line_end()
        return self._buffer, self._start, self._split + 1

    def resume(self, start: int, count: int) -> None:
        """Go on from `start`, after the kernel has read `count` lines."""
        self._start = start
        self._split += count

    @property
    def buffered(self) -> bool:
        """Whether another line can be had without waiting for the stream."""
        return bool(self._ahead) or self._ended or self._buffer.find(b"\n", self._start) >= 0

    def _split_one(self) -> bool:
        end, after = self._line_end()
        if after == self._start:
            return False
        raw = self._buffer[self._start : end]
        self._start = after
        self._split += 1
        if self._split == 1 and (b"\0" in raw or raw.startswith((b"PK\3\4", b"%PDF", b"\x89PNG"))):
            raise InputError("this is not UTF-8 text: save it as plain text or CSV, in UTF-8")
        self._ahead.append((self._split, raw))
        return True

    def _line_end(self) -> tuple[int, int]:
        """Where the next line ends and the one after starts, reading as much as that takes."""
        searched = 0
        while True:
            found = _LINE_END.search(self._buffer, self._start + searched)
            end, after = found.span() if found else (len(self._buffer),) * 2
            if end - self._start > MAX_TEXT:
                raise InputError(f"a line is over {MAX_TEXT >> 20} MB long", line=self._split + 1)
            # A CR at the very end may be half of a CR LF.
            if self._ended or after < len(self._buffer) or self._buffer.endswith(b"\n", end):
                return end, after
            searched = end - self._start
            more = self._read(_READ_SIZE)
            self._ended = not more
            del self._buffer[: self._start]
            self._buffer += more
            self._start = 0

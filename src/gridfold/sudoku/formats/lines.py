"""A stream of bytes as numbered lines, with room to look ahead."""

import re
from collections import deque
from io import BufferedIOBase
from typing import NamedTuple

from gridfold.errors import InputError

MAX_TEXT = 16 << 20
_READ_SIZE = 1 << 20  # less leaves the kernel's lanes idle too often, and more leaves the cache
_LINE_END = re.compile(rb"\r\n?|\n")


class Line(NamedTuple):
    """A line without its ending, and its number from 1."""

    number: int
    text: str


class Lines:
    """The lines of UTF-8 text, whatever ends them. `errors` is as for `bytes.decode`."""

    def __init__(self, stream: BufferedIOBase, *, live: bool = False) -> None:
        """A `live` stream gives only what it has, since its writer may be waiting for answers."""
        self.errors = "replace"
        self._stream, self._live = stream, live
        self._buffer = bytearray()
        self._start = self._end = 0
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

    def unread(self) -> memoryview:
        """For the kernel: the bytes that are in hand, from the start of the next line.

        There are none while lines that were peeked at are waiting, since those come first.
        """
        if self._ahead:
            return memoryview(b"")
        self._line_end()
        return memoryview(self._buffer)[self._start : self._end]

    def resume(self, size: int, count: int) -> int:
        """Move past `count` lines of `size` bytes that the kernel read; the first one's number."""
        self._start += size
        self._split += count
        return self._split - count + 1

    @property
    def buffered(self) -> bool:
        """Whether another line can be had without waiting for the stream."""
        in_hand = self._buffer.find(b"\n", self._start, self._end) >= 0
        return in_hand or self._ended or bool(self._ahead)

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
            found = _LINE_END.search(self._buffer, self._start + searched, self._end)
            end, after = found.span() if found else (self._end, self._end)
            if end - self._start > MAX_TEXT:
                raise InputError(f"a line is over {MAX_TEXT >> 20} MB long", line=self._split + 1)
            # A CR at the very end may be half of a CR LF.
            if self._ended or after < self._end or self._buffer.endswith(b"\n", end, after):
                return end, after
            searched = end - self._start
            self._read_more()

    def _read_more(self) -> None:
        """Read after the unfinished line, into one buffer that grows only while it fills up."""
        size, rest = len(self._buffer), self._end - self._start
        grows = self._end == size and (size < _READ_SIZE or 2 * rest > size)
        if grows or self._start:
            tail = self._buffer[self._start : self._end]
            self._buffer = bytearray(max(4 * size, 1 << 12)) if grows else self._buffer
            self._buffer[:rest] = tail
        room = memoryview(self._buffer)[rest:]
        if self._live:
            more = self._stream.read1(len(room))
            room[: (count := len(more))] = more
        else:
            count = self._stream.readinto(room)
        self._start, self._end, self._ended = 0, rest + count, not count

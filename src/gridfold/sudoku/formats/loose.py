"""Text as people write it: puzzles on lines and in grids, among titles and comments."""

from __future__ import annotations

import re
import warnings
from dataclasses import replace
from typing import TYPE_CHECKING

from gridfold.errors import InputError, InputWarning
from gridfold.sudoku.formats.entries import Entry, Pieces, Wanted
from gridfold.sudoku.formats.lines import Line, Lines
from gridfold.sudoku.formats.plain import plain_blocks, plain_puzzle
from gridfold.sudoku.formats.sukaku import spread_sukaku

if TYPE_CHECKING:
    from gridfold.sudoku.formats.drawings import Drawings

MAX_PROSE = 10_000  # lines between two puzzles; a long line counts as several
_HEADERS = {"A": "author", "D": "title", "C": "note"}
_NO_HEADER = "a file with rules needs `gridfold 1` as its first line"


class LooseText:
    """Reads whatever each line starts: a puzzle, a grid, or a format of `registry`.

    What came before matters, because a stray line in a list of one-line puzzles is a fault,
    while the same line above a grid is its title.
    """

    def __init__(self, lines: Lines, wanted: Wanted) -> None:
        self._lines, self._wanted = lines, wanted
        self._drawings: Drawings | None = None
        self._header: dict[str, str] = {}
        self._prose: Line | None = None
        self._size = self._passed = 0
        self._in_list = False
        self._all_titled = True

    def __iter__(self) -> Pieces:
        while line := self._lines.peek():
            if not line.text:
                self._lines.skip()
            elif puzzle := spread_sukaku(self._lines):
                yield self._whole(Entry(line.number, puzzle))
            elif puzzle := plain_puzzle(line.text):
                self._lines.skip()
                yield self._listed(Entry(line.number, puzzle))
            else:
                yield from self._from(line)
            if self._wanted.blocks and self._in_list and self._size == 9 and not self._header:
                for block in plain_blocks(self._lines, stated=self._wanted.stated):
                    self._all_titled = False
                    yield block
        if self._prose and not self._size:
            raise _not_a_puzzle(self._prose)

    def _from(self, line: Line) -> Pieces:
        from gridfold.sudoku.formats.drawings import Drawings, cites_a_source, is_remark, tidied
        from gridfold.sudoku.formats.registry import opened_by

        text = tidied(line.text).strip()
        if is_remark(text):
            self._lines.skip()
            self._note_header(text)
        elif (form := opened_by(text)) and not cites_a_source(text, self._lines):
            try:
                yield from map(self._whole, form(self._lines))
            except InputError as error:
                yield self._whole(Entry(line.number, error))
        else:
            self._drawings = self._drawings or Drawings(self._lines)
            found = self._drawings.read(self._size, in_list=self._in_list)
            if found.entry:
                yield self._listed(found.entry) if found.one_line else self._whole(found.entry)
            elif found.prose and _states_a_rule(text):
                yield Entry(line.number, InputError(_NO_HEADER))
            elif found.prose and self._is_out_of_place(text, self._drawings):
                yield Entry(line.number, _not_a_puzzle(line))
            elif found.prose:
                _warn_of_a_rules_name(text)
                self._prose = Line(line.number, text)
                self._passed += 1 + len(text) // 80
        if self._passed > MAX_PROSE:
            raise InputError(f"no puzzle in {MAX_PROSE:,} lines of text", line=line.number)

    def _is_out_of_place(self, prose: str, drawings: Drawings) -> bool:
        if not self._in_list or prose.endswith(":") or (self._all_titled and not self._prose):
            return False
        return not drawings.grid_follows()

    def _note_header(self, comment: str) -> None:
        """SudoCue's `#A`, `#D` and `#C` lines tell of the next puzzle."""
        if header := re.fullmatch(r"#([ADC])(?![a-z])\s*(.+)", comment):
            field = _HEADERS[header[1]]
            earlier = self._header.get(field, "") if field == "note" else ""
            self._header[field] = f"{earlier[:10_000]}\n{header[2]}".strip()

    def _listed(self, entry: Entry) -> Entry:
        self._all_titled &= self._prose is not None
        self._prose = None
        entry = self._whole(entry)
        self._in_list = True
        return entry

    def _whole(self, entry: Entry) -> Entry:
        """An entry with the title and header that stood above it."""
        header = {"title": self._prose.text, **self._header} if self._prose else self._header
        self._header, self._prose, self._in_list = {}, None, False
        self._passed, puzzle = 0, entry.puzzle
        if isinstance(puzzle, InputError):
            self._size = self._size or 9
            return entry
        self._size = puzzle.size
        if not header:
            return entry
        return entry._replace(
            puzzle=replace(
                puzzle,
                title=puzzle.title or header.get("title", ""),
                author=puzzle.author or header.get("author", ""),
                note=puzzle.note or header.get("note", ""),
            )
        )


def _states_a_rule(prose: str) -> bool:
    """Whether a line is such as `cage 3 r1c1 r1c2`, which must not pass for a title."""
    if not re.search(r"(?i)\br\d+c\d", prose):
        return False
    from gridfold.sudoku.formats.variants.text_rules import KINDS

    return prose.split()[0].lower() in KINDS


def _warn_of_a_rules_name(prose: str) -> None:
    """A line such as `Windoku` may be only a title, so it is no error."""
    if not re.fullmatch("[A-Za-z-]{5,20}", prose):
        return
    from gridfold.sudoku.formats.variants.text_rules import WORDS

    if prose.lower() in WORDS.keys() - {"classic"}:
        warnings.warn(f"{prose!r} adds no rule here: {_NO_HEADER}", InputWarning, stacklevel=2)


def _not_a_puzzle(line: Line) -> InputError:
    text = line.text.strip()
    shown = text if len(text) <= 40 else text[:40] + "..."
    return InputError(f"{shown!r} is not a puzzle", line=line.number)

"""The pages of a book: where its headings, grids and page numbers go."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

from gridfold.algebra.chunks import chunked
from gridfold.drawing.colours import INK, MUTED
from gridfold.drawing.fonts import width_of
from gridfold.drawing.layout import INCH, Box, slots
from gridfold.drawing.lettering import LEADING, fitted, stacked, wrapped
from gridfold.drawing.shapes import Drawing, Group, Line, Shape, Style, Text
from gridfold.plurals import counted
from gridfold.sudoku.drawing.geometry import CELL
from gridfold.sudoku.drawing.grid import THIN, Grid, grid_for, open_marks
from gridfold.sudoku.puzzle import Puzzle

LARGE_PRINT = 16  # points

# The margin at the spine for books of up to so many pages: a thick book does not open flat.
_SPINE = ((300, 0.75 * INCH), (500, 0.875 * INCH))
_THICKEST_SPINE = 1.0 * INCH
_EDGE = 0.55 * INCH
_GAP = 22
_UNDER = 4  # between a grid and its rules
_FINEST_LINE = 0.5
_LARGEST_CELL = 1.1 * INCH
_RULES_SHARE = 0.3  # of a puzzle's place, before its rules are set smaller
_HOW_TO_PLAY = (
    "Fill the grid so that each row, each column and each heavily outlined box holds every digit"
    " once. A grid of nine rows takes the digits 1 to 9, one of six rows 1 to 6, and so on.",
    "Look for a digit that has only one place left in a row, a column or a box, and for a cell"
    " that has only one digit left. When those run out, pencil in the digits that each cell can"
    " still take.",
    "A puzzle that has rules of its own states them under its grid.",
)


@dataclass(frozen=True, slots=True)
class Entry:
    """A puzzle with all that a book prints of it. `flaw` says why it has not just one answer."""

    puzzle: Puzzle
    answer: bytes | None
    level: str
    flaw: str
    rules: str


@dataclass(frozen=True)
class Pages:
    """A whole book, as the pages that iterating gives."""

    entries: Sequence[Entry]
    paper: Box
    per_page: int
    title: str
    author: str
    large_print: bool
    title_page: bool
    answers: bool

    def __iter__(self) -> Iterator[Drawing]:
        if self._front_pages:
            yield self._title_page()
            yield self._how_to_play()
        number = self._front_pages
        sections = [("Puzzles", self.per_page), ("Answers", self._answers_per_page)]
        for section, count in sections if self.answers else sections[:1]:
            for nth, group in enumerate(chunked(enumerate(self.entries, 1), count)):
                number += 1
                places = self._places(self._body(number, self._spine), count)
                grids = self._grids(group, places, answers=section == "Answers")
                shapes = (*self._head_and_foot(number, section), *grids)
                yield self._page(shapes, bookmark="" if nth else section)

    def __len__(self) -> int:
        answers = ceil(len(self.entries) / self._answers_per_page) if self.answers else 0
        return self._front_pages + ceil(len(self.entries) / self.per_page) + answers

    def digit_size(self, per_page: int) -> float:
        """About how many points the digits of the widest grid have, with so many to a page."""
        place = self._places(self._body(1, _THICKEST_SPINE), per_page)[0]
        side = min(place.width, place.height - 2 * self._text_size)
        return side * self._widest.digit_size / self._widest.width

    @property
    def _front_pages(self) -> int:
        return 2 if self.title and self.title_page else 0

    @property
    def _text_size(self) -> float:
        return LARGE_PRINT if self.large_print else 10

    @cached_property
    def _spine(self) -> float:
        return next((margin for most, margin in _SPINE if len(self) <= most), _THICKEST_SPINE)

    @cached_property
    def _widest(self) -> Grid:
        grids = (Grid(entry.puzzle.rules, entry.puzzle.size) for entry in self.entries)
        return max(grids, key=lambda grid: grid.width)

    @cached_property
    def _answers_per_page(self) -> int:
        """As many as leave the digits easy to read."""
        least = LARGE_PRINT if self.large_print else 9.5
        fitting = (count for count in (12, 6, 4, 2) if self.digit_size(count) >= least)
        return max(next(fitting, 1), self.per_page)

    def _frame(self, number: int, spine: float) -> Box:
        """A page inside its margins. Odd pages lie on the right, so their spine is on the left."""
        more = spine - _EDGE
        return self.paper.inset(_EDGE, left=more * (number % 2), right=more * (1 - number % 2))

    def _body(self, number: int, spine: float) -> Box:
        return self._frame(number, spine).inset(
            top=self._text_size + 16, bottom=self._text_size + 10
        )

    def _places(self, body: Box, count: int) -> list[Box]:
        return slots(body, count, aspect=0.9, gap=_GAP if count <= 6 else 0.7 * _GAP)

    def _page(self, shapes: Sequence[Shape], bookmark: str = "") -> Drawing:
        return Drawing(self.paper.width, self.paper.height, tuple(shapes), bookmark)

    def _head_and_foot(self, number: int, section: str) -> Iterator[Shape]:
        frame, size = self._frame(number, self._spine), self._text_size
        head = replace(frame, height=size * LEADING)
        yield from stacked([section], head, size, colour=MUTED, anchor="end")
        room = head.inset(right=width_of(section, size) + size)
        yield from _one_line(self.title or "Sudoku", room, size, colour=MUTED)
        rule = ((head.x, head.bottom + 2), (head.right, head.bottom + 2))
        yield Line(rule, Style(stroke=MUTED, width=_FINEST_LINE))
        yield Text(str(number), frame.centre[0], frame.bottom - size / 2, size)

    def _grids(
        self, group: Sequence[tuple[int, Entry]], places: Sequence[Box], *, answers: bool
    ) -> Iterator[Shape]:
        """Headings, grids and rules. The grids of a page are equally wide, and line up."""
        place = places[0]
        size = min(self._text_size * (1 if answers else 1.2), place.width / 12)
        heading = 1.7 * size
        rules = ["" if answers else entry.rules for _, entry in group]
        rules_size = self._text_size * (1 if self.large_print else 0.9)
        side = min(place.width, place.height - heading)
        footing = 0.0
        if any(rules):
            width = min(place.width, 1.25 * side)
            lines = max(len(wrapped(words, width, rules_size)) for words in rules)
            footing = min(ceil(_UNDER + lines * rules_size * LEADING), _RULES_SHARE * place.height)
        side = min(side, place.height - heading - footing)
        for (number, entry), words, box in zip(group, rules, places, strict=False):
            drawing, margin = self._grid(entry, side, answer=answers)
            scale = min(side / drawing.width, _LARGEST_CELL / CELL)
            wide = drawing.width * scale
            left, top = box.centre[0] - wide / 2, box.centre[1] - (heading + wide + footing) / 2
            above = Box(left, top, wide, heading).inset(left=margin * scale, right=margin * scale)
            title, level = ("", "") if answers else (entry.puzzle.title, entry.level)
            yield from _heading(f"Puzzle {number}", title, entry.flaw or level, above, size)
            yield Group(drawing.shapes, left, top + heading, scale)
            if words:
                below = Box(box.centre[0] - width / 2, above.bottom + wide, width, footing)
                yield from _from_the_top(words, below.inset(top=_UNDER), rules_size)

    def _grid(self, entry: Entry, side: float, *, answer: bool) -> tuple[Drawing, float]:
        """A grid whose lines print well at this size, and the margin that it has."""
        puzzle = entry.puzzle
        finest = _FINEST_LINE * (1.5 if self.large_print else 1)
        thin = max(THIN, ceil(100 * finest * Grid(puzzle.rules, puzzle.size).width / side) / 100)
        grid = grid_for(puzzle.rules, puzzle.size, thin, printed=True)
        if answer:
            contents = [grid.filled(puzzle.givens, entry.answer, INK), grid.shaded(puzzle.givens)]
        else:
            written = grid.filled(puzzle.givens, puzzle.entries, MUTED)
            contents = [written, grid.pencilled(open_marks(puzzle))]
        return grid.drawing(*contents), grid.margin

    def _title_page(self) -> Drawing:
        frame, count = self._frame(1, self._spine), len(self.entries)
        unit = frame.height / 20

        def band(start: float, height: float) -> Box:
            return Box(frame.x, frame.y + start * unit, frame.width, height * unit)

        sizes = counted(count, "puzzle")
        about = [f"{sizes} with answers" if self.answers and count > 1 else sizes]
        about += ["Large print"] * self.large_print
        rule = band(8.3, 0).inset(left=0.35 * frame.width, right=0.35 * frame.width)
        shapes: tuple[Shape, ...] = (
            *fitted(self.title, band(3, 5), 1.3 * unit, smallest=12, bold=True),
            Line(((rule.x, rule.y), (rule.right, rule.y)), Style(stroke=INK, width=1.5)),
            *stacked(about, band(8.7, 2), 16, colour=MUTED),
            *fitted(self.author, band(15, 2), 20, smallest=10),
        )
        return self._page(shapes, bookmark="Title")

    def _how_to_play(self) -> Drawing:
        body, size = self._body(2, self._spine), max(self._text_size, 12)
        answers = "The answers are at the back, with the given digits in bold."
        width = min(body.width, 36 * size)
        lines = [
            line
            for paragraph in [*_HOW_TO_PLAY, *[answers] * self.answers]
            for line in [*wrapped(paragraph, width, size), ""]
        ]
        height = len(lines) * size * LEADING
        box = Box(body.centre[0] - width / 2, body.y + (body.height - height) / 3, width, height)
        shapes = (
            Text("How to play", box.x, box.y - 1.6 * size, 1.6 * size, bold=True, anchor="start"),
            *(text for text in stacked(lines, box, size, anchor="start") if text.text),
        )
        return self._page(shapes, bookmark="How to play")


def _heading(number: str, title: str, remark: str, box: Box, size: float) -> Iterator[Text]:
    """The number and the title on the left, and the remark on the right."""
    yield from stacked([number], box, size, bold=True, anchor="start")
    room = box.inset(left=width_of(number, size, bold=True) + size / 2)
    if remark:
        small = min(0.9 * size, room.width / width_of(remark, 1))
        yield from stacked([remark], room, small, anchor="end")
        room = room.inset(right=width_of(remark, small) + size / 2)
    yield from _one_line(title, room, 0.9 * size)


def _one_line(text: str, box: Box, size: float, colour: str = INK) -> tuple[Text, ...]:
    """Text on the left of a box: a little smaller if it must be, and after that cut short."""
    text = " ".join(text.split())
    if not text or box.width < 2 * size:
        return ()
    size = max(0.6 * size, min(size, 0.999 * box.width / (width_of(text, 1) or 1)))
    if width_of(text, size) > box.width:
        text = wrapped(text, box.width - size, size)[0] + "…"
    return stacked([text], box, size, colour=colour, anchor="start")


def _from_the_top(text: str, box: Box, size: float) -> Iterator[Text]:
    lines = fitted(text, box, size, smallest=size)
    spare = lines[0].y - lines[0].size * LEADING / 2 - box.y
    return (replace(line, y=line.y - spare) for line in lines)

"""How each kind of rule is drawn, as setters draw it.

A new kind of line is drawn without any change here. Any other look is a function that yields
shapes, each with its layer. A cell is `CELL` wide. The shapes serve SVG, PDF and the play page.

>>> class Stars(rules.ExtraRegion): ...
>>> @symbols.register
... def _stars(rule: Stars, size, nth):
...     return ((Layer.LINES, Circle(*centre(cell), 18, _RING)) for cell in rule.cells)
>>> from gridfold.sudoku import Puzzle, to_svg
>>> to_svg(Puzzle(bytes(81), rules.classic & Stars("r1c1 r5c5 r9c9"))).count("<circle")
3
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from functools import singledispatch
from math import dist

from gridfold.drawing import colours
from gridfold.drawing.colours import BLACK, GREY, INK, PAPER, SHADE, SILVER, WHITE
from gridfold.drawing.shapes import Circle, Line, Point, Rect, Shape, Style, Text
from gridfold.sudoku import rules
from gridfold.sudoku.drawing.geometry import CELL, centre, chevron, outline, square, towards
from gridfold.sudoku.rules.outside import DIRECTIONS
from gridfold.sudoku.rules.places import SIDES, Place


class Layer(IntEnum):
    """What covers what, from the bottom up."""

    SHADING = auto()
    TINT = auto()
    PATCHES = auto()
    WIDE_LINES = auto()
    LINES = auto()
    BULBS = auto()
    GRID = auto()
    LABELS = auto()
    DIGITS = auto()


Layered = Iterator[tuple[Layer, Shape]]

_PEN = Style(stroke=GREY, width=2, rounded=True)
_RING = Style(PAPER, GREY, 2)
_PATCH = Style(SILVER, GREY, 0.8)  # its edge tells it from a thermometer's bulb
_FINE = Style(stroke=INK, width=1.3, rounded=True)
_BULB = 0.39 * CELL
_CAGE_INSET = 4
_SHADES = (SHADE, colours.PALE_BLUE, colours.PALE_ORANGE, colours.PALE_GREEN, colours.PALE_PURPLE)
_STROKES: dict[type, Style] = {
    rules.Whisper: Style(stroke=colours.PALE_GREEN, width=12, rounded=True),
    rules.Renban: Style(stroke=colours.PALE_PURPLE, width=16, rounded=True),
    rules.Palindrome: Style(stroke=SILVER, width=9, rounded=True),
    rules.EntropicLine: Style(stroke=colours.PALE_ORANGE, width=12, rounded=True),
    rules.RegionSumLine: Style(stroke=colours.PALE_BLUE, width=12, rounded=True),
}
_OTHER_STROKE = Style(stroke=colours.PALE_RED, width=10, rounded=True)


@singledispatch
def symbols(rule: rules.Rules, size: int, nth: int) -> Layered:
    """The shapes of a rule that is the `nth` of its kind, from 0. Most rules have none."""
    return iter(())


def all_symbols(parts: Iterable[rules.Rules], size: int) -> Layered:
    """The shapes of some rules. Clones that share an area are one family, with one number."""
    seen = Counter[type]()
    families: dict[frozenset[Place], int] = {}
    for rule in parts:
        areas = [*map(frozenset, (rule.cells, rule.copy))] if isinstance(rule, rules.Clone) else []
        nth = next((families[area] for area in areas if area in families), seen[type(rule)])
        seen[type(rule)] = max(seen[type(rule)], nth + 1)
        families |= dict.fromkeys(areas, nth)
        yield from symbols(rule, size, nth)


def is_plain_line(rule: rules.Rules) -> bool:
    """Whether only the colour of its stroke says what kind of rule this is."""
    return symbols.dispatch(type(rule)) is _line


@symbols.register
def _line(rule: rules.Line, size: int, nth: int) -> Layered:
    points = _path(rule.cells)  # the first is doubled, so that a line of one cell is a dot
    yield Layer.WIDE_LINES, Line((points[0], *points), _STROKES.get(type(rule), _OTHER_STROKE))


@symbols.register
def _thermometer(rule: rules.Thermometer, size: int, nth: int) -> Layered:
    yield Layer.WIDE_LINES, Line(_path(rule.cells), Style(stroke=SILVER, width=14, rounded=True))
    yield Layer.WIDE_LINES, Circle(*centre(rule.cells[0]), _BULB, Style(SILVER))


@symbols.register
def _between_line(rule: rules.BetweenLine, size: int, nth: int) -> Layered:
    yield Layer.LINES, Line(_path(rule.cells), Style(stroke=GREY, width=3.5, rounded=True))
    for end in rule.cells[0], rule.cells[-1]:
        yield Layer.BULBS, Circle(*centre(end), _BULB, Style(SHADE, GREY, 2))


@symbols.register
def _arrow(rule: rules.Arrow, size: int, nth: int) -> Layered:
    bulb, shaft = _path(rule.bulb), _path(rule.shaft)
    *points, last = min(bulb, key=lambda point: dist(point, shaft[0])), *shaft
    tip = towards(last, points[-1], -0.2 * CELL)
    yield Layer.LINES, Line((*points, last, tip), _PEN)
    yield Layer.LINES, Line(chevron(points[-1], tip, 9, 8), _PEN)
    if len(bulb) == 1:
        yield Layer.BULBS, Circle(*bulb[0], _BULB, _RING)
    else:
        for colour, width in (GREY, 2 * _BULB + 2), (PAPER, 2 * _BULB - 2):
            yield Layer.BULBS, Line(bulb, Style(stroke=colour, width=width, rounded=True))


@symbols.register
def _cage(rule: rules.Cage, size: int, nth: int) -> Layered:
    dashes = Style(stroke=INK, width=0.9, dash=(3.5, 2.5))
    yield from ((Layer.LINES, line) for line in outline(rule.cells, dashes, _CAGE_INSET))
    if rule.total is not None:
        x, y = (along - CELL / 2 for along in centre(min(rule.cells)))
        total = str(rule.total)
        yield Layer.BULBS, Rect(x + 2, y + 2, 2.5 + 7.3 * len(total), 12.5, Style(PAPER))
        yield Layer.LABELS, Text(total, x + 3, y + 8.3, 13, anchor="start")


@symbols.register
def _diagonal(rule: rules.Diagonal, size: int, nth: int) -> Layered:
    side = size * CELL
    ends = ((0, side), (side, 0)) if rule.rising else ((0, 0), (side, side))
    yield Layer.LINES, Line(ends, Style(stroke=colours.SKY, width=2))


@symbols.register
def _windoku(rule: rules.Windoku, size: int, nth: int) -> Layered:
    for window in rule.windows(size):
        yield from _shaded((Place.of(cell, size) for cell in window), SHADE)


@symbols.register
def _extra_region(rule: rules.ExtraRegion, size: int, nth: int) -> Layered:
    yield from _shaded(rule.cells, _SHADES[nth % len(_SHADES)])
    edge = Style(stroke=GREY, width=1)
    yield from ((Layer.LINES, line) for line in outline(rule.cells, edge, 2.5 + nth % 2 * 3))


@symbols.register
def _clone(rule: rules.Clone, size: int, nth: int) -> Layered:
    for area in rule.cells, rule.copy:
        yield from _shaded(area, _SHADES[(nth + 1) % len(_SHADES)])
        yield from ((Layer.LINES, line) for line in outline(area, Style(stroke=SILVER, width=3), 3))
        x, y = centre(max(area))
        yield Layer.LABELS, Text(chr(ord("a") + nth % 26), x + 15, y + 14, 10, bold=True)


@symbols.register
def _odd(rule: rules.Odd, size: int, nth: int) -> Layered:
    return ((Layer.PATCHES, Circle(*centre(cell), 0.42 * CELL, _PATCH)) for cell in rule.cells)


@symbols.register
def _even(rule: rules.Even, size: int, nth: int) -> Layered:
    return ((Layer.PATCHES, square(cell, _PATCH, 0.12 * CELL)) for cell in rule.cells)


@symbols.register
def _extreme(rule: rules.Minimum | rules.Maximum, size: int, nth: int) -> Layered:
    yield from _shaded(rule.cells, SHADE)
    for cell in rule.cells:
        for other in (cell.moved(*side) for side in SIDES):
            if other.is_inside(size) and other not in rule.cells:
                inner, outer = (towards(centre(cell), centre(other), far) for far in (17, 21))
                ends = (inner, outer) if isinstance(rule, rules.Maximum) else (outer, inner)
                yield Layer.LABELS, Line(chevron(*ends, 4, 5), _FINE)


@symbols.register
def _quadruple(rule: rules.Quadruple, size: int, nth: int) -> Layered:
    x, y = centre(*rule.cells)
    yield Layer.LABELS, Circle(x, y, 13.5, Style(PAPER, INK, 1.2))
    rows = [row for row in (rule.digits[:2], rule.digits[2:]) if row]
    for index, row in enumerate(rows):
        down = (index - (len(rows) - 1) / 2) * 10
        yield Layer.LABELS, Text(" ".join(map(str, row)), x, y + down, 11 if size < 10 else 8)


@symbols.register
def _white_dot(rule: rules.WhiteDot, size: int, nth: int) -> Layered:
    return _dot(centre(*rule.cells), WHITE, BLACK, rule.difference, usual=1)


@symbols.register
def _black_dot(rule: rules.BlackDot, size: int, nth: int) -> Layered:
    return _dot(centre(*rule.cells), BLACK, WHITE, rule.ratio, usual=2)


@symbols.register
def _xv(rule: rules.XV, size: int, nth: int) -> Layered:
    x, y = centre(*rule.cells)
    yield Layer.LABELS, Circle(x, y, 7.5, Style(PAPER))
    yield Layer.LABELS, Text(rule.letter, x, y, 15, bold=True)


@symbols.register
def _greater_than(rule: rules.GreaterThan, size: int, nth: int) -> Layered:
    edge, (greater, smaller) = centre(*rule.cells), _path(rule.cells)
    yield Layer.LABELS, Circle(*edge, 7, Style(PAPER))
    sign = chevron(greater, towards(edge, smaller, 4), 8, 5)
    yield Layer.LABELS, Line(sign, Style(stroke=INK, width=1.8, rounded=True))


@symbols.register
def _sandwich(rule: rules.Sandwich, size: int, nth: int) -> Layered:
    yield Layer.LABELS, Text(str(rule.number), *centre(rule.at), 22)


@symbols.register
def _skyscraper(rule: rules.Skyscraper, size: int, nth: int) -> Layered:
    yield Layer.LABELS, square(rule.at, Style(stroke=GREY), 9)
    yield Layer.LABELS, Text(str(rule.number), *centre(rule.at), 20)


@symbols.register
def _little_killer(rule: rules.LittleKiller, size: int, nth: int) -> Layered:
    start, first = centre(rule.at), centre(rule.at.moved(*DIRECTIONS[rule.direction]))
    tail, tip = towards(start, first, 16), towards(start, first, 30)
    yield Layer.LABELS, Text(str(rule.number), *start, 20)
    yield Layer.LABELS, Line((tail, tip), _FINE)
    yield Layer.LABELS, Line(chevron(tail, tip, 5, 4), _FINE)


def _path(places: Iterable[Place]) -> tuple[Point, ...]:
    return tuple(map(centre, places))


def _shaded(places: Iterable[Place], colour: str) -> Layered:
    return ((Layer.SHADING, square(place, Style(colour))) for place in places)


def _dot(at: Point, colour: str, ink: str, number: int, *, usual: int) -> Layered:
    yield Layer.LABELS, Circle(*at, 5.5 if number == usual else 7.5, Style(colour, INK, 1.2))
    if number != usual:
        yield Layer.LABELS, Text(str(number), *at, 10, ink, bold=True)

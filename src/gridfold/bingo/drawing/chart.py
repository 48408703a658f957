"""The odds as a picture: the chance of a win by each call, above the chance on each call."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path

from gridfold.bingo.planning.result import Odds, likely_calls
from gridfold.drawing.colours import BLUE, GREY, INK, MUTED, PAPER, SHADE
from gridfold.drawing.layout import Box
from gridfold.drawing.lettering import fitted
from gridfold.drawing.pdf import write_pdf
from gridfold.drawing.shapes import Circle, Drawing, Line, Rect, Shape, Style, Text
from gridfold.drawing.svg import svg
from gridfold.errors import InputError
from gridfold.files import StrPath, replacing

_PAGE = Box(0, 0, 640, 500)
_BY_CALL = Box(64, 104, 548, 200)
_ON_CALL = Box(64, 356, 548, 96)
_LABEL = 11


def save_chart(odds: Odds, path: StrPath, *, title: str = "") -> None:
    """Draw the odds in an `.svg` or `.pdf` file."""
    suffix = Path(path).suffix.lower()
    if suffix not in (".svg", ".pdf"):
        raise InputError("a chart is saved as .svg or .pdf", str(path))
    drawing = chart(odds, title)
    with replacing(path) as stream:
        if suffix == ".svg":
            stream.write(svg(drawing).encode())
        else:
            write_pdf([drawing], stream, title=title)


def chart(odds: Odds, title: str) -> Drawing:
    """Two panels over the calls on which a game may well end."""
    likely = likely_calls(odds)
    calls = range(max(likely.start - 1, 1), min(likely.stop, len(odds.by_call)) + 1)
    method = "exact" if odds.sampling is None else f"from {odds.sampling.games:,} simulated games"
    shared = f"; {odds.tie:.1%} of wins are shared" if odds.tie else ""
    facts = f"{odds.mean_calls:.1f} calls on average{shared} ({method})"
    shapes = (
        Rect(0, 0, _PAGE.width, _PAGE.height, Style(fill=PAPER)),
        *fitted(title, Box(24, 14, 592, 30), 18, bold=True, anchor="start"),
        Text(facts, 24, 54, 12, MUTED, anchor="start"),
        *_by_call(odds, calls),
        *_on_call(odds, calls),
        Text("Calls", _ON_CALL.centre[0], _ON_CALL.bottom + 32, _LABEL, MUTED),
    )
    return Drawing(_PAGE.width, _PAGE.height, shapes, f"{title}: {facts}" if title else facts)


def _by_call(odds: Odds, calls: range) -> Iterator[Shape]:
    def point(call: int) -> tuple[float, float]:
        return _x(call, calls), _BY_CALL.bottom - odds.by_call[call - 1] * _BY_CALL.height

    yield from _axes(_BY_CALL, "Chance of a win by this call", calls, [0, 25, 50, 75, 100])
    yield Line(tuple(map(point, calls)), Style(stroke=BLUE, width=2.5, rounded=True))
    for call in {odds.calls_for(0.5), odds.calls_for(0.9)}:
        x, y = point(call)
        yield Circle(x, y, 4, Style(fill=BLUE))
        label = f"{odds.by_call[call - 1]:.0%} by call {call}"
        if x > _BY_CALL.right - 100:
            yield Text(label, x - 10, y - 6, _LABEL, INK, anchor="end")
        else:
            yield Text(label, x + 9, y + 10, _LABEL, INK, anchor="start")


def _on_call(odds: Odds, calls: range) -> Iterator[Shape]:
    percents = [100 * chance for chance in odds.on_call[calls.start - 1 : calls.stop - 1]]
    step = _round_step(max(percents) / 3)
    ticks = [step * index for index in range(math.ceil(max(percents) / step) + 1)]
    yield from _axes(_ON_CALL, "Chance that the game ends on this call", calls, ticks)
    width = 0.8 * _ON_CALL.width / len(calls)
    for call, percent in zip(calls, percents, strict=True):
        height = percent / ticks[-1] * _ON_CALL.height
        left = _x(call, calls) - width / 2
        yield Rect(left, _ON_CALL.bottom - height, width, height, Style(fill=BLUE))


def _axes(box: Box, heading: str, calls: range, percents: Sequence[float]) -> Iterator[Shape]:
    yield Text(heading, 24, box.y - 18, 12, bold=True, anchor="start")
    for percent in percents:
        y = box.bottom - percent / percents[-1] * box.height
        yield Line(((box.x, y), (box.right, y)), Style(stroke=SHADE if percent else GREY))
        yield Text(f"{percent:g}%", box.x - 8, y, _LABEL, MUTED, anchor="end")
    step = math.ceil(_round_step(len(calls) / 16))
    for call in calls[-calls.start % step :: step]:
        yield Text(str(call), _x(call, calls), box.bottom + 12, _LABEL, MUTED)


def _x(call: int, calls: range) -> float:
    return _BY_CALL.x + (call - calls.start + 0.5) / len(calls) * _BY_CALL.width


def _round_step(least: float) -> float:
    """The smallest of 1, 2 or 5 times a power of ten that is at least this."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least)

"""Wrapping text, and fitting it into a box."""

from collections.abc import Iterator, Sequence

from gridfold.drawing.colours import INK
from gridfold.drawing.fonts import composed, width_of
from gridfold.drawing.layout import Box
from gridfold.drawing.shapes import Anchor, Text

LEADING = 1.25
_SHRINK = 0.95


def wrapped(text: str, width: float, size: float, *, bold: bool = False) -> list[str]:
    """Lines no wider than `width`, broken at spaces, and inside a word only if it is too wide.

    >>> wrapped("no digit repeats in a cage", 70, 10)
    ['no digit repeats', 'in a cage']
    """
    lines: list[str] = []
    space, room = width_of(" ", size, bold=bold), 0.0
    for word in composed(text).split():
        for piece in _pieces(word, width, size, bold):
            needed = width_of(piece, size, bold=bold)
            if lines and space + needed <= room:
                lines[-1] += f" {piece}"
                room -= space + needed
            else:
                lines.append(piece)
                room = width - needed
    return lines


def _pieces(word: str, width: float, size: float, bold: bool) -> Iterator[str]:
    start, used = 0, 0.0
    for index, letter in enumerate(word):
        needed = width_of(letter, size, bold=bold)
        if used + needed > width and index > start:
            yield word[start:index]
            start, used = index, 0.0
        used += needed
    yield word[start:]


def stacked(
    lines: Sequence[str],
    box: Box,
    size: float,
    *,
    colour: str = INK,
    bold: bool = False,
    anchor: Anchor = "middle",
) -> tuple[Text, ...]:
    """Lines one under another, halfway down a box."""
    x = {"start": box.x, "middle": box.centre[0], "end": box.right}[anchor]
    first = box.centre[1] - (len(lines) - 1) * size * LEADING / 2
    return tuple(
        Text(line, x, first + index * size * LEADING, size, colour, bold, anchor)
        for index, line in enumerate(lines)
    )


def fitted(
    text: str,
    box: Box,
    size: float,
    *,
    smallest: float = 0,
    colour: str = INK,
    bold: bool = False,
    anchor: Anchor = "middle",
) -> tuple[Text, ...]:
    """All of a text inside a box: wrapped, and made smaller than `size` only as far as it must.

    A word is broken only if keeping it whole would take a size under `smallest`.
    """
    if box.width <= 0 or box.height <= 0:
        raise ValueError(f"no text fits in {box}")
    widest = max((width_of(word, 1, bold=bold) for word in text.split()), default=0)
    if widest * size > box.width:
        size = min(size, max(smallest, 0.999 * box.width / widest))
    while len(lines := wrapped(text, box.width, size, bold=bold)) * size * LEADING > box.height:
        size *= _SHRINK
    return stacked(lines, box, size, colour=colour, bold=bold, anchor=anchor)

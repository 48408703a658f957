"""Drawings as the pages of a vector PDF whose only fonts are embedded."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import Any, BinaryIO

from reportlab.pdfgen.canvas import Canvas

from gridfold.drawing.fonts import check_printable, composed, font, width_of
from gridfold.drawing.shapes import Circle, Drawing, Group, Line, Rect, Shape, Style, Text

_SHARE_BEFORE = {"start": 0, "middle": 0.5, "end": 1}


def write_pdf(pages: Iterable[Drawing], stream: BinaryIO, *, title: str = "") -> int:
    """Write pages as they come, and return how many. The same pages give the same bytes.

    A page's `label`, if it has one, becomes a bookmark.
    """
    # ReportLab would otherwise name Helvetica, which it does not embed, on every page.
    regular = font(False).fontName
    canvas = Canvas(stream, initialFontName=regular, invariant=True)  # type: ignore[arg-type]
    canvas.setTitle(composed(title).encode(errors="replace").decode())
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("gridfold")
    count = 0
    for count, page in enumerate(pages, 1):
        canvas.setPageSize((page.width, page.height))
        if page.label:
            canvas.bookmarkPage(str(count))
            canvas.addOutlineEntry(page.label, str(count))
        canvas.transform(1, 0, 0, -1, 0, page.height)
        _draw(canvas, page.shapes)
        canvas.showPage()
    canvas.save()
    return count


def _draw(canvas: Canvas, shapes: Iterable[Shape]) -> None:
    """Neighbours that look alike share one setting of the pen, which keeps a book small."""
    for _, alike in groupby(shapes, _look):
        run = list[Any](alike)
        match run[0]:
            case Text():
                _write(canvas, run)
            case Group():
                for group in run:
                    canvas.saveState()
                    canvas.transform(group.scale, 0, 0, group.scale, group.x, group.y)
                    _draw(canvas, group.shapes)
                    canvas.restoreState()
            case _:
                _set_pen(canvas, run[0].style)
                for shape in run:
                    _trace(canvas, shape)


def _look(shape: Shape) -> object:
    match shape:
        case Text():
            return shape.size, shape.bold, shape.colour
        case Group():
            return None
        case _:
            return shape.style


def _write(canvas: Canvas, texts: list[Text]) -> None:
    size, bold = texts[0].size, texts[0].bold
    _set_fill(canvas, texts[0].colour)
    writer = canvas.beginText()
    writer.setFont(font(bold).fontName, size)
    for text in texts:
        letters, width = _measured(text.text, bold)
        left = text.x - _SHARE_BEFORE[text.anchor] * width * size
        writer.setTextTransform(1, 0, 0, -1, left, text.baseline)  # the page is upside down
        writer.textLine(letters)
    canvas.drawText(writer)


@lru_cache(maxsize=1024)
def _measured(text: str, bold: bool) -> tuple[str, float]:
    check_printable(text, bold=bold)
    return composed(text), width_of(text, 1, bold=bold)


def _trace(canvas: Canvas, shape: Rect | Circle | Line) -> None:
    stroke, fill = int(shape.style.stroke is not None), int(shape.style.fill is not None)
    match shape:
        case Rect(x, y, width, height, _, 0):
            canvas.rect(x, y, width, height, stroke, fill)
        case Rect(x, y, width, height, _, radius):
            canvas.roundRect(x, y, width, height, radius, stroke, fill)
        case Circle(x, y, radius):
            canvas.circle(x, y, radius, stroke, fill)
        case Line(points, _, closed):
            path = canvas.beginPath()
            path.moveTo(*points[0])
            for point in points[1:]:
                path.lineTo(*point)
            if closed:
                path.close()
            canvas.drawPath(path, stroke, fill)


def _set_pen(canvas: Canvas, style: Style) -> None:
    if style.fill:
        _set_fill(canvas, style.fill)
    if style.stroke:
        red, green, blue = _shares(style.stroke)
        if red == green == blue:
            canvas.setStrokeGray(red)
        else:
            canvas.setStrokeColorRGB(red, green, blue)
        canvas.setLineWidth(style.width)
        canvas.setDash(list(style.dash))
        canvas.setLineCap(1 if style.rounded else 0)
        canvas.setLineJoin(1 if style.rounded else 0)


def _set_fill(canvas: Canvas, colour: str) -> None:
    red, green, blue = _shares(colour)
    if red == green == blue:  # a press prints grey with black ink alone, and RGB with four inks
        canvas.setFillGray(red)
    else:
        canvas.setFillColorRGB(red, green, blue)


def _shares(colour: str) -> list[float]:
    return [part / 255 for part in bytes.fromhex(colour.removeprefix("#"))]

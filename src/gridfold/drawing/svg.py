"""A drawing as SVG. It has no script, style sheet or id, so it can stand inside any page."""

import re
from functools import lru_cache
from html import escape

from gridfold.drawing.shapes import Circle, Drawing, Group, Line, Rect, Shape, Style, Text

_FONTS = "Roboto,Helvetica,Arial,'Liberation Sans',sans-serif"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def svg(drawing: Drawing) -> str:
    """The text of an SVG file, which is also an element that HTML accepts."""
    width, height = _number(drawing.width), _number(drawing.height)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" role="img" aria-label="{_inert(drawing.label)}"'
        f' font-family="{_FONTS}" text-anchor="middle" fill="none">'
        f"{''.join(map(_element, drawing.shapes))}</svg>"
    )


def _element(shape: Shape) -> str:
    match shape:
        case Text(text, x, _, size, colour, bold, anchor):
            weight = ' font-weight="bold"' if bold else ""
            side = "" if anchor == "middle" else f' text-anchor="{anchor}"'
            return (
                f'<text x="{_number(x)}" y="{_number(shape.baseline)}" font-size="{_number(size)}"'
                f' fill="{escape(colour)}"{weight}{side}>{_inert(text)}</text>'
            )
        case Line(points, style, closed):
            path = "L".join(f"{_number(x)} {_number(y)}" for x, y in points)
            return f'<path d="M{path}{"Z" if closed else ""}"{_paint(style)}/>'
        case Rect(x, y, width, height, style, radius):
            corners = f' rx="{_number(radius)}"' if radius else ""
            return (
                f'<rect x="{_number(x)}" y="{_number(y)}" width="{_number(width)}"'
                f' height="{_number(height)}"{corners}{_paint(style)}/>'
            )
        case Circle(x, y, radius, style):
            return (
                f'<circle cx="{_number(x)}" cy="{_number(y)}" r="{_number(radius)}"'
                f"{_paint(style)}/>"
            )
        case Group(shapes, x, y, scale):
            return (
                f'<g transform="translate({_number(x)} {_number(y)}) scale({scale:.5g})">'
                f"{''.join(map(_element, shapes))}</g>"
            )


@lru_cache(maxsize=256)
def _paint(style: Style) -> str:
    attributes = {"fill": style.fill}
    if style.stroke:
        attributes |= {
            "stroke": style.stroke,
            "stroke-width": _number(style.width),
            "stroke-dasharray": " ".join(map(_number, style.dash)),
            "stroke-linecap": "round" if style.rounded else None,
            "stroke-linejoin": "round" if style.rounded else None,
        }
    return "".join(f' {name}="{escape(value)}"' for name, value in attributes.items() if value)


def _number(value: float) -> str:
    return f"{round(value, 2):g}"


def _inert(text: str) -> str:
    return escape(_NOT_XML.sub("\ufffd", text))

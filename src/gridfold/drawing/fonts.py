"""The typeface that PDFs embed: Roboto, under the Apache License, from the font-roboto package."""

import unicodedata
from functools import cache

import font_roboto
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from gridfold.errors import InputError


@cache
def font(bold: bool) -> TTFont:
    """The regular or the bold face, made known to ReportLab."""
    name = "RobotoBold" if bold else "Roboto"
    loaded = TTFont(f"gridfold-{name}", font_roboto.font_files[name])
    pdfmetrics.registerFont(loaded)
    return loaded


def composed(text: str) -> str:
    """Text with each accent joined to its letter, which is how the font draws them."""
    return unicodedata.normalize("NFC", text)


def width_of(text: str, size: float, *, bold: bool = False) -> float:
    """How wide a line is. A character that the font lacks counts as a square."""
    widths = font(bold).face.charWidths
    return float(sum(widths.get(ord(letter), 1000) for letter in composed(text))) * size / 1000


def check_printable(text: str, *, bold: bool = False) -> None:
    """Refuse text that would print with a gap or a box in it, naming the character."""
    glyphs = font(bold).face.charToGlyph
    for letter in composed(text):
        if letter < " " or ord(letter) not in glyphs:
            name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
            raise InputError(f"the font has no {letter!r} ({name}), in {text[:60]!r}")

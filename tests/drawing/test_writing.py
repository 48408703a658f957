import io
import re
import unicodedata
from xml.etree import ElementTree

import pdfplumber
import pytest

from gridfold.drawing.colours import INK
from gridfold.drawing.pdf import write_pdf
from gridfold.drawing.shapes import Drawing, Group, Line, Rect, Style, Text
from gridfold.drawing.svg import svg
from gridfold.errors import InputError

SVG = "{http://www.w3.org/2000/svg}"


def pdf_of(*shapes):
    stream = io.BytesIO()
    assert write_pdf([Drawing(400, 300, shapes)], stream) == 1
    return stream.getvalue()


def page_of(*shapes):
    return pdfplumber.open(io.BytesIO(pdf_of(*shapes))).pages[0]


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("words", ["Énigmes für Łódź", "Σουντόκου", "Судоку", "<b>&amp;(\\)"])
def test_text_prints_as_typed(words, bold):
    assert page_of(Text(words, 200, 100, 20, bold=bold)).extract_text() == words


def test_a_loose_accent_joins_its_letter():
    assert page_of(Text(unicodedata.normalize("NFD", "Été"), 50, 50, 20)).extract_text() == "Été"


@pytest.mark.parametrize(
    ("letter", "name"), [("数", "U+6570"), ("🎲", "GAME DIE"), ("\0", "U+0000")]
)
def test_a_character_that_the_font_lacks_is_named(letter, name):
    with pytest.raises(InputError, match=re.escape(name)):
        pdf_of(Text(f"a{letter}", 0, 0, 10))


def test_every_font_is_embedded():
    document = pdf_of(Text("1", 9, 9, 9), Text("Ж", 9, 30, 9, bold=True))
    names = re.findall(rb"/BaseFont /(\S+)", document)
    assert len(names) == document.count(b"/FontFile2") == 2
    assert all(b"+Roboto" in name for name in names)


def test_the_same_pages_give_the_same_bytes():
    assert pdf_of(Text("1", 9, 9, 9)) == pdf_of(Text("1", 9, 9, 9))


def test_a_group_moves_and_scales_its_shapes():
    pen = Style(stroke=INK)
    page = page_of(Group((Rect(0, 0, 10, 20, pen), Line(((0, 5), (9, 5)), pen)), 100, 50, 2))
    corners = [[shape[side] for side in ("x0", "top", "x1", "bottom")] for shape in page.rects]
    assert corners == [[100, 50, 120, 90]]
    assert [(line["x1"], line["top"]) for line in page.lines] == [(118, 60)]


@pytest.mark.parametrize("digit", "08")
def test_the_ink_of_a_digit_centres_on_its_point(digit):
    picture = page_of(Text(digit, 200, 150, 200)).to_image(resolution=72).original
    left, top, right, bottom = picture.convert("L").point(lambda shade: shade < 128).getbbox()
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((200, 150), abs=1.5)


def test_text_stays_text_in_svg():
    words = "</text><script>\"&'数"
    root = ElementTree.fromstring(svg(Drawing(9, 9, (Text(words + "\x01", 0, 0, 9),), words)))
    assert [(child.tag, child.text) for child in root] == [(f"{SVG}text", words + "\ufffd")]
    assert root.get("aria-label") == words

from xml.etree import ElementTree

import pdfplumber
import pytest

from gridfold import InputError, bingo
from gridfold.bingo.drawing.chart import chart
from gridfold.drawing.shapes import Rect

ODDS = bingo.Odds(2.75, 0.125, 1.2, (0.0, 0.5, 0.75, 1.0))


def test_bars_are_in_proportion_to_the_chances():
    _, *bars = (shape.height for shape in chart(ODDS, "").shapes if isinstance(shape, Rect))
    assert [bar / sum(bars) for bar in bars] == pytest.approx(ODDS.on_call)


def test_both_formats_hold_the_title_and_the_figures(tmp_path):
    for name in ("odds.svg", "odds.pdf"):
        bingo.save_chart(ODDS, tmp_path / name, title="a <b> & c")
    with pdfplumber.open(tmp_path / "odds.pdf") as pdf:
        printed = pdf.pages[0].extract_text()
    for text in (printed, " ".join(ElementTree.parse(tmp_path / "odds.svg").getroot().itertext())):
        assert all(part in text for part in ("a <b> & c", "12.5% of wins", "50% by call 2"))


def test_a_game_that_always_ends_on_one_call_can_be_drawn():
    assert "1.0 calls" in chart(bingo.Odds(1.0, 0.0, 1.0, (1.0,)), "").label


def test_another_format_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"\.svg or \.pdf"):
        bingo.save_chart(ODDS, tmp_path / "odds.png")

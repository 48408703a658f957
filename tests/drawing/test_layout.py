import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridfold.drawing.fonts import width_of
from gridfold.drawing.layout import Box, paper_named, slots
from gridfold.drawing.lettering import fitted
from gridfold.errors import InputError


@pytest.mark.parametrize(
    ("count", "aspect", "columns"), [(1, 1, 1), (2, 1, 1), (4, 1, 2), (6, 1, 2), (6, 3.5, 1)]
)
def test_slots_are_arranged_to_suit_what_they_hold(count, aspect, columns):
    parts = slots(paper_named("A4"), count, aspect=aspect, gap=10)
    assert (len(parts), len({part.x for part in parts})) == (count, columns)
    assert parts[-1].bottom == pytest.approx(841.89, abs=0.01)


def test_an_unknown_paper_lists_the_known():
    with pytest.raises(InputError, match="a4, letter, 6x9"):
        paper_named("a9")


@given(st.text("iWéЖ ", max_size=120), st.sampled_from([0, 8]))
def test_fitted_text_is_whole_and_inside_its_box(words, smallest):
    box = Box(10, 20, 60, 40)
    lines = fitted(words, box, 14, smallest=smallest)
    assert "".join(line.text for line in lines).replace(" ", "") == words.replace(" ", "")
    for line in lines:
        assert width_of(line.text, line.size) <= box.width + 1e-9
        assert box.y <= line.y - line.size / 2 < line.y + line.size / 2 <= box.bottom


def test_a_long_word_shrinks_before_it_breaks():
    box = Box(0, 0, 60, 60)
    assert [line.text for line in fitted("Antidisestablishment", box, 14)] == [
        "Antidisestablishment"
    ]
    assert len(fitted("Antidisestablishment", box, 14, smallest=10)) == 2

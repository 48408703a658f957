import operator
import pickle
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridfold import InputError, bingo
from gridfold.bingo import any_of, pattern
from gridfold.bingo.patterns import lowered

SHAPE = bingo.game(75).shape

simple = st.sampled_from(["line", "x", "corners", "letter-l", "anywhere XXX/"]).map(pattern)
compound = st.recursive(
    simple,
    lambda inner: st.one_of(
        st.builds(operator.and_, inner, inner),
        st.builds(operator.or_, inner, inner),
        inner.map(bingo.Pattern.rotations),
        st.builds(any_of, st.just(1), inner),
        st.builds(any_of, st.just(2), inner, inner, inner),
    ),
    max_leaves=4,
)


@given(compound)
def test_a_name_reads_back_as_the_same_pattern(built):
    for copy in (pattern(built.name), pickle.loads(pickle.dumps(built))):
        assert copy == built
        assert copy.lower(SHAPE) == built.lower(SHAPE)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Postage_Stamp ", "postage-stamp"),
        ("crazy-T", "crazy letter-t"),
        ("x or corners and line", "x | corners & line"),
        ("any 2 of (rows|columns)", "2 of (rows | columns)"),
        ("any two of line", "2 of line"),
        ("2 lines", "two-lines"),
        ("any line", "line"),
        ("#-#/-#-", "X.X/.X."),
        ("X . X / . X .", "X.X/.X."),
        ("1,0\r\n0,1\r\n\r\n", "X./.X"),
        ("My pattern\n\nx o\no x\n", "X./.X"),
        ("corners &\n  line\n", "corners & line"),
    ],
)
def test_patterns_are_read_as_people_type_them(typed, name):
    assert pattern(typed).name == name


def test_and_binds_tighter_than_or():
    assert lowered(pattern("x | corners & line"), SHAPE) == lowered(
        pattern("x | (corners & line)"), SHAPE
    )
    assert lowered(pattern("x | corners & line"), SHAPE) != lowered(
        pattern("(x | corners) & line"), SHAPE
    )


def test_a_line_that_two_choices_share_counts_once():
    assert lowered(pattern("2 of (line | rows)"), SHAPE) == lowered(pattern("two-lines"), SHAPE)


def test_a_long_chain_needs_no_recursion():
    chain = reduce(operator.or_, [pattern("x"), pattern("corners")] * 600)
    assert lowered(chain, SHAPE) == lowered(pattern("x | corners"), SHAPE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "nothing where a name"),
        ("blakout", "did you mean blackout"),
        ("zzzzzz", "the names are rows, columns"),
        ("line &", "nothing where a name"),
        ("(line", "closing bracket"),
        ("line)", r"'\)' where &"),
        ("0 of line", "1 or more"),
        ("13 of line", "13 of only 12"),
        ("anywhere line", "before a picture"),
        ("XX/X", "1 squares, but the first has 2"),
        ("X.\nX?", "line 2: .* not '?'"),
        ("../..", "no square marked"),
        ("XX/XX", "it is drawn 2×2"),
        ("(" * 50 + "x" + ")" * 50, "nests at most"),
        ("x|" * 3000 + "x", "at most 4,000 characters"),
        ("crazy (l & " * 9 + "l" + ")" * 9, "turns more than"),
    ],
)
def test_a_bad_pattern_is_told_why(text, cause):
    with pytest.raises(InputError, match=cause):
        lowered(pattern(text), SHAPE)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("6 pack", "six-pack"),
        ("First 5", "first-five"),
        ("black out", "blackout"),
        ("any two lines", "two-lines"),
        ("line without the free square", "line-without-free-square"),
        ("# tonight's prize\ncorners |\nthe X\n", "corners | x"),
    ],
)
def test_names_are_read_as_callers_write_them(typed, name):
    assert pattern(typed).name == name


@pytest.mark.parametrize(
    "typed",
    [
        "```text\nX.X\n.X.\n...\n```\n",
        "B I N G O\nX . X\n. F .\n. . .",
        "# a vee\n# . #\n. # .\n. . .",
        "■□■\n□■□\n□□□",
        "x,,x\r\n,x,\r\n,,\r\n",
        "X\t\tX\n\tX\t\n\t\t\n",
    ],
)
def test_pictures_are_read_as_people_draw_them(typed):
    assert pattern(typed).name == "X.X/.X./..."

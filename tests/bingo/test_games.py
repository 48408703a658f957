import pytest

from gridfold import InputError, InputWarning, bingo

WORDS = [f"word {number}" for number in range(30)]


@pytest.mark.parametrize(
    ("name", "spans"),
    [
        (75, [(1, 15), (16, 30), (31, 45), (46, 60), (61, 75)]),
        ("90-ball", [(1, 9), *((low, low + 9) for low in range(10, 80, 10)), (80, 90)]),
        ("80", [(1, 20), (21, 40), (41, 60), (61, 80)]),
        (30, [(1, 10), (11, 20), (21, 30)]),
    ],
)
def test_columns_hold_their_usual_numbers(name, spans):
    assert bingo.game(name).columns == tuple(tuple(range(a, b + 1)) for a, b in spans)


def test_an_unknown_game_is_told_the_known_ones():
    with pytest.raises(InputError, match="75, 90, 80, 30"):
        bingo.game(76)


def test_columns_that_a_pattern_does_not_use_are_skipped():
    game = bingo.game(75)
    assert game.balls_for(bingo.pattern("corners")) == (*range(1, 16), *range(61, 76))
    assert set(game.balls) - set(game.balls_for(bingo.pattern("x"))) == set(range(31, 46))
    assert len(bingo.game(90).balls_for(bingo.pattern("corners"))) == 90


def test_a_typed_ball_needs_the_right_letter():
    assert [bingo.game(75).ball(typed) for typed in ("b7", " B 07", "7")] == [7, 7, 7]
    assert bingo.word_game(WORDS).ball(" WORD  3") == "word 3"
    for typed in ("g7", "0", "76", "", "-7", "1 2"):
        with pytest.raises(InputError, match="not a ball"):
            bingo.game(75).ball(typed)


def test_repeated_words_count_once():
    with pytest.warns(InputWarning, match="'OAK'"):
        game = bingo.word_game(["oak", " OAK ", "cafe\u0301", "café", "ash", "elm"], size=2)
    assert game.balls == ("oak", "café", "ash", "elm")


@pytest.mark.parametrize(
    ("options", "free"),
    [
        ({}, {12}),
        ({"free": False}, set()),
        ({"size": 3}, set()),
        ({"size": (3, 5), "free": True}, {7}),
    ],
)
def test_large_odd_cards_have_a_free_centre_unless_told(options, free):
    assert bingo.word_game(WORDS, **options).shape.free == free


@pytest.mark.parametrize(
    ("words", "options", "cause"),
    [
        (WORDS[:23], {}, "needs 24 different words, and the list has 23"),
        (WORDS, {"size": 4, "free": True}, "no centre"),
        (WORDS, {"size": 13}, "1 to 12 rows"),
        (["x" * 201], {}, "longer than 200"),
        (["bell\x07"], {}, "cannot be printed"),
        (map(str, range(10_001)), {}, "at most 10,000 words"),
    ],
)
def test_a_list_that_cannot_make_cards_is_refused(words, options, cause):
    with pytest.raises(InputError, match=cause):
        bingo.word_game(words, **options)

import itertools
import math
from collections import Counter
from functools import cache

import pytest

from gridfold import InputError, bingo
from gridfold.bingo.card import Shape
from gridfold.bingo.outcome import win_turns

odds = cache(bingo.odds)


def test_one_card_and_a_line():
    found = odds(75, "line", 1)
    assert found.mean_calls == pytest.approx(8491934 / 205275, rel=1e-12)
    # These three are published at durangobill.com.
    assert [round(found.by_call[k - 1], 6) for k in (19, 20, 25)] == [0.017993, 0.022874, 0.063961]
    assert (found.tie, found.mean_winners, found.exact) == (0, 1, True)
    assert found.by_call[:3] == (0, 0, 0)
    assert found.by_call[70:] == (1,) * 5


def test_one_card_and_blackout():
    found = odds(75, "blackout", 1)
    assert [round(1 / found.by_call[k - 1], 1) for k in (48, 50)] == [799_398.9, 212_085.4]
    assert found.mean_calls == pytest.approx(72.96)
    assert found.by_call[23] == pytest.approx(1 / math.comb(75, 24), rel=1e-9, abs=0)


def test_one_ticket_and_a_full_house():
    found = odds(90, "full house", 1)
    assert (round(1 / found.by_call[29]), found.exact) == (295_232_118, True)


@pytest.mark.parametrize(
    ("cards", "line", "tie", "blackout"),
    [(30, 20.47, 0.11, 65.98), (300, 13.18, 0.23, 61.19), (1800, 9.98, 0.43, 57.76)],
)
def test_a_room(cards, line, tie, blackout):
    assert round(odds(75, "line", cards).mean_calls, 2) == line
    assert round(odds(75, "line", cards).tie, 2) == tie
    assert round(odds(75, "blackout", cards).mean_calls, 2) == blackout


def test_skipped_columns_are_not_called():
    found = odds(75, "corners", 1, skip_unused=True)
    assert len(found.by_call) == 30
    assert found.mean_calls == pytest.approx(31 * 4 / 5)


@pytest.mark.parametrize("pattern", ["rows", "2 of line", "X./..", "blackout"])
def test_a_tiny_game_agrees_with_trying_every_draw_and_every_card(pattern):
    columns = ((1, 2, 3), (4, 5, 6))
    game = bingo.Game("6", Shape(2, 2), (1, 2, 3, 4, 5, 6), columns)
    fillings = itertools.product(*(itertools.permutations(column, 2) for column in columns))
    cards = [list(zip(*filling, strict=True)) for filling in fillings]
    ends, ties, winners = Counter(), 0, 0
    # Within a column the order of the balls cannot matter, since every card is tried.
    draws = [
        d
        for d in itertools.permutations(game.balls)
        if sorted(d, key=lambda b: b > 3) == [*game.balls]
    ]
    for draw in draws:
        turns = Counter(win_turns(cards, draw, pattern).values())
        for room in itertools.product(turns, repeat=3):
            chance = math.prod(turns[turn] / len(cards) for turn in room) / len(draws)
            ends[min(room)] += chance
            ties += chance * (room.count(min(room)) > 1)
            winners += chance * room.count(min(room))
    found = bingo.odds(game, pattern, 3)
    assert found.on_call == pytest.approx([ends[turn] for turn in range(1, 7)])
    assert (found.tie, found.mean_winners) == pytest.approx((ties, winners))


def test_cards_that_hold_every_word_all_share_a_blackout():
    found = bingo.odds(bingo.word_game(list("abcdefghi"), size=3), "blackout", 20)
    assert (found.mean_calls, found.tie, found.mean_winners) == pytest.approx((9, 1, 20))


def test_a_long_list_of_words_does_not_overflow():
    found = bingo.odds(bingo.word_game(map(str, range(3000)), size=3), "blackout")
    assert found.mean_calls == pytest.approx(3001 * 9 / 10)


def test_an_empty_room_is_refused():
    with pytest.raises(InputError, match="not 0"):
        bingo.odds(75, "line", 0)

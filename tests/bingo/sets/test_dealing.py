import itertools
import math
from collections import Counter

import pytest

from gridfold import InputError, bingo


def chi_squared(seen, expected):
    return sum((seen[key] - count) ** 2 / count for key, count in expected.items())


@pytest.mark.parametrize(("game", "side", "span"), [(75, 5, 15), (80, 4, 20), (30, 3, 10)])
def test_cards_are_distinct_and_valid_and_favour_no_number(game, side, span):
    dealt = bingo.deal(game, 1500, seed=3)
    assert [card.serial for card in dealt] == list(range(1, 1501))
    assert len({card.rows for card in dealt}) == 1500
    assert all(len(set(card.squares)) == side * side for card in dealt)
    total = freedom = 0
    for r, c in itertools.product(range(side), repeat=2):
        seen = Counter(card.rows[r][c] for card in dealt)
        if game == 75 and r == c == 2:
            assert set(seen) == {None}
            continue
        column = range(c * span + 1, (c + 1) * span + 1)
        assert set(seen) == set(column)
        total += chi_squared(seen, dict.fromkeys(column, 1500 / span))
        freedom += span - 1
    assert abs(total - freedom) < 4 * math.sqrt(2 * freedom)


@pytest.mark.parametrize("game", [75, 90, 80, 30])
def test_a_seed_gives_the_same_cards_and_a_larger_order_only_adds(game):
    assert bingo.deal(game, 7, seed=5).cards == bingo.deal(game, 20, seed=5)[:7]
    assert bingo.deal(game, 7, seed=5).cards != bingo.deal(game, 7, seed=6).cards


def test_a_set_made_without_a_seed_records_one():
    dealt = bingo.deal(75, 3)
    assert dealt == bingo.deal(75, 3, seed=dealt.seed) != bingo.deal(75, 3)


def test_a_short_list_makes_every_card_it_can_and_no_more():
    game = bingo.word_game(["a", "b", "c", "d"], size=2)
    assert len({card.rows for card in bingo.deal(game, 24, seed=1)}) == 24
    with pytest.raises(InputError, match="4 words make only 24 different 2×2 cards"):
        bingo.deal(game, 25)


@pytest.mark.parametrize("count", [0, 250_001])
def test_an_order_past_the_limits_is_refused(count):
    with pytest.raises(InputError, match="from 1 to 250,000"):
        bingo.deal(75, count)


def test_serials_are_read_from_ranges():
    dealt = bingo.deal(30, 20, seed=1)
    assert dealt.serials("7, 1 – 3;2-4 20") == [1, 2, 3, 4, 7, 20]
    for text, cause in [
        ("0", "no card 0"),
        ("5-21", "no card 21"),
        ("4-2", "back"),
        ("x", "not a"),
    ]:
        with pytest.raises(InputError, match=cause):
            dealt.serials(text)

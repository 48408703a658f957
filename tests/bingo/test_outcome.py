import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridfold import InputError, bingo
from gridfold.bingo.outcome import Win, win_turns
from gridfold.bingo.scoring import Winner

numbers = st.integers(0, 11)
shapes = st.tuples(st.integers(1, 4), st.integers(1, 4))


def lists(items, size):
    return st.lists(items, min_size=size, max_size=size)


cards = st.lists(shapes.flatmap(lambda s: lists(lists(numbers, s[1]), s[0])), max_size=6)
calls = st.lists(st.integers(0, 13), max_size=25)
patterns = st.sampled_from(
    ["rows | columns", "line", "corners", "blackout", "rows & columns", "crazy top-line"]
)


def by_the_rules(cards, calls):
    """Each winning turn, found with nothing of ours."""
    wins = {}
    for number, card in enumerate(cards, 1):
        for turn, call in enumerate(calls, 1):
            called = set(calls[:turn])
            if any(called.issuperset(line) for line in [*card, *zip(*card, strict=True)]):
                left = sum(n for row in card for n in row if n not in called)
                wins.setdefault(turn, []).append(Winner(number, call * left))
                break
    return [Win(turn, calls[turn - 1], tuple(wins[turn])) for turn in sorted(wins)]


def outcome_of(wins, count):
    won = {winner.card for win in wins for winner in win.winners}
    never = tuple(card for card in range(1, count + 1) if card not in won)
    return bingo.Outcome(wins[0] if wins else None, wins[-1] if wins else None, never)


@settings(max_examples=150)
@given(cards, calls)
def test_the_outcome_follows_the_rules(cards, calls):
    assert bingo.solve(cards, calls) == outcome_of(by_the_rules(cards, calls), len(cards))


@settings(max_examples=150)
@given(cards, calls, patterns)
def test_call_times_agree_with_the_history(cards, calls, pattern):
    wins = [Win(s.turn, s.call, s.winners) for s in bingo.play(cards, calls, pattern) if s.winners]
    assert bingo.solve(cards, calls, pattern) == outcome_of(wins, len(cards))
    turns = {winner.card: win.turn for win in wins for winner in win.winners}
    assert win_turns(cards, calls, pattern) == turns


def test_every_card_of_a_tie_is_reported_first_and_last():
    cards = [[[1, 2]] * 2, [[3, 9]] * 2, [[1, 5]] * 2, [[3, 7]] * 2, [[8, 8]] * 2]
    assert bingo.solve(cards, [1, 3]) == bingo.Outcome(
        Win(1, 1, (Winner(1, 4), Winner(3, 10))), Win(2, 3, (Winner(2, 54), Winner(4, 42))), (5,)
    )


def test_zero_is_a_number_like_any_other():
    assert bingo.solve([[[0, 1], [2, 3]]], [1]).first is None
    assert bingo.solve([[[0, 1], [2, 3]]], [1, 0]).first == Win(2, 0, (Winner(1, 0),))


def test_a_repeated_call_takes_a_turn_and_marks_nothing_new():
    assert bingo.solve([[[1, 2], [3, 4]]], [1, 1, 2, 1]).first == Win(3, 2, (Winner(1, 14),))


def test_a_number_that_stands_twice_is_marked_twice():
    assert bingo.solve([[[7, 7], [3, 4]]], [7]).first == Win(1, 7, (Winner(1, 49),))


def test_diagonals_win_only_when_asked_for():
    assert bingo.solve([[[1, 2], [3, 4]]], [1, 4]).first is None
    assert bingo.solve([[[1, 2], [3, 4]]], [1, 4], "line").first.turn == 2


@pytest.mark.parametrize("count", [254, 255, 256, 65_535, 65_536])
def test_turns_are_not_cut_short_by_a_narrow_type(count):
    outcome = bingo.solve([[[1]], [[2]]], [*itertools.repeat(0, count - 1), 1])
    assert (outcome.first.turn, outcome.never) == (count, (2,))


def test_scores_do_not_overflow():
    big = 10**17
    cards, calls = bingo.parse(f"{big}\n\n{big} {big + 1}")
    assert bingo.solve(cards, calls).first.winners == (Winner(1, big * (big + 1)),)


def test_arrays_serve_as_cards_and_calls():
    first = bingo.solve(np.arange(8).reshape(2, 2, 2), np.array([4, 5])).first
    assert first == Win(2, 5, (Winner(2, 65),))
    assert type(first.call) is int


def test_words_win_without_a_score():
    first = bingo.solve([[["oak", "ash"], ["elm", None]]], ["yew", "elm"]).first
    assert first == Win(2, "elm", (Winner(1, None),))


def test_cards_of_a_set_keep_their_serials():
    dealt = bingo.deal(90, 12, seed=1)
    assert list(win_turns(dealt[6:9], dealt.game.balls, "full house")) == [7, 8, 9]


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ([[[1, 2], [3]]], "card 1: a card needs rows of one length"),
        ([[[1]], []], "card 2: a card needs rows"),
        ([[1, 2], [3, 4]], "a card is a list of rows"),
        (["oak", "ash"], "a card is a list of rows"),
        ([[[1.5]]], "whole number or a word, not 1.5"),
    ],
)
def test_what_is_not_a_card_is_refused(cards, cause):
    with pytest.raises(InputError, match=cause):
        bingo.solve(cards, [1])


def test_calls_in_one_string_are_refused_rather_than_read_letter_by_letter():
    with pytest.raises(InputError, match="as a list"):
        bingo.solve([[[1]]], "1,2")


def test_a_ticket_wins_by_its_rows_alone():
    [ticket] = bingo.deal(90, 1, seed=1)
    rows = [[ball for ball in row if ball] for row in ticket.rows]
    assert bingo.solve([ticket], [row[0] for row in rows]).first is None
    assert bingo.solve([ticket], rows[1]).first.turn == 5
    with pytest.raises(InputError, match="played by its rows"):
        bingo.solve([ticket], [], "columns")

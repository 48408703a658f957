"""Who wins and when, without playing: the pattern read as max and min over call times."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from gridfold.bingo import patterns
from gridfold.bingo.card import Ball, as_balls
from gridfold.bingo.deck import CardsLike, Deck, Ints, with_deck
from gridfold.bingo.patterns import ROWS_AND_COLUMNS, Pattern, lowered
from gridfold.bingo.patterns.needs import Reading
from gridfold.bingo.scoring import Winner, winners


@dataclass(frozen=True)
class Win:
    """A turn on which cards win. Turns count from 1, and repeated calls count."""

    turn: int
    call: Ball
    winners: tuple[Winner, ...]


@dataclass(frozen=True)
class Outcome:
    """The first and the last win, None if no card wins, and the cards that never do."""

    first: Win | None
    last: Win | None
    never: tuple[int, ...]


def solve(
    cards: CardsLike, calls: Iterable[Ball], pattern: Pattern | str = ROWS_AND_COLUMNS
) -> Outcome:
    """The first and the last cards to win, with their scores.

    >>> solve([[[1, 2], [3, 4]], [[5, 6], [7, 8]]], [4, 9, 2]).first
    Win(turn=3, call=2, winners=(Winner(card=1, score=8),))
    """
    _, deck = with_deck(cards)
    called = list(as_balls(calls))
    times, turns = _times_and_turns(deck, called, pattern)

    def win(turn: int) -> Win:
        call = called[turn - 1]
        return Win(turn, call, winners(deck, (own == turn for own in turns), times <= turn, call))

    serials, every_turn = _in_card_order(deck, turns)
    wins = every_turn <= len(called)
    never = tuple(serials[~wins].tolist())
    if not wins.any():
        return Outcome(None, None, never)
    return Outcome(win(int(every_turn.min())), win(int(every_turn[wins].max())), never)


def win_turns(cards: CardsLike, calls: Iterable[Ball], pattern: Pattern | str) -> dict[int, int]:
    """The turn on which each card wins, by serial, leaving out the cards that do not."""
    _, deck = with_deck(cards)
    called = list(as_balls(calls))
    serials, turns = _in_card_order(deck, _times_and_turns(deck, called, pattern)[1])
    wins = turns <= len(called)
    return dict(zip(serials[wins].tolist(), turns[wins].tolist(), strict=True))


def _times_and_turns(
    deck: Deck, calls: Sequence[Ball], pattern: Pattern | str
) -> tuple[Ints, list[Ints]]:
    """When each ball is first called, and when each stack's cards win; past the end if never."""
    wanted = patterns.pattern(pattern)
    never = len(calls) + 1
    first = dict(zip(reversed(calls), range(len(calls), 0, -1), strict=True))
    times = np.array([*(first.get(b, never) for b in deck.balls), 0], np.min_scalar_type(never))
    reading: Reading[Any] = Reading(0, np.maximum, never, np.minimum)
    return times, [
        lowered(wanted, stack.shape).read(reading, stack.look_up(times).__getitem__)
        for stack in deck.stacks
    ]


def _in_card_order(deck: Deck, turns: list[Ints]) -> tuple[Ints, Ints]:
    nothing = np.zeros(0, int)
    serials = np.concatenate([nothing, *(stack.serials for stack in deck.stacks)])
    order = np.argsort(serials, kind="stable")
    return serials[order], np.concatenate([nothing, *turns])[order]

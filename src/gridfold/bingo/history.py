"""A game as a lazy history: the pattern read as all and any over the marks, call by call."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from gridfold.bingo import patterns
from gridfold.bingo.card import Ball, Card, Marks, as_balls
from gridfold.bingo.deck import FREE, CardsLike, Deck, with_deck
from gridfold.bingo.patterns import ROWS_AND_COLUMNS, Pattern, lowered
from gridfold.bingo.patterns.needs import MARKS, Need
from gridfold.bingo.scoring import Winner, winners


@dataclass(frozen=True, eq=False)
class _Log:
    """The start of a growing list that all the states of a game share, to save copying it."""

    shared: list[Ball]
    length: int

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Log) and self.calls() == other.calls()

    def calls(self) -> tuple[Ball, ...]:
        return tuple(self.shared[: self.length])


@dataclass(frozen=True)
class State:
    """The game just after a call. `winners` won on this call; `won` lists all cards so far."""

    turn: int
    call: Ball
    winners: tuple[Winner, ...]
    won: tuple[int, ...]
    cards: Sequence[Card] = field(repr=False, hash=False)
    _log: _Log = field(repr=False, hash=False)

    @property
    def calls(self) -> tuple[Ball, ...]:
        """The calls so far, in order."""
        return self._log.calls()

    @cached_property
    def marks(self) -> tuple[Marks, ...]:
        """For each of `cards`, which places are marked, row by row."""
        called = frozenset(self.calls)
        return tuple(card.marks(called) for card in self.cards)


def play(
    cards: CardsLike, calls: Iterable[Ball], pattern: Pattern | str = ROWS_AND_COLUMNS
) -> Iterator[State]:
    """One immutable state for each call. A call is read only when its state is asked for.

    >>> history = play([[[1, 2], [3, 4]]], [4, 9, 2, 1])
    >>> next(state for state in history if state.winners)
    State(turn=3, call=2, winners=(Winner(card=1, score=8),), won=(1,))
    """
    listed, deck = with_deck(cards)
    wanted = patterns.pattern(pattern)
    needs = [lowered(wanted, stack.shape) for stack in deck.stacks]
    return _states(listed, deck, needs, as_balls(calls))


def _states(
    cards: Sequence[Card], deck: Deck, needs: list[Need], calls: Iterator[Ball]
) -> Iterator[State]:
    uncalled = {ball: code for code, ball in enumerate(deck.balls)}
    marked = np.zeros(len(deck.balls) + 1, bool)
    marked[FREE] = True
    before = [np.zeros(len(stack.serials), bool) for stack in deck.stacks]
    won: tuple[int, ...] = ()
    log: list[Ball] = []
    for turn, call in enumerate(calls, 1):
        log.append(call)
        new: tuple[Winner, ...] = ()
        if call in uncalled:
            marked[uncalled.pop(call)] = True
            now = [
                need.read(MARKS, stack.look_up(marked).__getitem__)
                for need, stack in zip(needs, deck.stacks, strict=True)
            ]
            new = winners(deck, map(np.not_equal, now, before), marked, call)
            before = now
            won += tuple(winner.card for winner in new)
        yield State(turn, call, new, won, cards, _Log(log, turn))

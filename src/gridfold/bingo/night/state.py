"""All that is known at one moment of a night."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby
from typing import Literal

from gridfold.bingo.card import Ball
from gridfold.bingo.outcome import win_turns
from gridfold.bingo.patterns import Pattern
from gridfold.bingo.sets import CardSet
from gridfold.errors import InputError

Verdict = Literal["wins", "late", "no win", "not sold"]


@dataclass(frozen=True)
class Prize:
    """A pattern to play for, and what the winner gets."""

    pattern: Pattern
    reward: str = ""


@dataclass(frozen=True)
class Award:
    """Who got a prize, after how many calls. With no winners, the prize was passed over."""

    prize: int
    turn: int
    winners: tuple[int, ...]


@dataclass(frozen=True)
class Claim:
    """A card checked for one of a game's prizes, after `calls`."""

    serial: int
    prize: int
    calls: tuple[Ball, ...]
    sold: bool
    won_on: int | None
    late_by: int

    @property
    def verdict(self) -> Verdict:
        if not self.sold:
            return "not sold"
        if self.won_on is None:
            return "no win"
        return "late" if self.late_by else "wins"


@dataclass(frozen=True)
class Round:
    """One game of a night. With no `secret`, its balls come from a real cage.

    Prizes are played for one after another or, with `any_order`, all at once, as in tambola.
    `balls` are those in play and, given a secret, in the order of the draw.
    `corrections` says in words what the caller took back or changed along the way.
    """

    started: datetime
    prizes: tuple[Prize, ...]
    any_order: bool
    sold: frozenset[int] = field(repr=False)
    balls: tuple[Ball, ...] = field(repr=False)
    secret: str | None = field(repr=False)
    commitment: str | None
    calls: tuple[Ball, ...] = ()
    claims: tuple[Claim, ...] = ()
    awards: tuple[Award, ...] = ()
    corrections: tuple[str, ...] = ()
    ended: datetime | None = None

    @property
    def open_prizes(self) -> list[int]:
        """The indexes of the prizes being played for."""
        left = [prize for prize in range(len(self.prizes)) if not self.award_of(prize)]
        return left if self.any_order else left[:1]

    @property
    def prize(self) -> int:
        """The prize in hand: the open one last claimed, or the first open, or the last given."""
        if self.claims and self.claims[-1].prize in self.open_prizes:
            return self.claims[-1].prize
        return self.awards[-1].prize if self.settled else self.open_prizes[0]

    def award_of(self, prize: int) -> Award | None:
        """How a prize was settled, if it has been."""
        return next((award for award in self.awards if award.prize == prize), None)

    @property
    def settled(self) -> bool:
        """Whether every prize has been given or passed over."""
        return len(self.awards) == len(self.prizes)

    @property
    def opened_secret(self) -> str | None:
        """The secret, once it can do no harm. Whatever is shown to people uses this."""
        return self.secret if self.ended else None

    @property
    def claimants(self) -> list[int]:
        """The cards checked for this prize since the last call, the latest last."""
        now = (self.prize, self.calls)
        serials = [c.serial for c in reversed(self.claims) if (c.prize, c.calls) == now]
        return list(dict.fromkeys(serials))[::-1]


@dataclass(frozen=True)
class Night:
    """The cards, which of them were sold, and the games so far."""

    cards: CardSet
    began: datetime
    sold: frozenset[int] = field(repr=False)
    games: tuple[Round, ...] = ()

    @property
    def running(self) -> Round | None:
        """The game that has started and not ended."""
        return self.games[-1] if self.games and not self.games[-1].ended else None

    def winners(self, game: Round, prize: int, turn: int | None = None) -> dict[int, int]:
        """The sold cards that have a prize's pattern by `turn`, and the turn each made it."""
        turns = win_turns(self.cards, game.calls[:turn], game.prizes[prize].pattern)
        return {serial: won_on for serial, won_on in turns.items() if serial in game.sold}

    def check(self, serial: int, prize: int | None = None) -> Claim:
        """How a claim stands in the latest game, on an open prize or by default the one in hand.

        It is late if a ball was called after the card had won and the prize was open.
        """
        if not self.games:
            raise InputError("there is no game yet to check a card against")
        game = self.games[-1]
        if prize is None:
            prize = game.prize
        elif prize not in game.open_prizes:
            raise InputError("that prize is not being played for")
        pattern = game.prizes[prize].pattern
        won_on = win_turns([self.cards.card(serial)], game.calls, pattern).get(serial)
        opened = game.awards[prize - 1].turn if prize and not game.any_order else 0
        late_by = 0 if won_on is None else len(game.calls) - max(won_on, opened)
        return Claim(serial, prize, game.calls, serial in game.sold, won_on, late_by)


def ranges(serials: frozenset[int]) -> str:
    """Serials as `CardSet.serials` reads them.

    >>> ranges(frozenset([7, 1, 2, 3]))
    '1-3, 7'
    """
    runs = groupby(enumerate(sorted(serials)), key=lambda pair: pair[1] - pair[0])
    spans = ([serial for _, serial in run] for _, run in runs)
    return ", ".join(f"{span[0]}-{span[-1]}" if span[1:] else str(span[0]) for span in spans)

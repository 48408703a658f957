"""The rules of a night: what each event does to it, and which events cannot happen.

The same pure `step` runs a night, resumes it and audits it, so a journal that replays is one
in which every call followed the committed draw and every prize went to a winning card.
"""

import operator
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from functools import reduce
from typing import Any, TypeVar

from gridfold.bingo.night import draw
from gridfold.bingo.night.state import Award, Night, Prize, Round, ranges
from gridfold.bingo.patterns import lowered, pattern
from gridfold.bingo.sets import CardSet
from gridfold.errors import InputError

MAX_PRIZES = 12
MAX_REWARD_LENGTH = 80

Event = Mapping[str, Any]
T = TypeVar("T")


def begin(cards: CardSet, opening: Event) -> Night:
    """A night before anything has happened. Until told otherwise, every card counts as sold."""
    return Night(cards, _time(opening), frozenset(range(1, len(cards) + 1)))


def step(night: Night, event: Event) -> Night:
    """The night after an event, or an `InputError` that says why it cannot happen."""
    kind = value_of(event, "event", str)
    if kind not in _STEPS:
        raise InputError(f"there is no event {kind!r}")
    return _STEPS[kind](night, event)


def value_of(record: object, key: str, kind: type[T]) -> T:
    """One value of a JSON object, of exactly this type."""
    value = record.get(key) if isinstance(record, Mapping) else None
    if type(value) is not kind:
        raise InputError(f'"{key}" is missing or of the wrong kind')
    return value


def prize_of(night: Night, record: Event) -> Prize:
    """A prize from its JSON, if its pattern fits the night's cards."""
    wanted = pattern(value_of(record, "pattern", str))
    lowered(wanted, night.cards.game.shape)
    reward = value_of(record, "reward", str) if "reward" in record else ""
    if len(reward) > MAX_REWARD_LENGTH:
        raise InputError(f"describe a prize in at most {MAX_REWARD_LENGTH} characters")
    return Prize(wanted, reward)


def calling(night: Night) -> Round:
    """The game, if it can take another call."""
    game = _unsettled(night)
    if len(game.calls) == len(game.balls):
        raise InputError("every ball has been called")
    return game


def _sell(night: Night, event: Event) -> Night:
    sold = frozenset(night.cards.serials(value_of(event, "serials", str)))
    if not sold:
        raise InputError(f"list the serials that were sold, such as 1-{len(night.cards)}")
    if game := night.running:
        changes = [("counted as sold", sold - game.sold), ("counted as unsold", game.sold - sold)]
        for change, serials in changes:
            game = _noted(game, f"{ranges(serials)} {change}") if serials else game
        night = _with(night, replace(game, sold=sold))
    return replace(night, sold=sold)


def _start(night: Night, event: Event) -> Night:
    if night.running:
        raise InputError("end this game before starting another")
    records = value_of(event, "prizes", list)
    if not 1 <= len(records) <= MAX_PRIZES:
        raise InputError(f"a game has from 1 to {MAX_PRIZES} prizes")
    prizes = tuple(prize_of(night, record) for record in records)
    balls = night.cards.game.balls
    if value_of(event, "skip", bool):
        balls = night.cards.game.balls_for(reduce(operator.or_, (p.pattern for p in prizes)))
    secret = commitment = None
    if not value_of(event, "cage", bool):
        secret, commitment = value_of(event, "secret", str), value_of(event, "commitment", str)
        if draw.commitment_to(secret) != commitment:
            raise InputError("the game's secret is not the one that was committed to")
        balls = draw.order(secret, balls)
    any_order = "any_order" in event and value_of(event, "any_order", bool)
    game = Round(_time(event), prizes, any_order, night.sold, balls, secret, commitment)
    return replace(night, games=(*night.games, game))


def _call(night: Night, event: Event) -> Night:
    game, kind = calling(night), night.cards.game
    ball = value_of(event, "ball", type(kind.balls[0]))
    turn = len(game.calls) + 1
    if game.secret is not None and ball != game.balls[turn - 1]:
        raise InputError(f"call {turn}, {kind.label(ball)}, is not the ball of the committed draw")
    if ball in game.calls:
        raise InputError(f"{kind.label(ball)} is out already: call {game.calls.index(ball) + 1}")
    if ball not in game.balls:
        raise InputError(f"{kind.label(ball)} is not in play in this game: draw another")
    return _with(night, replace(game, calls=(*game.calls, ball)))


def _claim(night: Night, event: Event) -> Night:
    prize = value_of(event, "prize", int) - 1 if "prize" in event else None
    claim = night.check(value_of(event, "serial", int), prize)
    game = night.games[-1]
    return _with(night, replace(game, claims=(*game.claims, claim)))


def _award(night: Night, event: Event) -> Night:
    game = _unsettled(night)
    serials, winners = value_of(event, "serials", list), night.winners(game, game.prize)
    for serial in serials:
        if type(serial) is not int or serial not in winners:
            raise InputError(f"card {serial} is not a sold card that has won this prize")
    award = Award(game.prize, len(game.calls), tuple(sorted(set(serials))))
    return _with(night, replace(game, awards=(*game.awards, award)))


def _undo(night: Night, _event: Event) -> Night:
    """Takes back the latest call or award. The draw is fixed, so that ball comes out again."""
    game = _running(night)
    if game.awards and (award := game.awards[-1]).turn == len(game.calls):
        winners = ranges(frozenset(award.winners)) or "nobody"
        game = _noted(game, f"prize {award.prize + 1}, given to {winners}, taken back")
        return _with(night, replace(game, awards=game.awards[:-1]))
    if not game.calls:
        raise InputError("there is nothing to undo")
    game = _noted(game, f"{night.cards.game.label(game.calls[-1])} taken back")
    return _with(night, replace(game, calls=game.calls[:-1]))


def _end(night: Night, event: Event) -> Night:
    return _with(night, replace(_running(night), ended=_time(event)))


_STEPS: dict[str, Callable[[Night, Event], Night]] = {
    "sell": _sell,
    "start": _start,
    "call": _call,
    "claim": _claim,
    "award": _award,
    "undo": _undo,
    "end": _end,
}


def _running(night: Night) -> Round:
    if night.running is None:
        raise InputError("no game is being played")
    return night.running


def _unsettled(night: Night) -> Round:
    game = _running(night)
    if game.settled:
        raise InputError("this game has no prize left")
    return game


def _with(night: Night, latest: Round) -> Night:
    return replace(night, games=(*night.games[:-1], latest))


def _noted(game: Round, correction: str) -> Round:
    noted = f"after call {len(game.calls)}: {correction}"
    return replace(game, corrections=(*game.corrections, noted))


def _time(event: Event) -> datetime:
    text = value_of(event, "time", str)
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        raise InputError(f"{text!r} is not a time") from None

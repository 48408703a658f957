"""What the pages are told about a night. Balls to come appear nowhere here."""

from dataclasses import asdict
from itertools import islice
from typing import Any

from gridfold.bingo import patterns
from gridfold.bingo.card import Ball
from gridfold.bingo.games import pools_of
from gridfold.bingo.night.events import MAX_PRIZES, MAX_REWARD_LENGTH
from gridfold.bingo.night.state import Claim, Night, Round, ranges
from gridfold.bingo.patterns import Pattern, lowered
from gridfold.bingo.sets import CardSet

_MOST_WAYS = 24
_MOST_WINNERS = 40


def card_set(cards: CardSet) -> dict[str, Any]:
    """What stays the same all night."""
    game = cards.game
    names = {known.lower: known.name for known in patterns.catalogue(game.shape)}
    names |= {patterns.pattern(name).lower: name for name in game.prizes}  # such as full-house
    return {
        "title": cards.title or "Bingo",
        "code": cards.code,
        "count": len(cards),
        "game": game.name,
        "kind": str(game),
        "board": _board(cards),
        "letters": game.letters,
        "words": [] if game.columns else sorted(map(str, game.balls), key=str.casefold),
        "height": game.shape.height,
        "width": game.shape.width,
        "free": sorted(game.shape.free),
        "can_skip": len(pools_of(game)) > 1,
        "patterns": [{"name": name, "title": spelled(name)} for name in names.values()],
        "usual_prizes": game.prizes,
        "max_prizes": MAX_PRIZES,
        "max_reward_length": MAX_REWARD_LENGTH,
    }


def public(night: Night) -> dict[str, Any]:
    """What the whole hall may see."""
    return {"code": night.cards.code, "game": _game(night) if night.games else None}


def callers(night: Night) -> dict[str, Any]:
    """That, with the cards sold and what only the caller may know: who has won unawares."""
    view = public(night)
    view |= {"sold": ranges(night.sold), "sold_count": len(night.sold)}
    if night.games:
        game = night.games[-1]
        winners = sorted(night.winners(game, game.prize).items(), key=lambda pair: pair[1])
        view["game"] |= {
            "winner_count": len(winners),
            "winners": [{"serial": s, "won_on": turn} for s, turn in winners[:_MOST_WINNERS]],
            "claims": [_verdict(night.check(serial)) for serial in game.claimants],
        }
    return view


def ways(pattern: Pattern, cards: CardSet, among: int = 1) -> list[list[int]]:
    """Some sets of squares that make a pattern, to picture in turn; fewer `among` several."""
    every_way = lowered(pattern, cards.game.shape).ways()
    return [sorted(way) for way in islice(every_way, _MOST_WAYS // among)]


def spelled(pattern: str) -> str:
    """A pattern's text as a heading.

    >>> spelled("crazy letter-l | two-lines"), spelled("X.X/.X./X.X")
    ('Crazy letter L or two lines', 'Special pattern')
    """
    if "/" in pattern:
        return "Special pattern"
    words = pattern.replace("-", " ").replace("&", " and ").replace("|", " or ").split()
    text = " ".join(word.upper() if len(word) == 1 else word for word in words)
    return text[:1].upper() + text[1:]


def _board(cards: CardSet) -> list[tuple[Ball, ...]]:
    game = cards.game
    if game.shape.ticket:
        return [game.balls[start : start + 10] for start in range(0, len(game.balls), 10)]
    return list(game.columns)


def _game(night: Night) -> dict[str, Any]:
    game, kind = night.games[-1], night.cards.game
    in_play = set(game.balls)
    wanted = [game.prizes[prize].pattern for prize in game.open_prizes or [game.prize]]
    return {
        "number": len(night.games),
        "cage": game.commitment is None,
        "commitment": game.commitment,
        "secret": game.opened_secret,
        "ended": game.ended is not None,
        "calls": [{"ball": ball, "label": kind.label(ball)} for ball in game.calls],
        "balls": len(game.balls),
        "skipped": [ball for ball in kind.balls if ball not in in_play],
        "prizes": [
            {"pattern": str(p.pattern), "title": spelled(str(p.pattern)), "reward": p.reward}
            for p in game.prizes
        ],
        "open_prizes": game.open_prizes,
        "prize": game.prize,
        "awards": [asdict(award) for award in game.awards],
        "settled": game.settled,
        "ways": [way for pattern in wanted for way in ways(pattern, night.cards, len(wanted))],
        "claim": _card(night, game, game.claimants[-1]) if game.claimants else None,
    }


def _verdict(claim: Claim) -> dict[str, Any]:
    return {
        "serial": claim.serial,
        "verdict": claim.verdict,
        "won_on": claim.won_on,
        "late_by": claim.late_by,
    }


def _card(night: Night, game: Round, serial: int) -> dict[str, Any]:
    card = night.cards.card(serial)
    winning = game.prizes[game.prize].pattern.winning_places(card, game.calls)
    marks = card.marks(set(game.calls))
    rows = [
        [
            {"ball": ball, "marked": marks[r][c], "winning": (r, c) in winning}
            for c, ball in enumerate(row)
        ]
        for r, row in enumerate(card.rows)
    ]
    return _verdict(night.check(serial)) | {"rows": rows}

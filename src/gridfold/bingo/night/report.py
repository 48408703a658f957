"""The account of a night, as plain data for a page, a terminal or JSON."""

from typing import Any

from gridfold.bingo.night.state import Night, Round, ranges


def report(night: Night) -> dict[str, Any]:
    """What was sold, called, claimed and won. It says nothing of balls still to come."""
    cards = night.cards
    return {
        "title": cards.title,
        "game": cards.game.name,
        "card_set": cards.code,
        "cards": len(cards),
        "began": night.began.isoformat(),
        "sold": len(night.sold),
        "sold_serials": ranges(night.sold),
        "games": [_game(night, game, number) for number, game in enumerate(night.games, 1)],
    }


def _game(night: Night, game: Round, number: int) -> dict[str, Any]:
    return {
        "number": number,
        "started": game.started.isoformat(),
        "ended": game.ended and game.ended.isoformat(),
        "sold": len(game.sold),
        "sold_serials": ranges(game.sold),
        "balls": len(game.balls),
        "commitment": game.commitment,
        "secret": game.opened_secret,
        "calls": list(game.calls),
        "prizes": [_prize(night, game, index) for index in range(len(game.prizes))],
        "claims": [
            {"serial": c.serial, "prize": c.prize + 1, "turn": len(c.calls), "verdict": c.verdict}
            for c in game.claims
        ],
        "corrections": list(game.corrections),
    }


def _prize(night: Night, game: Round, index: int) -> dict[str, Any]:
    prize = game.prizes[index]
    award = game.award_of(index)
    winners = award.winners if award else ()
    # While a prize is open, who could claim it is for the players to notice.
    closed = award is not None or game.ended is not None
    could = night.winners(game, index, award.turn if award else None) if closed else {}
    return {
        "pattern": str(prize.pattern),
        "reward": prize.reward,
        "turn": award.turn if award else None,
        "winners": list(winners),
        "also_won": sorted(could.keys() - set(winners)),
    }

"""Making cards at random, every valid one as likely as any other."""

import math
import secrets
from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from gridfold.bingo import games
from gridfold.bingo.card import Ball, Card, Shape
from gridfold.bingo.games import Game, Pool, pools_of
from gridfold.bingo.sets.cardset import CardSet, check_count
from gridfold.bingo.sets.strips import Rows, random_strip
from gridfold.errors import InputError


def deal(
    game: Game | int | str = 75, count: int = 1, *, seed: int | None = None, title: str = ""
) -> CardSet:
    """Distinct cards, the same again from the same seed; a larger count only adds cards.

    90-ball tickets come strip by strip: serials 1 to 6 hold every number once, and so on.

    >>> deal(30, 2, seed=1).card(2).rows
    ((2, 17, 28), (8, 20, 25), (1, 11, 24))
    """
    game = games.game(game)
    check_count(count)
    possible = math.prod(math.perm(len(pool.balls), len(pool.squares)) for pool in pools_of(game))
    if count > possible:
        raise InputError(
            f"{len(game.balls)} words make only {possible:,} different {game.shape} cards, "
            f"not {count:,}; add words or choose a larger size"
        )
    seed = fresh_seed() if seed is None else seed
    dealt = enumerate(islice(_distinct(game, Random(seed)), count), 1)
    cards = tuple(Card(rows, serial, game.shape.ticket) for serial, rows in dealt)
    return CardSet(game, cards, seed, title)


def fresh_seed() -> int:
    """A seed from the system, small enough for any reader of JSON to keep exactly."""
    return secrets.randbits(53)


def _distinct(game: Game, random: Random) -> Iterator[Rows]:
    seen: set[Rows] = set()
    shape, pools = game.shape, pools_of(game)
    while True:
        batch = random_strip(game, random) if shape.ticket else [_random_card(shape, pools, random)]
        if seen.isdisjoint(batch):
            seen.update(batch)
            yield from batch


def _random_card(shape: Shape, pools: Iterable[Pool], random: Random) -> Rows:
    held: dict[int, Ball] = {}
    for pool in pools:
        held.update(zip(pool.squares, random.sample(pool.balls, len(pool.squares)), strict=True))
    return tuple(tuple(map(held.get, row)) for row in shape.rows)

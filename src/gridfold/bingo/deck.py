"""Many cards as arrays, so that a pattern is read once for them all."""

from __future__ import annotations

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridfold.bingo.card import Ball, Card, Shape
from gridfold.errors import InputError

Ints = NDArray[np.integer[Any]]
CardsLike = Iterable[Card | Iterable[Iterable[Ball | None]]]

# The code of a free square. As an index it picks the extra last item of a table of the balls.
FREE = -1


@dataclass(frozen=True, eq=False)
class Stack:
    """Cards of one shape: `codes[card, square]` is an index into the deck's balls, or FREE."""

    shape: Shape
    serials: Ints
    codes: Ints

    def look_up(self, table: NDArray[Any]) -> NDArray[Any]:
        """`table[code]`, as one row for each square with an item for each card."""
        return np.ascontiguousarray(table.take(self.codes).T)


@dataclass(frozen=True, eq=False)
class Deck:
    """Cards in stacks by shape."""

    balls: Sequence[Ball]
    stacks: tuple[Stack, ...]

    @staticmethod
    def of(cards: Iterable[Card], balls: Iterable[Ball] = ()) -> Deck:
        """A card with no serial goes by its position, from 1. `balls` get the first codes."""
        codes: dict[Ball | None, int] = {None: FREE} | {b: i for i, b in enumerate(balls)}
        sorted_out: dict[Shape, list[list[int]]] = defaultdict(list)
        for position, card in enumerate(cards, 1):
            try:
                stack = sorted_out[card.shape]
            except InputError as error:
                raise InputError(f"card {position}: {error.cause}") from None
            coded = [codes.setdefault(ball, len(codes) - 1) for ball in card.squares]
            stack.append([position if card.serial is None else card.serial, *coded])
        tables = {shape: np.array(rows) for shape, rows in sorted_out.items()}
        return Deck(
            [ball for ball in codes if ball is not None],
            tuple(Stack(shape, t[:, 0], t[:, 1:].copy()) for shape, t in tables.items()),
        )


class Cards(Sequence[Card]):
    """Cards that keep their deck, so that it is not built again for each question."""

    @property
    @abstractmethod
    def _deck(self) -> Deck: ...


def with_deck(cards: CardsLike) -> tuple[Sequence[Card], Deck]:
    """Whatever a caller passed, as cards and as arrays."""
    if isinstance(cards, Cards):
        return cards, cards._deck
    listed = tuple(map(Card.of, cards))
    return listed, Deck.of(listed)

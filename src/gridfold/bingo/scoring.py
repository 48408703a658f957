"""Winners and their scores."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gridfold.bingo.card import Ball
from gridfold.bingo.deck import Deck

Flags = NDArray[np.bool_]


@dataclass(frozen=True, slots=True)
class Winner:
    """A card's number, and the call times the sum of its unmarked numbers (None for words)."""

    card: int
    score: int | None


def winners(deck: Deck, chosen: Iterable[Flags], marked: Flags, call: Ball) -> tuple[Winner, ...]:
    """The `chosen` cards of each stack, in card order, scored with the `marked` balls left out."""

    def scored() -> Iterator[Winner]:
        for stack, flags in zip(deck.stacks, chosen, strict=True):
            codes = stack.codes[flags]
            for serial, row in zip(stack.serials[flags].tolist(), codes, strict=True):
                unmarked = [deck.balls[code] for code in row[~marked[row]].tolist()]
                yield Winner(serial, _score(call, unmarked))

    return tuple(sorted(scored(), key=lambda winner: winner.card))


def _score(call: Ball, unmarked: list[Ball]) -> int | None:
    numbers = [ball for ball in unmarked if isinstance(ball, int)]
    return call * sum(numbers) if isinstance(call, int) and numbers == unmarked else None

"""Bingo's one door to the compiled kernel."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gridfold._kernel import bingo

# At least so many of these inputs, which number a card's squares and then the earlier gates.
Gate = tuple[int, tuple[int, ...]]

OTHER_TEXT = -1


def scan(text: bytes) -> tuple[NDArray[np.int64], NDArray[np.int32]]:
    """The numbers in a text, -1 for FREE, and how many each line holds or else OTHER_TEXT."""
    numbers, counts = np.empty(len(text) // 2 + 1, np.int64), np.empty(len(text) + 1, np.int32)
    found, lines = bingo.scan(text, numbers, counts)
    return numbers[:found], counts[:lines]


def call_times(seed: int, games: range, balls: int) -> NDArray[np.int16]:
    """The turn of each ball in each game. A game's draw depends only on its number and the seed."""
    times = np.empty((len(games), balls), np.int16)
    bingo.shuffle(seed, games.start, times)
    return times


def first_wins(
    times: NDArray[np.int16], cards: NDArray[np.int16], gates: Sequence[Gate]
) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """For each game, the turn of the first win and the number of cards that share it."""
    turns, winners = np.empty((2, len(times)), np.int32)
    bingo.first_wins(times, cards, gates, turns, winners)
    return turns, winners

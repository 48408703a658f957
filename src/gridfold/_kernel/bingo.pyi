from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

def scan(text: bytes, numbers: NDArray[np.int64], counts: NDArray[np.int32]) -> tuple[int, int]:
    """Fill in the numbers (-1 for FREE) and each line's count (-1 for other text); say how many."""

def shuffle(seed: int, first_game: int, times: NDArray[np.int16]) -> None:
    """Fill each row with 1, 2, … in an order that depends only on the seed and the game."""

def first_wins(
    times: NDArray[np.int16],
    cards: NDArray[np.int16],
    gates: Sequence[tuple[int, Sequence[int]]],
    turns: NDArray[np.int32],
    winners: NDArray[np.int32],
) -> None:
    """Fill in each game's first winning turn, and how many cards win on it."""

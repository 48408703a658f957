"""Simulated games a second on one thread, against NumPy versions that use call times.

python -m benchmarks.bingo_simulate [--cards 300] [--turns 5]
"""

import argparse
from collections.abc import Callable
from functools import partial

import numpy as np

from benchmarks.timing import machine, print_table, stopwatch, take_turns
from gridfold import bingo
from gridfold.bingo import kernel
from gridfold.bingo.planning.simulation import Table

_GRID = np.arange(25).reshape(5, 5)
LINES = np.array([*_GRID, *_GRID.T, _GRID.diagonal(), _GRID[::-1].diagonal()])

# Takes times[game, number] and cards[card, square]; gives each game's turn and winners.
Version = Callable[[np.ndarray, np.ndarray], tuple[np.ndarray, np.ndarray]]


def game_by_game(times: np.ndarray, cards: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    lines = cards[:, LINES]
    turns = np.array([game[lines].max(axis=2).min(axis=1) for game in times])
    first = turns.min(axis=1)
    return first, (turns == first[:, None]).sum(axis=1)


def in_batches(times: np.ndarray, cards: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    turns = times[:, cards[:, LINES]].max(axis=3).min(axis=2)
    first = turns.min(axis=1)
    return first, (turns == first[:, None]).sum(axis=1)


def games_innermost(times: np.ndarray, cards: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The kernel's own layout: bytes, with the games side by side in memory."""
    by_number = np.ascontiguousarray(times.T, np.uint8)
    turns = by_number[cards[:, LINES].T].max(axis=0).min(axis=0)
    first = turns.min(axis=0)
    return first, (turns == first).sum(axis=0, dtype=np.uint16)


def with_free_square(times: np.ndarray) -> np.ndarray:
    return np.pad(times, ((0, 0), (1, 0)))


def play(version: Version, cards: np.ndarray, games: int, batch: int = 256) -> None:
    random = np.random.default_rng(1)
    turns = np.tile(np.arange(1, 76), (batch, 1))
    for _ in range(games // batch):
        version(with_free_square(random.permuted(turns, axis=1)), cards)


def check(version: Version, dealt: bingo.CardSet, cards: np.ndarray) -> None:
    """On the same draws, both sides must find the same turn and winners in every game."""
    table = Table.of(dealt, bingo.pattern("line"))
    times = kernel.call_times(1, range(1000), 75)
    ours = kernel.first_wins(times, table.cards, table.gates)
    if not np.array_equal(ours, version(with_free_square(times), cards)):
        raise SystemExit(f"{version.__name__} disagrees with the kernel")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=300)
    parser.add_argument("--turns", type=int, default=5)
    options = parser.parse_args()

    dealt = bingo.deal(75, options.cards, seed=1)
    cards = np.array([[ball or 0 for ball in card.squares] for card in dealt])
    for version in (game_by_game, in_batches, games_innermost):
        check(version, dealt, cards)
    contenders: dict[str, tuple[int, Callable[[int], object]]] = {
        "gridfold": (500_000, lambda n: bingo.simulate(dealt, "line", games=n, seed=1, jobs=1)),
        "NumPy, game by game": (2048, lambda n: play(game_by_game, cards, n)),
        "NumPy, 256 games at once": (4096, lambda n: play(in_batches, cards, n)),
        "NumPy, bytes with games innermost": (65536, lambda n: play(games_innermost, cards, n)),
    }
    timed = {name: stopwatch(partial(run, games)) for name, (games, run) in contenders.items()}
    timings = take_turns(timed, options.turns)
    rates = {name: games / timings[name].median for name, (games, _) in contenders.items()}
    print(f"{machine()}; {options.cards} cards, one line, one thread\n")
    print_table(
        ["version", "games a second", "spread", "gridfold is faster by"],
        (
            [
                name,
                f"{rate:,.0f}",
                f"{timings[name].spread:.0%}",
                f"{rates['gridfold'] / rate:.1f}×",
            ]
            for name, rate in rates.items()
        ),
    )


if __name__ == "__main__":
    main()

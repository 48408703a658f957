"""First and last winners of a large file, parsing included, against ten lines of NumPy.

python -m benchmarks.bingo_solve [--cards 100000] [--turns 7]
"""

import argparse
import inspect
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.timing import machine, print_table, stopwatch, take_turns
from gridfold import bingo


def ten_lines(path: str) -> list[int]:
    """For 5×5 cards that all win. It checks nothing, and reports one winner of a tie."""
    with open(path) as file:
        calls = np.array(file.readline().split(","), int)
        cards = np.fromstring(file.read(), int, sep=" ").reshape(-1, 5, 5)
    turn_of = np.full(max(calls.max(), cards.max()) + 1, len(calls), np.uint8)
    turn_of[calls[::-1]] = np.arange(len(calls))[::-1]
    times = turn_of[cards]
    wins = np.minimum(times.max(axis=1).min(axis=1), times.max(axis=2).min(axis=1))
    ends = wins.argmin(), wins.argmax()
    return [int(calls[wins[i]] * cards[i][times[i] > wins[i]].sum()) for i in ends]


def ours(path: str) -> list[int | None]:
    outcome = bingo.solve(*bingo.read(path))
    return [win.winners[0].score for win in (outcome.first, outcome.last) if win]


def game_text(cards: int) -> str:
    random = np.random.default_rng(4)
    numbers = random.permuted(np.tile(np.arange(100), (cards, 1)), axis=1)[:, :25]
    layout = "\n" + "{:2} {:2} {:2} {:2} {:2}\n" * 5
    calls = ",".join(map(str, random.permutation(100)))
    return calls + "\n" + "".join(layout.format(*card) for card in numbers.tolist())


def python(*arguments: str) -> None:
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=100_000)
    parser.add_argument("--turns", type=int, default=7)
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder, "game.txt"))
        Path(path).write_text(game_text(options.cards))
        if ours(path) != ten_lines(path):
            raise SystemExit("the two disagree")
        script = f"import numpy as np\n{inspect.getsource(ten_lines)}\nprint(ten_lines({path!r}))"
        contenders = {
            "gridfold, in Python": partial(ours, path),
            "NumPy, in Python": partial(ten_lines, path),
            "gridfold, whole process": partial(python, "-m", "gridfold", "bingo", "solve", path),
            "NumPy, whole process": partial(python, "-c", script),
        }
        timed = {name: stopwatch(work) for name, work in contenders.items()}
        timings = take_turns(timed, options.turns)
    print(f"{machine()}; {options.cards:,} cards of 5×5\n")
    print_table(
        ["version", "milliseconds", "spread"],
        ([name, f"{t.median * 1000:.0f}", f"{t.spread:.0%}"] for name, t in timings.items()),
    )


if __name__ == "__main__":
    main()

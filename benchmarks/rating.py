"""`gridfold sudoku rate` against SukakuExplainer: how often they agree, and how fast they are.

BANK is a folder of the Sudoku Exchange puzzle bank, with one file for each rating. The same number
of puzzles is drawn from each file, so that rare techniques weigh as much as common ones. The bank
starts at 2.5, so easier puzzles are generated. Both programs run as commands on one thread,
start-up included.
"""

import argparse
import json
import random
import shlex
import subprocess
import sys
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import machine, print_table, stopwatch, take_turns
from gridfold import sudoku

EASY = "1.2-2.3"
RANGES = {"low": (0.0, 6.1), "high": (6.2, 9.0)}
HEADER = [
    "ratings",
    "puzzles",
    "equal",
    "within 0.3",
    "equal to the bank",
    "within 0.3 of the bank",
    "gridfold, ms",
    "SukakuExplainer, ms",
    "ratio",
]


def sample(bank: Path, lowest: float, highest: float, each: int, seed: int) -> dict[str, float]:
    """Puzzles with the bank's ratings."""
    chance, puzzles = random.Random(seed), {}
    for path in sorted(bank.glob("?.?.txt")):
        if lowest <= float(path.stem) <= highest:
            lines = path.read_text().splitlines()
            for line in chance.sample(lines, min(each, len(lines))):
                _, puzzle, rating = line.split()
                puzzles[puzzle] = float(rating)
    return puzzles


def agreement(ours: list[float | None], theirs: list[float]) -> list[str]:
    """The shares that are equal, and within 0.3. A puzzle that we did not rate is neither."""
    gaps = [round(abs(a - b), 1) for a, b in zip(ours, theirs, strict=True) if a is not None]
    return [f"{sum(gap <= limit for gap in gaps) / len(theirs):.1%}" for limit in (0, 0.3)]


def measure(puzzles: Mapping[str, float | None], explainer: list[str], turns: int) -> list[str]:
    with TemporaryDirectory() as folder:
        source, our_file, their_file = (Path(folder, name) for name in ("in", "ours", "theirs"))
        source.write_text("\n".join(puzzles) + "\n")
        rate = [sys.executable, "-m", "gridfold", "sudoku", "rate", "--json", "--jobs=1"]
        serate = [*explainer, "--threads=1", "--format=%r"]
        commands = {
            "ours": [*rate, source, "-o", our_file],
            "theirs": [*serate, f"--input={source}", f"--output={their_file}"],
        }
        runs = {name: partial(subprocess.run, line, check=True) for name, line in commands.items()}
        times = take_turns({name: stopwatch(run) for name, run in runs.items()}, turns)
        ours = [json.loads(line)["rating"] for line in our_file.read_text().splitlines()]
        theirs = [float(line) for line in their_file.read_text().split()]
    banks = [rating for rating in puzzles.values() if rating]
    return [
        *agreement(ours, theirs),
        *(agreement(ours, banks) if banks else ["", ""]),
        *(f"{t.median / len(puzzles) * 1000:.1f} (spread {t.spread:.0%})" for t in times.values()),
        f"{times['theirs'].median / times['ours'].median:.1f}×",
    ]


def rows(options: argparse.Namespace) -> Iterator[list[object]]:
    if easy := list(map(str, sudoku.generate(options.easy, seed=options.seed, rating=EASY))):
        yield [EASY, len(easy), *measure(dict.fromkeys(easy), options.explainer, options.turns)]
    for name, (lowest, highest) in RANGES.items():
        if puzzles := sample(options.bank, lowest, highest, getattr(options, name), options.seed):
            span = f"{min(puzzles.values())} to {max(puzzles.values())}"
            yield [span, len(puzzles), *measure(puzzles, options.explainer, options.turns)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bank", type=Path, metavar="BANK")
    parser.add_argument("explainer", type=shlex.split, help="the command that runs its serate")
    parser.add_argument("--easy", type=int, default=5000, help="puzzles rated up to 2.3")
    parser.add_argument("--low", type=int, default=40, help="puzzles of each rating below 6.2")
    parser.add_argument("--high", type=int, default=10, help="puzzles of each from 6.2 to 9.0")
    parser.add_argument("--turns", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print(machine())
    print_table(HEADER, rows(options))


if __name__ == "__main__":
    main()

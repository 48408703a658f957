"""How fast classic 9x9 puzzles are solved, beside any peers. Every answer is checked."""

import argparse
import tempfile
from pathlib import Path

import numpy as np

from benchmarks import batches, commands
from benchmarks.peers import PROTOCOL, Peer
from benchmarks.puzzles import Grids, dig, grow, load, loosen
from benchmarks.timing import machine, stopwatch
from gridfold import sudoku
from gridfold.sudoku.search.classic import instruction_set

PARTS = {
    "unique": "Puzzles a second, uniqueness proved",
    "first": "Puzzles a second, first solution",
    "small": "Smaller batches, against the fastest peer",
    "count": "Counting, in solutions a second",
    "threads": "Two threads, in puzzles a second",
    "file": "File to file from the shell, in puzzles a second",
    "call": "One call at a time, easy puzzles",
    "start": "One puzzle from the shell, whole process",
}
SECONDS_A_BATCH = 0.1


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, epilog=PROTOCOL)
    parser.add_argument("--sets", type=Path, help="a folder of puzzle files, one puzzle a line")
    parser.add_argument("--peer", type=Peer.parse, action="append", metavar="NAME=COMMAND")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--turns", type=int, default=5)
    parser.add_argument("--file-puzzles", type=int, default=5_000_000, metavar="N")
    parser.add_argument("--chart", type=Path, metavar="FILE.svg", help="draw the first table")
    return parser.parse_args()


def puzzle_sets(folder: Path | None, rng: np.random.Generator) -> dict[str, Grids]:
    sets = {"easy": dig(20_000, 34, rng)}
    if folder:
        files = {path.name: load(path) for path in sorted(folder.iterdir()) if path.is_file()}
        return sets | {name: grids for name, grids in files.items() if len(grids)}
    minimal = dig(5_000, 0, rng)
    return sets | {"minimal": minimal, "several solutions": loosen(minimal, rng)}


def large_batch(grids: Grids, rng: np.random.Generator, seconds: float = SECONDS_A_BATCH) -> Grids:
    """From 10,000 to 400,000 puzzles: enough to keep gridfold busy for a measurable time."""
    sample = grow(grids, 2_000, rng)
    seconds_each = stopwatch(lambda: sudoku.solve_many(sample, jobs=1))() / len(sample)
    return grow(grids, int(np.clip(round(seconds / seconds_each, -4), 1e4, 4e5)), rng)


def main() -> None:
    options, rng = arguments(), np.random.default_rng(2026)
    sets = {name: large_batch(grids, rng) for name, grids in puzzle_sets(options.sets, rng).items()}
    easy, hardest = sets["easy"], min(reversed(sets), key=lambda name: len(sets[name]))
    print(
        f"{machine()}, {instruction_set()}. Medians of {options.turns} turns; ± is half the range."
    )
    with tempfile.TemporaryDirectory() as folder:
        race = batches.Race(options.peer or [], options.turns, Path(folder))
        parts = {
            "unique": lambda: (
                batches.throughput(race, sets, 2, options.chart),
                batches.copying(race, easy),
            ),
            "first": lambda: batches.throughput(race, sets, 1),
            "small": lambda: batches.small_batches(race, sets),
            "count": lambda: batches.counting(race, np.random.default_rng(1)),
            "threads": lambda: batches.two_threads(
                race, hardest, large_batch(sets[hardest], rng, 1)
            ),
            "file": lambda: commands.file_to_file(
                race, np.resize(easy, (options.file_puzzles, 81))
            ),
            "call": lambda: commands.one_call_at_a_time(race, easy[:10_000]),
            "start": lambda: commands.start_up(race, easy[:1]),
        }
        for part in options.only:
            print(f"\n### {PARTS[part]}\n")
            parts[part]()


if __name__ == "__main__":
    main()

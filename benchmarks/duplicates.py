"""`canonical` and `dedupe` from file to file, on a set of distinct puzzles grown by disguises.

python -m benchmarks.duplicates PUZZLES [--count N]
"""

import argparse
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.puzzles import as_text, grow, load
from benchmarks.timing import machine, print_table, stopwatch, take_turns


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path, help="a set in which no two are equivalent")
    parser.add_argument("--count", type=int, default=1_000_000)
    parser.add_argument("--turns", type=int, default=3)
    options = parser.parse_args()
    originals = load(options.puzzles)
    distinct = min(len(originals), options.count)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        grown = grow(originals, options.count, np.random.default_rng(0))
        (folder / "grown.txt").write_bytes(as_text(grown))

        def run(command: str) -> None:
            arguments = f"-m gridfold sudoku {command} grown.txt -o {command}.txt".split()
            subprocess.run([sys.executable, *arguments], cwd=folder, check=True)

        commands = {each: stopwatch(partial(run, each)) for each in ("canonical", "dedupe")}
        timings = take_turns(commands, options.turns)
        assert len(set((folder / "canonical.txt").read_bytes().split())) == distinct
        assert len((folder / "dedupe.txt").read_bytes().split()) == distinct
    print(f"{machine()}; {options.count:,} puzzles, {distinct:,} distinct\n")
    rows = ((command, f"{t.median:.1f}", f"{t.spread:.0%}") for command, t in timings.items())
    print_table(["command", "seconds", "spread"], rows)


if __name__ == "__main__":
    main()

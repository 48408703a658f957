"""Public f-puzzles links with known solutions: how many are solved right, and why any is refused.

    python -m benchmarks.links SudokuSolver/SudokuTests/Puzzles.cs

The file is any text in which a quoted link is followed by its quoted solution.
"""

import argparse
import re
import time
import warnings
from collections import Counter
from pathlib import Path

from benchmarks.timing import machine, print_table
from gridfold import sudoku
from gridfold.errors import InputError, InputWarning
from gridfold.sudoku.formats.variants import read_link, write_link

PAIR = re.compile(r'"(N4Ig[^"]+)",\s*@?"([0-9]+)"')


def verdict(link: str, solution: str, timeout: float) -> str:
    try:
        puzzle = read_link(link)
    except InputError as error:
        return f"refused: {error}"
    for each in puzzle, read_link(write_link(puzzle)):
        result = sudoku.solve(each, timeout=timeout)
        if result.solution is None or result.status != "unique":
            return f"WRONG ({result.status}): {puzzle.title}"
        digits = result.solution.givens
        if solution not in ("".join(f"{digit:0{width}}" for digit in digits) for width in (1, 2)):
            return f"WRONG (another solution): {puzzle.title}"
    return "right and unique, also after writing it as a link again"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--timeout", type=float, default=20)
    arguments = parser.parse_args()
    warnings.simplefilter("ignore", InputWarning)
    known = dict(PAIR.findall(arguments.file.read_text(encoding="utf-8")))
    start = time.process_time()
    verdicts = Counter(verdict(*pair, arguments.timeout) for pair in known.items())
    print(f"{machine()}; {len(known)} links in {time.process_time() - start:.1f} s\n")
    print_table(["verdict", "links"], verdicts.most_common())


if __name__ == "__main__":
    main()

"""`gridfold sudoku solve`."""

from typing import Annotated

import typer

from gridfold.cli.options import Jobs, Json, Output, Scheduler
from gridfold.cli.sudoku._batch import run
from gridfold.cli.sudoku._drawn import drawn
from gridfold.cli.sudoku._options import Column, Csv, KeepGoing, RuleNames, Sources, Timeout
from gridfold.sudoku.formats.reading import parse
from gridfold.sudoku.puzzle import Puzzle
from gridfold.sudoku.streams.solving import Solving
from gridfold.sudoku.streams.task import Record

_VERDICTS = {
    "unique": "The only solution.",
    "solved": "A solution; there may be others.",
    "multiple": "One of several solutions. `gridfold sudoku diagnose` shows where they differ.",
    "none": "No solution. `gridfold sudoku diagnose` shows which clues conflict.",
    "unknown": "Time ran out.",
}


class _DrawnSolving(Solving):
    def shown(self, puzzle: Puzzle, record: Record) -> str:
        filled = parse(record["solution"]).givens if record["solution"] else puzzle.givens
        return f"{drawn(puzzle, filled)}\n{_VERDICTS[record['status']]}"


def command(
    sources: Sources = None,
    first: Annotated[
        bool, typer.Option("--first", help="Stop at a solution; do not prove it the only one.")
    ] = False,
    rules: RuleNames = None,
    timeout: Timeout = None,
    column: Column = None,
    keep_going: KeepGoing = False,
    as_json: Json = False,
    as_csv: Csv = False,
    path: Output = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Solve puzzles, and tell one solution from several and from none.

    A pipe gets a line for each puzzle: its solution, a solution and `multiple`, or `none`.
    A file named .csv, .tsv, .jsonl, .parquet or .npy gets that format; .gz compresses it.

    \b
    Example:
      gridfold sudoku solve puzzles.csv -o solved.csv
    """
    run(
        _DrawnSolving(first=first, timeout=timeout),
        sources,
        path=path,
        as_json=as_json,
        as_csv=as_csv,
        rules=rules,
        column=column,
        keep_going=keep_going,
        jobs=jobs,
        scheduler=scheduler,
    )

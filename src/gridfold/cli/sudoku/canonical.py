"""`gridfold sudoku canonical`."""

from gridfold.cli.options import Jobs, Json, Output, Scheduler
from gridfold.cli.sudoku._batch import run
from gridfold.cli.sudoku._options import Column, Csv, KeepGoing, Sources
from gridfold.sudoku.streams.equivalents import Canonical


def command(
    sources: Sources = None,
    column: Column = None,
    keep_going: KeepGoing = False,
    as_json: Json = False,
    as_csv: Csv = False,
    path: Output = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Give each classic puzzle's least equivalent form.

    Two puzzles have the same form just when one is the other with its digits, rows, columns,
    bands or stacks swapped, or transposed.

    \b
    Example:
      gridfold sudoku canonical puzzles.csv -o forms.csv
    """
    run(
        Canonical(),
        sources,
        path=path,
        as_json=as_json,
        as_csv=as_csv,
        column=column,
        keep_going=keep_going,
        jobs=jobs,
        scheduler=scheduler,
    )

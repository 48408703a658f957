"""`gridfold sudoku check`."""

from typing import Annotated

import typer

from gridfold.cli.options import Jobs, Json, Output, Scheduler
from gridfold.cli.sudoku._batch import run
from gridfold.cli.sudoku._options import Column, Csv, KeepGoing, RuleNames, Sources, Timeout
from gridfold.sudoku.streams.solving import Checking


def command(
    sources: Sources = None,
    rules: RuleNames = None,
    timeout: Timeout = None,
    column: Column = None,
    solution_column: Annotated[
        str | None,
        typer.Option("--solution-column", metavar="NAME", help="The column of stated solutions."),
    ] = None,
    keep_going: KeepGoing = False,
    as_json: Json = False,
    as_csv: Csv = False,
    path: Output = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Find the rows of a data set with a wrong stated solution, several solutions or none.

    Plain output lists only those rows, and the exit status is 1 if there are any. JSON, CSV
    and Parquet have every row, with a status of ok, wrong, multiple or none, or unique where
    no solution is stated.

    \b
    Example:
      gridfold sudoku check sudoku.csv
    """
    run(
        Checking(timeout=timeout),
        sources,
        path=path,
        as_json=as_json,
        as_csv=as_csv,
        rules=rules,
        column=column,
        solution_column=solution_column,
        keep_going=keep_going,
        jobs=jobs,
        scheduler=scheduler,
        failures=("wrong", "multiple", "none", "unknown"),
    )

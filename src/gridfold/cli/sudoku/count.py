"""`gridfold sudoku count`."""

from typing import Annotated

import typer

from gridfold.cli.options import Jobs, Json, Output, Scheduler
from gridfold.cli.sudoku._batch import run
from gridfold.cli.sudoku._options import Column, Csv, KeepGoing, RuleNames, Sources, Timeout
from gridfold.sudoku.streams.solving import Counting


def command(
    sources: Sources = None,
    limit: Annotated[
        int | None, typer.Option("--limit", min=1, metavar="N", help="Stop counting at this many.")
    ] = None,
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
    """Count each puzzle's solutions.

    A count that the limit or the timeout cut short ends in +. A grid with few givens has more
    solutions than can ever be counted, so give it one of the two.

    \b
    Example:
      gridfold sudoku count ................ --rules diagonals
    """
    run(
        Counting(limit=limit, timeout=timeout),
        sources,
        path=path,
        as_json=as_json,
        as_csv=as_csv,
        rules=rules,
        column=column,
        keep_going=keep_going,
        jobs=jobs,
        scheduler=scheduler,
        alone=lambda cluster: Counting(limit=limit, timeout=timeout, jobs=jobs, executor=cluster),
    )

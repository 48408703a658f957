"""`gridfold sudoku dedupe`."""

from typing import Annotated

import typer

from gridfold.cli.options import Jobs, Json, Output, Scheduler
from gridfold.cli.sudoku._batch import run
from gridfold.cli.sudoku._options import Column, Csv, KeepGoing, Sources, opened
from gridfold.errors import InputError
from gridfold.sudoku.equivalence import Sieve
from gridfold.sudoku.streams.equivalents import Deduping, least_forms_in


def command(
    sources: Sources = None,
    against: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="Also drop what this has in any form. May be repeated."),
    ] = None,
    column: Column = None,
    against_column: Annotated[
        str | None, typer.Option(metavar="NAME", help="--column, for the --against files.")
    ] = None,
    keep_going: KeepGoing = False,
    as_json: Json = False,
    as_csv: Csv = False,
    path: Output = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Drop classic puzzles that are earlier ones in disguise.

    The first of each kind stays, as it was. With --csv, or a file named .csv, .tsv or .parquet,
    so do the other columns of its row.

    \b
    Example:
      gridfold sudoku dedupe test.csv --against train.csv -o clean.csv
    """
    if against and "-" in against and "-" in (sources or ["-"]):
        raise InputError("standard input cannot be both the source and --against")
    sieve = Sieve()
    for source in opened(against) if against else ():
        for form in least_forms_in(source, against_column or column):
            sieve.admits(form)
    run(
        Deduping(),
        sources,
        path=path,
        as_json=as_json,
        as_csv=as_csv,
        column=column,
        keep_going=keep_going,
        jobs=jobs,
        scheduler=scheduler,
        sieve=sieve.admits,
    )

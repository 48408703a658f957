"""`gridfold sudoku convert`."""

from typing import Annotated

import typer

from gridfold.cli.options import Json, Output
from gridfold.cli.sudoku._batch import run, suffix_of
from gridfold.cli.sudoku._options import Column, KeepGoing, RuleNames, Sources
from gridfold.errors import InputError
from gridfold.sudoku.formats.writing import WRITERS
from gridfold.sudoku.streams.converting import TABLES, Converting

_NAMES = [*WRITERS, *TABLES]
_BY_SUFFIX = {name: name for name in _NAMES} | {"xml": "opensudoku"}


def command(
    sources: Sources = None,
    to: Annotated[
        str | None, typer.Option("--to", metavar="FORMAT", help=f"One of {', '.join(_NAMES)}.")
    ] = None,
    rules: RuleNames = None,
    column: Column = None,
    keep_going: KeepGoing = False,
    as_json: Json = False,
    path: Output = None,
) -> None:
    """Write puzzles in another format.

    Without --to, the name of the output file decides, and otherwise each puzzle gets one line.
    A format that cannot hold a puzzle's rules is refused.

    \b
    Example:
      gridfold sudoku convert puzzle.sdk --to grid
    """
    name = to.lower().lstrip(".") if to else _BY_SUFFIX.get(suffix_of(path), "line")
    if name not in _NAMES:
        raise InputError(f"no format is named {to!r:.40}; the names are {', '.join(_NAMES)}")
    run(
        Converting(name),
        sources,
        path=path,
        as_json=as_json or (not to and suffix_of(path) in ("jsonl", "ndjson")),
        table=name if name in TABLES else "",
        rules=rules,
        column=column,
        keep_going=keep_going,
        jobs=1,
    )

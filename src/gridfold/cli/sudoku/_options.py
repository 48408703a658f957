"""What the sudoku commands share: their options, and where their puzzles come from."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Annotated

import typer

from gridfold.cli.output import say
from gridfold.errors import InputError
from gridfold.sudoku.formats.reading import puzzles_from
from gridfold.sudoku.formats.sources import Source
from gridfold.sudoku.puzzle import Puzzle
from gridfold.sudoku.streams.chunks import with_rules

Sources = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[SOURCE]...",
        help="A file, a puzzle or a link; - or nothing for standard input.",
        show_default=False,
    ),
]
RuleNames = Annotated[
    str | None,
    typer.Option("--rules", metavar="A,B", help="Add rules, such as diagonals,anti-knight."),
]
Timeout = Annotated[
    float | None,
    typer.Option("--timeout", min=0, metavar="SECONDS", help="Give up on a puzzle after this."),
]
Column = Annotated[
    str | None,
    typer.Option("--column", metavar="NAME", help="The column of a data set that holds puzzles."),
]
Csv = Annotated[bool, typer.Option("--csv", help="Print CSV, keeping a data set's columns.")]
KeepGoing = Annotated[
    bool, typer.Option("--keep-going", help="Report a bad line, give it a row, and carry on.")
]


def opened(sources: Sequence[str] | None) -> Iterator[Source]:
    """Each source in turn. One that names no file is a puzzle, unless it looks like a name."""
    for source in sources or ["-"]:
        if source == "-" and os.isatty(0):
            say("Type or paste puzzles, then end the input with Ctrl-D.")
        if source == "-" or os.path.exists(source) or _is_a_file_name(source):
            with Source.open(source) as file:
                yield file
        else:
            yield Source.of_text(source)


def puzzles_of(sources: Sequence[str] | None, rules: str | None = None) -> Iterator[Puzzle]:
    """The puzzles of every source, lazily and in order, with the named rules added."""
    for source in opened(sources):
        for puzzle in puzzles_from(source):
            yield with_rules(puzzle, rules)


def one_puzzle(sources: Sequence[str] | None, rules: str | None = None) -> Puzzle:
    """The puzzle of a command that takes only one."""
    puzzle, *more = islice(puzzles_of(sources, rules), 2)
    if more:
        raise InputError("this takes one puzzle, and there are several")
    return puzzle


def _is_a_file_name(text: str) -> bool:
    letters = sum(symbol.isalpha() and symbol not in "xX" for symbol in text)
    if len(text) > 255 or "\n" in text or 8 * letters < len(text):
        return False
    return not re.search(r"://|^www\.|\.(com|app)/|N4Ig|gridfold \d|^[\[{<]|^[\d._*x-]{16}", text)

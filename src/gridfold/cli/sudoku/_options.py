"""What the sudoku commands share: where puzzles come from, and how a terminal shows them."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Annotated

import typer

from gridfold.cli.sudoku._drawn import drawn
from gridfold.errors import InputError
from gridfold.sudoku.formats import parse, read
from gridfold.sudoku.puzzle import Puzzle

__all__ = ["RuleNames", "Sources", "Timeout", "drawn", "one_puzzle", "puzzles_of"]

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


def puzzles_of(sources: Sequence[str] | None, rules: str | None = None) -> Iterator[Puzzle]:
    """The puzzles of every source, lazily and in order, with the named rules added."""
    for source in sources or ["-"]:
        for puzzle in read(source) if source == "-" or os.path.exists(source) else [parse(source)]:
            if rules:
                from gridfold.sudoku.rules.named import with_named

                puzzle = replace(puzzle, rules=with_named(puzzle.rules, rules))
            yield puzzle


def one_puzzle(sources: Sequence[str] | None, rules: str | None = None) -> Puzzle:
    """The puzzle of a command that takes only one."""
    puzzle, *more = islice(puzzles_of(sources, rules), 2)
    if more:
        raise InputError("this takes one puzzle, and there are several")
    return puzzle

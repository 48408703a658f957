"""`gridfold sudoku rate`."""

from __future__ import annotations

from contextlib import ExitStack, closing
from itertools import tee
from typing import TYPE_CHECKING

import typer

from gridfold import batch
from gridfold.cli import options, output
from gridfold.cli.sudoku._options import RuleNames, Sources, puzzles_of

if TYPE_CHECKING:
    from gridfold.sudoku.puzzle import Puzzle
    from gridfold.sudoku.rating import Rating

_UNRATED = {
    "stuck": "extreme: harder than every technique of the ladder",
    "multiple": "not rated: it has several solutions",
    "none": "not rated: it has no solution",
}


def command(
    sources: Sources = None,
    rules: RuleNames = None,
    as_json: options.Json = False,
    path: options.Output = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Rate puzzles on the Sudoku Explainer scale, with a level and the hardest technique.

    The levels are easy (to 1.5), medium (to 2.9), hard (to 4.9), expert (to 7.4) and extreme.
    Other sizes and variants get a level but no number.

    \b
    Example:
      gridfold sudoku rate puzzles.txt --json -o ratings.jsonl
    """
    from gridfold.sudoku.rating import rate_many
    from gridfold.sudoku.search.clashes import clashes

    for_person = output.is_terminal(path)
    line = _json_line if as_json else _in_words if for_person else _plain_line
    puzzles, ahead = tee(puzzles_of(sources, rules))
    unsolvable = False
    with ExitStack() as stack:
        cluster = stack.enter_context(batch.workers(scheduler=scheduler)) if scheduler else None
        stream = stack.enter_context(output.destination(path))
        advance = stack.enter_context(output.progress("Rating", show=not for_person))
        ratings = stack.enter_context(closing(rate_many(ahead, jobs, executor=cluster)))
        for number, (rating, puzzle) in enumerate(zip(ratings, puzzles, strict=True), 1):
            stream.write(line(puzzle, rating))
            if path is None:
                stream.flush()
            if rating.status == "none":
                unsolvable = True
                for clash in clashes(puzzle):
                    output.say(f"puzzle {number}: {clash}")
            advance(1)
    if unsolvable:
        raise typer.Exit(output.NO_ANSWER)


def _json_line(puzzle: Puzzle, rating: Rating) -> bytes:
    return output.json_line({"puzzle": str(puzzle), **vars(rating)})


def _plain_line(puzzle: Puzzle, rating: Rating) -> bytes:
    """Four fields, whatever the status, so that `sort` and `awk` can count on them."""
    number = "-" if rating.rating is None else rating.rating
    last = (rating.hardest or "-") if rating.status == "rated" else rating.status
    return f"{puzzle} {number} {rating.level or '-'} {last}\n".encode()


def _in_words(puzzle: Puzzle, rating: Rating) -> bytes:
    verdict = _UNRATED.get(rating.status, f"{rating.level}")
    if rating.rating is not None:
        verdict += f", {rating.rating}"
    if rating.hardest:
        verdict += f"; hardest step: {rating.hardest}"
    return f"{puzzle}\n  {verdict}\n".encode()

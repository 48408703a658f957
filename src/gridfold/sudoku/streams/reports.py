"""Writing answers out, and what is said of them: remarks as they come, a summary at the end."""

import operator
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from gridfold.algebra.fold import Fold
from gridfold.errors import InputError
from gridfold.sudoku.formats.entries import CELLS, Block, Piece, grids_at
from gridfold.sudoku.streams.chunks import Chunk
from gridfold.sudoku.streams.running import Answer, Coded
from gridfold.sudoku.streams.sinks import Sink
from gridfold.sudoku.streams.task import BAD, OTHER, Record, Task

DROPPED = "dropped"
_WORDS = {"multiple": "several", "unknown": "out of time", BAD: "unreadable"}
_ORDER = ["unique", "solved", "ok", "wrong", "multiple", "none", "unknown"]


class Report(NamedTuple):
    """What became of a chunk: its outcomes, what to tell a person, and its size in bytes."""

    outcomes: Counter[str]
    remarks: list[str]
    read: int


_outcomes: Fold[Counter[str], Counter[str]] = Fold(Counter, operator.iadd, operator.iadd)
SUMMARY = (_outcomes & Fold.total(Counter.total)).premap(operator.attrgetter("outcomes"))


def written(
    answered: Iterable[tuple[Chunk, list[Answer]]],
    sink: Sink,
    *,
    keep_going: bool = False,
    sieve: Callable[[bytes], bool] | None = None,
) -> Iterator[Report]:
    """Write each chunk's answers, and report on it. A `sieve` picks, by key, which to write."""
    task = sink.task
    stock = task.stock()
    for chunk, answers in answered:
        report = Report(Counter(), [], chunk.read)
        sink.source = chunk.source
        pairs = zip(chunk.pieces, answers, strict=True)
        for piece, answer in _sifted(pairs, task, sieve, report) if sieve else pairs:
            if isinstance(answer, InputError):
                answer = answer.at(chunk.source, piece.line if chunk.source else None)
                if not keep_going:
                    raise answer
                report.outcomes[BAD] += 1
                report.remarks.append(f"error: {answer}")
                if sieve:  # its rows are not aligned anyway, and should all be puzzles
                    continue
            else:
                _note(report, task, stock, chunk.source, piece, answer)
            sink.write(piece, answer)
        sink.stream.flush()
        yield report
    sink.finish()


def in_words(outcomes: Counter[str], puzzles: int, seconds: float) -> str:
    """The closing summary.

    >>> in_words(Counter(none=1, unique=2999), 3000, 0.5)
    '3,000 puzzles: 2,999 unique, 1 none; 0.50 s, 6,000 a second'
    """
    names = sorted(outcomes, key=[*_ORDER, *sorted(outcomes)].index)
    counts = ", ".join(f"{outcomes[name]:,} {_WORDS.get(name, name)}" for name in names)
    if puzzles == 1:
        return f"1 puzzle: {counts}"
    return f"{puzzles:,} puzzles: {counts}; {seconds:.2f} s, {puzzles / seconds:,.0f} a second"


def _sifted(
    pairs: Iterable[tuple[Piece, Answer]],
    task: Task,
    sieve: Callable[[bytes], bool],
    report: Report,
) -> Iterator[tuple[Piece, Answer]]:
    for piece, answer in pairs:
        if isinstance(piece, Block) and isinstance(answer, Coded):
            assert not answer.others, "a task that is sifted has a stock answer for every puzzle"
            keys = bytes(answer.solutions)
            kept = [
                at // CELLS for at in range(0, len(keys), CELLS) if sieve(keys[at : at + CELLS])
            ]
            report.outcomes[DROPPED] += len(answer.codes) - len(kept)
            if kept:
                codes = bytes(answer.codes[index] for index in kept)
                yield piece.only(kept), Coded(codes, grids_at(keys, kept), {})
        elif isinstance(answer, dict) and not sieve(task.key(answer)):
            report.outcomes[DROPPED] += 1
        else:
            yield piece, answer


def _note(
    report: Report,
    task: Task,
    stock: Mapping[int, Record],
    source: str | None,
    piece: Piece,
    answer: Record | Coded,
) -> None:
    records = answer.others if isinstance(answer, Coded) else {0: answer}
    for index, record in records.items():
        report.outcomes[task.outcome(record)] += 1
        line = piece.line + index if source or piece.line + index > 1 else None
        report.remarks.extend(str(InputError(said, source, line)) for said in task.remarks(record))
    codes = answer.codes if isinstance(answer, Coded) else b""
    while codes:  # a pass for each code that occurs, which is far quicker than a step a puzzle
        rest = codes.translate(None, codes[:1])
        if codes[0] != OTHER:
            report.outcomes[task.outcome(stock[codes[0]])] += len(codes) - len(rest)
        codes = rest

"""Cutting sources into chunks that each take a worker a moment, however slow the task."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gridfold.errors import InputError
from gridfold.sudoku.formats.entries import Block, Entry, Piece, Pieces, Wanted, puzzles_in
from gridfold.sudoku.formats.sources import Source
from gridfold.sudoku.puzzle import Puzzle

_SECONDS_A_CHUNK = 0.2
_GROWTH = 8
_ENTRY_WEIGHT = 8  # in memory, against a puzzle in a block


class Chunk(NamedTuple):
    """Pieces of one source. `read` counts the bytes they took; `lull` that its writer paused."""

    source: str | None
    pieces: list[Piece]
    read: int
    lull: bool


class Pace:
    """How many puzzles the next chunk should hold, going by how long the last ones took."""

    def __init__(self, most: int) -> None:
        self.most = most
        self.puzzles = 1

    def note(self, puzzles: int, seconds: float) -> None:
        """Learn from a chunk that was answered."""
        fitting = int(puzzles * _SECONDS_A_CHUNK / max(seconds, 1e-6))
        self.puzzles = max(1, min(fitting, self.puzzles * _GROWTH, 4 * self.most))


def chunks_of(
    source: Source, wanted: Wanted, pace: Pace, *, rules: str | None, keep_going: bool
) -> Iterator[Chunk]:
    """A source in chunks. Without `keep_going`, a bad line is raised after the chunk before it."""
    pieces: list[Piece] = []
    puzzles = weight = position = 0

    def closed(*, lull: bool = False) -> Chunk:
        nonlocal pieces, puzzles, weight, position
        chunk = Chunk(source.name, pieces, source.position - position, lull)
        pieces, puzzles, weight, position = [], 0, 0, position + chunk.read
        return chunk

    try:
        for piece in _with_rules(source.pieces(wanted), rules):
            if isinstance(piece, Entry) and isinstance(piece.puzzle, InputError) and not keep_going:
                raise piece.puzzle
            while isinstance(piece, Block) and puzzles + puzzles_in(piece) > pace.puzzles:
                first, piece = piece.split(max(1, pace.puzzles - puzzles))
                pieces.append(first)
                yield closed()
            if count := puzzles_in(piece):
                pieces.append(piece)
            puzzles += count
            weight += _ENTRY_WEIGHT if isinstance(piece, Entry) else count
            if (lull := source.waiting) or puzzles >= pace.puzzles or weight >= pace.most:
                yield closed(lull=lull)
    except InputError:
        if pieces:
            yield closed()
        raise
    if pieces:
        yield closed()


def with_rules(puzzle: Puzzle, rules: str | None) -> Puzzle:
    """The puzzle with the rules named in `rules` added."""
    if not rules:
        return puzzle
    from gridfold.sudoku.rules.named import with_named

    return replace(puzzle, rules=with_named(puzzle.rules, rules))


def _with_rules(pieces: Pieces, rules: str | None) -> Pieces:
    for piece in pieces:
        if rules and isinstance(piece, Entry) and isinstance(piece.puzzle, Puzzle):
            piece = piece._replace(puzzle=with_rules(piece.puzzle, rules))
        yield piece

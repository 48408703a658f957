"""Telling when two classic puzzles are one puzzle in disguise.

Two are *equivalent* if one becomes the other by swapping digits, rows in a band, columns in a
stack, bands or stacks, or by transposing. Rotations and mirrors are made of these.
"""

from collections.abc import Iterable, Iterator

from gridfold.errors import InputError
from gridfold.sudoku import kernel
from gridfold.sudoku.cells import all_digits
from gridfold.sudoku.formats import PuzzleLike, parse
from gridfold.sudoku.puzzle import Puzzle, lowered

SIZES = (4, 6, 8, 9)


def canonical(puzzle: PuzzleLike) -> Puzzle:
    """The equivalent puzzle that comes first when read row by row, with blanks lowest.

    >>> str(canonical("4..............2"))
    '.......1.....2..'
    """
    return Puzzle(least_form(parse(puzzle)))


def dedupe(
    puzzles: Iterable[PuzzleLike], *, against: Iterable[PuzzleLike] = ()
) -> Iterator[Puzzle]:
    """The first of each set of equivalent puzzles, lazily; none that `against` has in any form.

    >>> [str(each) for each in dedupe([".13....4...1.24.", ".31.4...1....42.", "." * 16])]
    ['.13....4...1.24.', '................']
    """
    if isinstance(puzzles, str) or isinstance(against, str):
        raise TypeError("give a list of puzzles, or sudoku.read(path), not one string")
    sieve = Sieve()
    for each in against:
        sieve.admits(least_form(parse(each)))
    return (puzzle for puzzle in map(parse, puzzles) if sieve.admits(least_form(puzzle)))


def least_form(puzzle: Puzzle) -> bytes:
    """The givens of a puzzle's canonical form."""
    size = puzzle.size
    if size not in SIZES:
        raise InputError(f"equivalence is for sizes 4, 6, 8 and 9, not {size}")
    if not lowered(puzzle).is_classic:
        raise InputError("equivalence is for classic puzzles, and this one has other rules")
    if puzzle.marks and any(
        not given and mask != all_digits(size)
        for given, mask in zip(puzzle.givens, puzzle.marks, strict=True)
    ):
        raise InputError("equivalence is for givens alone, and this puzzle has pencil marks")
    return kernel.canonical.least_forms(puzzle.givens, size)


class Sieve:
    """Lets each least form through once. It keeps them whole, so it is never wrong."""

    def __init__(self) -> None:
        self._seen: set[bytes] = set()

    def admits(self, form: bytes) -> bool:
        """Whether this is the first time that it has been shown `form`."""
        before = len(self._seen)
        self._seen.add(bytes.fromhex(form.hex()[1::2] + "0" * (len(form) % 2)))  # two cells a byte
        return len(self._seen) > before

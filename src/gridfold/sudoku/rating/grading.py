"""Grading: solve with the first rung of the scale that helps, and note the hardest step."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal, overload

from gridfold.batch import checkpoint
from gridfold.sudoku.puzzle import Puzzle, lowered
from gridfold.sudoku.rating.levels import Level, level_of
from gridfold.sudoku.rating.scale import ladder_to
from gridfold.sudoku.techniques import Board, Deduction
from gridfold.sudoku.techniques.singles import full_house, hidden_single, run_of_hidden_singles

# One removal can make or spoil a uniqueness argument, so steps that are rated among those
# arguments are taken one at a time.
_ORDER_MATTERS = (4.5, 6.4)
# From this rating up, a full house is one more hidden single, and needs no search of its own.
_ANY_HIDDEN_SINGLE = 1.5


@dataclass(frozen=True)
class Rating:
    """How hard a puzzle is.

    `status` is `rated`; `stuck` past the ladder, where all that is known is the level `extreme`;
    or `multiple` or `none` for a puzzle that has not just one solution.
    `rating` is that of the hardest step, for classic 9x9 puzzles only, and `hardest` names its
    technique. `techniques` are all those that were used, in order of first use.
    """

    status: Literal["rated", "stuck", "multiple", "none"]
    rating: float | None = None
    level: Level | None = None
    hardest: str | None = None
    techniques: tuple[str, ...] = ()


@overload
def grade(puzzle: Puzzle) -> Rating: ...
@overload
def grade(puzzle: Puzzle, ceiling: float) -> Rating | None: ...
def grade(puzzle: Puzzle, ceiling: float = float("inf")) -> Rating | None:
    """What `rate` says of a puzzle that is known to have one solution.

    To sift many puzzles, give a `ceiling`: the answer is None as soon as a step would pass it.
    """
    classic = lowered(puzzle).is_classic
    ladder = ladder_to(ceiling, variant=not classic)
    opening = full_house | ladder
    board = Board.of(puzzle, unique=True)
    highest, hardest, used = 0.0, None, dict[str, None]()
    while not board.filled:
        checkpoint()
        steps = (opening if highest < _ANY_HIDDEN_SINGLE else ladder)(board)
        step = next(steps, None)
        if step is None and ceiling == float("inf"):
            return Rating("stuck", level="extreme", techniques=tuple(used))
        if step is None or step.rating > ceiling:
            return None
        if step.rating > highest:
            highest, hardest = step.rating, step.technique
        used[step.technique] = None
        board = board.apply(step, *_also_free(step, steps, highest))
    rating = highest if classic and puzzle.size == 9 else None
    return Rating("rated", rating, level_of(highest), hardest, tuple(used))


def _also_free(step: Deduction, others: Iterator[Deduction], paid: float) -> Iterable[Deduction]:
    """The rung's other deductions that can be taken at once without changing the rating."""
    if _ORDER_MATTERS[0] <= step.rating <= _ORDER_MATTERS[1]:
        return ()
    if step.technique == hidden_single.name:
        layout = step.board.layout
        houses = layout.houses if paid >= _ANY_HIDDEN_SINGLE else layout.boxes
        return [run_of_hidden_singles(step.board, houses)]
    return takewhile(lambda other: other.rating <= paid, others)

"""What a search answers."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from gridfold.sudoku.puzzle import Puzzle

Status = Literal["unique", "multiple", "none", "solved", "unknown"]


class Found(NamedTuple):
    """One search: solutions counted up to a limit, the first, and whether time ran out."""

    total: int
    first: bytes | None
    timed_out: bool = False

    def status(self, limit: int) -> Status:
        """What this proves, given the limit that the search had."""
        if self.total > 1:
            return "multiple"
        if self.total == 1 and limit == 1:
            return "solved"
        return "unknown" if self.timed_out else "unique" if self.total else "none"


@dataclass(frozen=True)
class Result:
    """The answer for one puzzle.

    `status` is `unique`, `multiple` or `none`; `solved` when uniqueness was not asked for;
    `unknown` when time ran out. `clashes` names givens that break a rule outright.
    """

    status: Status
    solution: Puzzle | None
    clashes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Count:
    """A number of solutions. It is not `exact` if the limit or the time cut it short."""

    count: int
    exact: bool

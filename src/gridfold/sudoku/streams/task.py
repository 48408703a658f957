"""`Task`: what a batch command does to each puzzle, and how it words the answer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from gridfold.sudoku.formats.entries import Block, Entry
from gridfold.sudoku.puzzle import Puzzle

# One puzzle's answer, as `--json` prints it. Keys that start with "_" are the task's own.
Record = dict[str, Any]

# In a stock answer these stand for what differs from puzzle to puzzle.
PUZZLE, SOLUTION, LINE = "<puzzle>", "<solution>", 918273645546372819
# The code of a puzzle in a block that no stock answer fits, and that `answer` must see.
OTHER = 255
BAD = "error"


class Task(ABC):
    """Subclasses define `columns`, `answer` and `line`. They are pickled to reach workers."""

    #: The keys of a record that a table gets as columns, with their types.
    columns: ClassVar[Mapping[str, type]]
    #: The key of the grid that an `.npy` file gets, if there is one.
    grid_key: ClassVar[str | None] = None
    #: Whether `answer` spends its time in Python, and so needs processes rather than threads.
    needs_processes: ClassVar[bool] = False
    #: Whether entries should come with the solutions that their source states.
    needs_stated: ClassVar[bool] = False
    #: Whether each line starts with the file and line that it is about.
    names_places: ClassVar[bool] = False

    @abstractmethod
    def answer(self, puzzle: Puzzle, entry: Entry) -> Record:
        """The work, done on a worker. An `InputError` counts as a bad line."""

    @abstractmethod
    def line(self, record: Record) -> str | None:
        """What a pipe gets; None for nothing."""

    def shown(self, puzzle: Puzzle, record: Record) -> str | None:
        """What a terminal gets."""
        return self.line(record)

    def outcome(self, record: Record) -> str:
        """The word under which the closing summary counts a record."""
        return str(record["status"])

    def remarks(self, record: Record) -> Sequence[str]:
        """What to say of a record on standard error."""
        return tuple(record.get("clashes", ()))

    def key(self, record: Record) -> bytes:
        """What a sieve judges a record by. In a block it is the grid that stands for `SOLUTION`."""
        raise NotImplementedError

    def frame(self) -> tuple[str, str]:
        """Text to go before the first line and after the last."""
        return "", ""

    def stock(self) -> Mapping[int, Record]:
        """The answers that `answer_block` gives by code. With none, it is never called."""
        return {}

    def answer_block(self, block: Block) -> tuple[bytes, bytes | bytearray]:
        """For each puzzle a code, of `stock` or `OTHER`, and 81 digits to stand for `SOLUTION`."""
        raise NotImplementedError

"""How `generate` words its puzzles, for the sinks that every batch command writes through."""

from gridfold.cli.sudoku._drawn import drawn
from gridfold.sudoku.formats import variants
from gridfold.sudoku.formats.entries import Entry
from gridfold.sudoku.generation.order import Made, Order
from gridfold.sudoku.puzzle import Puzzle, grid_line
from gridfold.sudoku.streams.sinks import Sink
from gridfold.sudoku.streams.task import Record, Task

_LABELS = {"rating": float, "level": str, "hardest": str}


class Describing(Task):
    """The record of a new puzzle. Its columns depend on the order."""

    grid_key = "puzzle"

    def __init__(self, order: Order) -> None:
        self._is_variant = not order.is_classic
        self.columns = {  # type: ignore[misc]
            **{"puzzle": str, "solution": str, "clues": int},
            **(_LABELS if order.difficulty else {}),
            **({"variant": str} if self._is_variant else {}),
        }

    def write(self, sink: Sink, made: Made) -> None:
        """Give one puzzle to a sink."""
        entry = Entry(0, made.puzzle, made.solution)
        labels = {name: getattr(made.rating, name) for name in _LABELS} if made.rating else {}
        sink.write(entry, self.answer(made.puzzle, entry) | labels)

    def answer(self, puzzle: Puzzle, entry: Entry) -> Record:
        assert isinstance(entry.stated, bytes)
        record = {"puzzle": str(puzzle), "solution": grid_line(entry.stated), "clues": puzzle.clues}
        return record | {"variant": variants.write_line(puzzle)} if self._is_variant else record

    def line(self, record: Record) -> str:
        puzzle: str = record.get("variant") or record["puzzle"]
        if "level" not in record:
            return puzzle
        # Only a classic 9x9 has a rating, and only its line ends plainly without a comment sign.
        return f"{puzzle} {record['rating'] or '#'} {record['level']} {record['hardest'] or '-'}"

    def shown(self, puzzle: Puzzle, record: Record) -> str:
        return f"{drawn(puzzle)}\n{self.line(record)}"

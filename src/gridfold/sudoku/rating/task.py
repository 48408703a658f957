"""What `sudoku rate` does to each puzzle of a stream."""

from typing import ClassVar

from gridfold.sudoku.formats.entries import Entry
from gridfold.sudoku.puzzle import Puzzle
from gridfold.sudoku.rating.puzzles import rate
from gridfold.sudoku.search.clashes import clashes
from gridfold.sudoku.streams.sinks import with_variant
from gridfold.sudoku.streams.task import Record, Task
from gridfold.sudoku.techniques.wording import title_of

_UNRATED = {
    "stuck": "extreme: it needs more than dynamic forcing chains",
    "multiple": "not rated: it has several solutions",
    "none": "not rated: it has no solution",
}


class Rate(Task):
    """A rating, a level and the hardest technique for each puzzle."""

    columns: ClassVar = {
        "puzzle": str,
        "status": str,
        "rating": float,
        "level": str,
        "hardest": str,
    }
    needs_processes = True

    def answer(self, puzzle: Puzzle, entry: Entry) -> Record:
        record = with_variant({"puzzle": str(puzzle), **vars(rate(puzzle))}, entry)
        if record["status"] == "none" and (found := clashes(puzzle)):
            record["clashes"] = found
        return record

    def line(self, record: Record) -> str:
        """The puzzle and three fields. A `#` for no rating lets any such line be read back."""
        puzzle = record.get("variant", record["puzzle"])
        rating = "#" if record["rating"] is None else record["rating"]
        word = record["hardest"] if record["status"] == "rated" else record["status"]
        return f"{puzzle} {rating} {record['level'] or '-'} {word or '-'}"

    def shown(self, puzzle: Puzzle, record: Record) -> str:
        verdict = _UNRATED.get(record["status"]) or str(record["level"])
        if record["rating"] is not None:
            verdict += f", {record['rating']}"
        if record["hardest"]:
            verdict += f"; hardest step: {title_of(record['hardest'])}"
        return f"{puzzle}\n  {verdict}"

    def outcome(self, record: Record) -> str:
        return str(record["level"] or record["status"])

"""The tasks of `solve`, `count` and `check`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from gridfold.errors import InputError
from gridfold.plurals import counted
from gridfold.sudoku import kernel
from gridfold.sudoku.cells import cell_name
from gridfold.sudoku.formats.entries import CELLS, Block, Entry
from gridfold.sudoku.puzzle import Puzzle
from gridfold.sudoku.search.clashes import clashes
from gridfold.sudoku.search.classic import solve_block
from gridfold.sudoku.search.one import solve
from gridfold.sudoku.streams.task import LINE, OTHER, PUZZLE, SOLUTION, Record, Task

if TYPE_CHECKING:
    from concurrent.futures import Executor

# A block has no clock. It takes a fraction of this, so a longer timeout does not need one.
_BLOCK_SECONDS = 1


class Solving(Task):
    """A solution for each puzzle, and unless `first` is set whether it is the only one."""

    columns: ClassVar = {"puzzle": str, "status": str, "solution": str}
    grid_key = "solution"

    def __init__(self, *, first: bool = False, timeout: float | None = None) -> None:
        self.first, self.timeout = first, timeout

    def answer(self, puzzle: Puzzle, entry: Entry) -> Record:
        result = solve(puzzle, first=self.first, timeout=self.timeout)
        solution = result.solution and str(result.solution)
        record = {"puzzle": str(puzzle), "status": result.status, "solution": solution}
        return _with_clashes(record, result.clashes)

    def line(self, record: Record) -> str:
        if record["status"] in ("unique", "solved"):
            return str(record["solution"])
        return " ".join(filter(None, [record["solution"], record["status"]]))

    def stock(self) -> Mapping[int, Record]:
        statuses = ["none", "solved"] if self.first else ["none", "unique", "multiple"]
        return {
            count: {"puzzle": PUZZLE, "status": status, "solution": SOLUTION if count else None}
            for count, status in enumerate(statuses)
            if _suits_blocks(self.timeout)
        }

    def answer_block(self, block: Block) -> tuple[bytes, bytearray]:
        return _solved(block, 1 if self.first else 2)


class Counting(Task):
    """How many solutions each puzzle has. `jobs` and `executor` share out one long count."""

    columns: ClassVar = {"puzzle": str, "count": int, "exact": bool}

    def __init__(
        self,
        *,
        limit: int | None = None,
        timeout: float | None = None,
        jobs: int | None = 1,
        executor: Executor | None = None,
    ) -> None:
        self.limit, self.timeout, self.jobs, self.executor = limit, timeout, jobs, executor

    def answer(self, puzzle: Puzzle, entry: Entry) -> Record:
        from gridfold.sudoku.search.counting import count

        found = count(
            puzzle, limit=self.limit, jobs=self.jobs, executor=self.executor, timeout=self.timeout
        )
        record = {"puzzle": str(puzzle), "count": found.count, "exact": found.exact}
        return _with_clashes(record, () if found.count else clashes(puzzle))

    def line(self, record: Record) -> str:
        return f"{record['count']}{'' if record['exact'] else '+'}"

    def shown(self, puzzle: Puzzle, record: Record) -> str:
        count = record["count"]
        words = counted(count, "solution")
        if record["exact"]:
            return words
        return f"at least {words} ({'the limit' if count == self.limit else 'time ran out'})"

    def outcome(self, record: Record) -> str:
        count = record["count"]
        if count > 1:
            return "multiple"
        if record["exact"]:
            return "unique" if count else "none"
        return "solved" if count == self.limit else "unknown"

    def stock(self) -> Mapping[int, Record]:
        return {
            count: {"puzzle": PUZZLE, "count": count, "exact": count != self.limit}
            for count in range(OTHER)
            if _suits_blocks(self.timeout)
        }

    def answer_block(self, block: Block) -> tuple[bytes, bytearray]:
        return _solved(block, min(self.limit or OTHER, OTHER))


class Checking(Task):
    """Whether each puzzle has one solution, and whether the stated one is it."""

    columns: ClassVar = {"line": int, "puzzle": str, "status": str, "problem": str}
    needs_stated = True
    names_places = True

    def __init__(self, *, timeout: float | None = None) -> None:
        self.timeout = timeout

    def answer(self, puzzle: Puzzle, entry: Entry) -> Record:
        result = solve(puzzle, timeout=self.timeout)
        status: str
        problem: str | None
        if result.solution is None or result.status == "unknown":
            status, problem = result.status, "; ".join([_PROBLEMS[result.status], *result.clashes])
        elif mistake := _mistake(puzzle, entry.stated, result.solution, result.status == "unique"):
            status, problem = "wrong", f"wrong solution: {mistake}"
        else:
            status = "ok" if result.status == "unique" and entry.stated else result.status
            problem = _PROBLEMS.get(status)
        return {"line": entry.line, "puzzle": str(puzzle), "status": status, "problem": problem}

    def line(self, record: Record) -> str | None:
        return record["problem"] and str(record["problem"])

    def stock(self) -> Mapping[int, Record]:
        return {
            code: {"line": LINE, "puzzle": PUZZLE, "status": status, "problem": None}
            for code, status in enumerate(["unique", "ok"])
            if _suits_blocks(self.timeout)
        }

    def answer_block(self, block: Block) -> tuple[bytes, bytearray]:
        solutions, counts = solve_block(block.grids, 2)
        code_by_count = bytes([OTHER, block.stated is not None, OTHER])
        codes = bytearray(counts.translate(bytes.maketrans(b"\0\1\2", code_by_count)))
        if block.stated and block.stated != solutions:
            for start in range(0, len(solutions), CELLS):
                if block.stated[start : start + CELLS] != solutions[start : start + CELLS]:
                    codes[start // CELLS] = OTHER
        return bytes(codes), solutions


_PROBLEMS = {"none": "no solution", "multiple": "several solutions", "unknown": "time ran out"}


def _suits_blocks(timeout: float | None) -> bool:
    return timeout is None or timeout >= _BLOCK_SECONDS


def _solved(block: Block, limit: int) -> tuple[bytes, bytearray]:
    """Counts as codes. Clashing givens get `OTHER`, since their cells must be named."""
    solutions, counts = solve_block(block.grids, limit)
    return kernel.text.mark_clashes(block.grids, counts), solutions


def _with_clashes(record: Record, found: tuple[str, ...]) -> Record:
    return record | {"clashes": found} if found else record


def _mistake(
    puzzle: Puzzle, stated: bytes | InputError | None, solution: Puzzle, unique: bool
) -> str | None:
    """What is wrong with a stated solution. Of several, any one is right."""
    if not isinstance(stated, bytes):
        return None if stated is None else stated.cause
    if len(stated) != len(puzzle.givens):
        return f"it has {len(stated)} cells, not {len(puzzle.givens)}"
    known = solution.givens if unique else puzzle.givens
    for cell, (digit, right) in enumerate(zip(stated, known, strict=True)):
        if not digit or (right and digit != right):
            instead = f", not {right}" if right else ""
            return f"{cell_name(cell, puzzle.size)} is {digit or 'blank'}{instead}"
    return None if unique else next(iter(clashes(Puzzle(stated, puzzle.rules))), None)

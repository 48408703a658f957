from collections.abc import Callable, Sequence

from typing_extensions import Buffer

# The count, the first solution, and whether the search gave up.
_Answer = tuple[int, bytes | None, bool]

def solve(
    givens: Buffer, solutions: Buffer, counts: Buffer, limit: int, keep_going: Callable[[], bool]
) -> list[int]:
    """Fill `solutions` (bytes) and `counts` (uint64); return the puzzles that it gave up on."""

def search_givens(givens: bytes, limit: int, keep_going: Callable[[], bool], /) -> _Answer: ...
def search_masks(
    masks: Sequence[int], limit: int, keep_going: Callable[[], bool], /
) -> _Answer: ...
def instruction_set() -> str: ...
def instruction_sets() -> list[str]: ...
def use(name: str, /) -> None: ...

from collections.abc import Iterator
from dataclasses import dataclass

from gridfold.sudoku.rules.base import Rules
from gridfold.sudoku.rules.places import neighbours
from gridfold.sudoku.rules.primitives import PairTable
from gridfold.sudoku.rules.tables import pair_table


@dataclass(frozen=True)
class NonConsecutive(Rules):
    """Neighbours are not consecutive."""

    def lower(self, size: int) -> Iterator[PairTable]:
        table = pair_table(lambda a, b: abs(a - b) != 1, size)
        for first, second in neighbours(size, (0, 1), (1, 0)):
            yield PairTable(first, second, table, "the non-consecutive rule")


non_consecutive: Rules = NonConsecutive()

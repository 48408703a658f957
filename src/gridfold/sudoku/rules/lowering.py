"""Rules as data: all that search, techniques and the generator know of them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache
from operator import ne
from typing import TypeVar

from gridfold.sudoku.rules.base import Rules
from gridfold.sudoku.rules.houses import classic
from gridfold.sudoku.rules.primitives import (
    AllDifferent,
    Automaton,
    CellMask,
    PairTable,
    Primitive,
    WeightedSum,
)
from gridfold.sudoku.rules.tables import pair_table

P = TypeVar("P", bound=Primitive)


@dataclass(frozen=True, eq=False)
class Lowered:
    """The primitives of some rules on a grid of one size, sorted by kind."""

    size: int
    masks: tuple[CellMask, ...]
    groups: tuple[AllDifferent, ...]
    pairs: tuple[PairTable, ...]
    sums: tuple[WeightedSum, ...]
    automata: tuple[Automaton, ...]

    @cached_property
    def is_classic(self) -> bool:
        """Whether this says just what rows, columns and the usual boxes say."""
        if self.masks or self.pairs or self.sums or self.automata:
            return False
        return self._cell_sets() == lower(classic, self.size)._cell_sets()

    @cached_property
    def treats_digits_alike(self) -> bool:
        """Whether all that this says is that some cells differ, so digits may be renamed."""
        differing = pair_table(ne, self.size)
        only_differ = all(pair.allowed == differing for pair in self.pairs)
        return only_differ and not (self.masks or self.sums or self.automata)

    def _cell_sets(self) -> set[frozenset[int]]:
        return {frozenset(group.cells) for group in self.groups}


@lru_cache(maxsize=128)
def lower(rules: Rules, size: int) -> Lowered:
    """Lower `rules` for a grid of `size` rows. Equal rules share one result."""
    primitives = list(rules.lower(size))

    def only(kind: type[P]) -> tuple[P, ...]:
        return tuple(primitive for primitive in primitives if isinstance(primitive, kind))

    return Lowered(
        size,
        only(CellMask),
        only(AllDifferent),
        only(PairTable),
        only(WeightedSum),
        only(Automaton),
    )

"""`Rules`: what makes a grid valid, as a sum of parts."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass

from gridfold.sudoku.rules.primitives import Primitive


class Rules(ABC):
    """One rule or a sum of them. A rule is a frozen dataclass with a `lower` method."""

    @abstractmethod
    def lower(self, size: int) -> Iterable[Primitive]:
        """What this asks of a grid of `size` rows, as data."""

    @property
    def parts(self) -> tuple[Rules, ...]:
        """The single rules that this is made of."""
        return (self,)

    def __and__(self, other: Rules) -> Rules:
        if not isinstance(other, Rules):
            return NotImplemented
        return all_of([self, other])


@dataclass(frozen=True)
class AllOf(Rules):
    """Rules that must all hold."""

    rules: tuple[Rules, ...]

    def lower(self, size: int) -> Iterable[Primitive]:
        return (primitive for rule in self.rules for primitive in rule.lower(size))

    @property
    def parts(self) -> tuple[Rules, ...]:
        return self.rules

    def __repr__(self) -> str:
        return " & ".join(map(repr, self.rules)) or "all_of([])"


def all_of(rules: Iterable[Rules]) -> Rules:
    """The sum of any number of rules; one that is given twice counts once."""
    return AllOf(tuple(dict.fromkeys(part for rule in rules for part in rule.parts)))

"""`Story`: what follows from one assumption, as links and in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gridfold.sudoku.cells import cell_name
from gridfold.sudoku.techniques.layout import Area
from gridfold.sudoku.techniques.reason import Candidate, Link
from gridfold.sudoku.techniques.wording import cells_named, listed


class Fact(NamedTuple):
    """A candidate `holds` or not, by the rule of `area` (None for its own cell's).

    `because` gives the places in the story of the facts that it rests on.
    """

    candidate: Candidate
    holds: bool
    area: Area | None
    because: Sequence[int]


@dataclass(frozen=True)
class Story:
    """Facts in the order in which they follow. The first is the assumption."""

    facts: Sequence[Fact]
    size: int

    @property
    def start(self) -> Candidate:
        """The candidate that is assumed to be true, or false."""
        return self.facts[0].candidate

    @property
    def end(self) -> Candidate:
        """The candidate of the last fact."""
        return self.facts[-1].candidate

    def links(self) -> list[Link]:
        """A link to each fact from each one that it rests on."""
        return [
            Link(self.facts[place].candidate, fact.candidate, strong=fact.holds)
            for fact in self.facts
            for place in fact.because
        ]

    def claim(self, place: int) -> str:
        """The fact at a place, without its reason."""
        (cell, digit), holds, _, _ = self.facts[place]
        return f"{cell_name(cell, self.size)} {'is' if holds else 'is not'} {digit}"

    def __str__(self) -> str:
        clauses = "; ".join(self._clauses())
        return (
            f"If {self.claim(0)}, then {clauses}."
            if clauses
            else f"It may be that {self.claim(0)}."
        )

    def _clauses(self) -> Iterator[str]:
        """A clause for each digit that is placed, and for each removal that leads no further."""
        premises = {place for fact in self.facts for place in fact.because}
        latest = 0
        for place, fact in enumerate(self.facts[1:], 1):
            if fact.holds:
                yield self._placing(fact, latest)
                latest = place
            elif place not in premises:
                yield self.claim(place) + self._sources([fact], latest)

    def _placing(self, fact: Fact, latest: int) -> str:
        cell, digit = cell_name(fact.candidate.cell, self.size), fact.candidate.digit
        removals = [self.facts[place] for place in fact.because if place]
        gone = [self.facts[place].candidate for place in fact.because]
        if fact.area is None:
            if not removals:
                return f"{cell} is {digit}"
            premise = f"{cell} is not {listed((other.digit for other in gone), 'or')}"
            outcome = f"it is {digit}"
        else:
            outcome = f"{fact.area.label} has its {digit} in {cell}"
            if not removals:
                return outcome
            cells = cells_named((other.cell for other in gone), self.size)
            premise = f"{cells} {'is' if len(gone) == 1 else 'are'} not {digit}"
        return f"{premise}{self._sources(removals, latest)}, so {outcome}"

    def _sources(self, removals: Sequence[Fact], latest: int) -> str:
        """Why candidates are gone, unless it is plain: the latest digit, in a house or its cell."""
        places = sorted({removal.because[0] for removal in removals})
        causes = [] if places == [latest] else [self.claim(place) for place in places]
        rules = {r.area.label: None for r in removals if r.area and len(r.area.cells) < self.size}
        notes = [f"as {listed(causes)}"] * bool(causes) + [f"by {listed(rules)}"] * bool(rules)
        return f" ({', '.join(notes)})" if notes else ""

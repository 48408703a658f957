"""Following one supposed candidate through singles and a variant's rules, in waves.

Hundreds of trials go into one step, so they work in place on a list of masks, and look again
only at what the last wave touched.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from gridfold.sudoku.cells import all_digits, cells_of, digits_of
from gridfold.sudoku.techniques.bits import tally
from gridfold.sudoku.techniques.board import Board
from gridfold.sudoku.techniques.constraints import Constraint
from gridfold.sudoku.techniques.layout import Area
from gridfold.sudoku.techniques.reason import Candidate


class Event(NamedTuple):
    """One consequence, of a `kind`:

    - `cell`: the one cell of `area` is down to `digit`, and its peers lose that;
    - `house`: `area` has one place for `digit`;
    - `rule`: `area` cannot be filled with some of its candidates;
    - `need`: `area` cannot be filled without `digit`.

    `changes` gives a cell, what it lost, and what it kept. With none, it is a dead end: the
    house has no place for the digit, or the rule or the cell has no filling.
    """

    kind: Literal["cell", "house", "rule", "need"]
    area: Area
    digit: int
    changes: Sequence[tuple[int, int, int]] = ()


class Trial:
    """What follows on a board from one guess."""

    def __init__(self, board: Board, constraints: Sequence[Constraint], guess: Candidate) -> None:
        self.layout, self.constraints = board.layout, constraints
        self.everything = all_digits(board.size)
        self.masks = list(board.options)
        self.places = list(board.places)
        self.touched = 0
        self.guess = guess

    def refutation(self, waves: int) -> list[Event]:
        """The events that lead to a dead end, which comes last; none if there is none so soon."""
        self._keep([(self.guess.cell, 1 << (self.guess.digit - 1))])
        events: list[Event] = []
        for _ in range(waves):
            for event in self._wave():
                events.append(event)
                if not event.changes:
                    return self._needed(events)
                for cell, _, kept in event.changes:
                    if not kept:
                        return self._needed([*events, Event("cell", Area.of("", (cell,)), 0)])
            if not self.touched:
                break
        return []

    def _keep(self, limits: Sequence[tuple[int, int]]) -> list[tuple[int, int, int]]:
        """Narrow cells to masks, and say what that changed."""
        changes = []
        for cell, mask in limits:
            if lost := self.masks[cell] & ~mask:
                self.masks[cell] ^= lost
                self.touched |= 1 << cell
                for digit in digits_of(lost):
                    self.places[digit] &= ~(1 << cell)
                changes.append((cell, lost, self.masks[cell]))
        return changes

    def _clear(self, cells: int, digit: int) -> list[tuple[int, int, int]]:
        others = ~(1 << (digit - 1))
        return self._keep([(cell, others) for cell in cells_of(cells & self.places[digit])])

    def _wave(self) -> Iterator[Event]:
        touched = 0
        while fresh := self.touched:
            touched, self.touched = touched | fresh, 0
            for cell in cells_of(fresh):
                if self.masks[cell].bit_count() == 1:
                    digit = self.masks[cell].bit_length()
                    if changes := self._clear(self.layout.peers[cell], digit):
                        yield Event("cell", Area("", (cell,), 1 << cell), digit, changes)
        for constraint in self.constraints:
            if constraint.area.bits & touched:
                yield from self._fill(constraint)
        for house in self.layout.houses:
            if house.bits & touched:
                yield from self._scan(house)

    def _fill(self, constraint: Constraint) -> Iterator[Event]:
        area, masks = constraint.area, self.masks
        options = tuple([masks[cell] for cell in area.cells])
        fillings = constraint.fillings(options)
        if fillings is None:
            yield Event("rule", area, 0)
            return
        if fillings.masks != options:
            limits = list(zip(area.cells, fillings.masks, strict=True))
            yield Event("rule", area, 0, self._keep(limits))
        for digit in digits_of(fillings.required) if fillings.required else ():
            if 1 << (digit - 1) not in fillings.masks:
                targets = self.layout.seeing(self.places[digit] & area.bits)
                if changes := self._clear(targets, digit):
                    yield Event("need", area, digit, changes)

    def _scan(self, house: Area) -> Iterator[Event]:
        masks = [self.masks[cell] for cell in house.cells]
        seen = tally.traverse(masks)
        if missing := self.everything & ~seen.once:
            yield Event("house", house, missing.bit_length())
        alone = seen.alone
        for cell, mask in zip(house.cells, masks, strict=True):
            if mask & alone and mask & (mask - 1):
                digit = (mask & alone).bit_length()
                yield Event("house", house, digit, self._keep([(cell, 1 << (digit - 1))]))

    def _needed(self, events: list[Event]) -> list[Event]:
        """The events that the last one rests on, each with just the changes that matter."""
        wanted = [0] * len(self.masks)
        needed = []
        for event in reversed(events):
            changes = [change for change in event.changes if change[1] & wanted[change[0]]]
            if changes or not event.changes:
                needed.append(event._replace(changes=changes))
                for cell in event.area.cells:
                    wanted[cell] |= 1 << (event.digit - 1) if event.kind == "house" else -1
        return needed[::-1]

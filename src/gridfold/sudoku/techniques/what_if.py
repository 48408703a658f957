"""What if: suppose a candidate, follow singles and the variant's own rules, and break one.

This is the forcing chain of variants. The classic chains know only which cells must differ;
this one also passes through cages, lines and dots. Only the steps that the contradiction
rests on are told.
"""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple, cast

from gridfold.sudoku.cells import all_digits, cell_name, digits_of
from gridfold.sudoku.techniques.base import Technique
from gridfold.sudoku.techniques.bits import cells_of
from gridfold.sudoku.techniques.board import Board
from gridfold.sudoku.techniques.constraints import constraints_of
from gridfold.sudoku.techniques.deduction import Deduction
from gridfold.sudoku.techniques.flaws import Flaw, flaws
from gridfold.sudoku.techniques.innies import innies_and_outies
from gridfold.sudoku.techniques.reason import Candidate, Part
from gridfold.sudoku.techniques.rule_steps import (
    area_of,
    digits_in_cells,
    line_rule,
    pair_rule,
    required_digit,
    sum_rule,
)
from gridfold.sudoku.techniques.singles import hidden_single, naked_single
from gridfold.sudoku.techniques.wording import cells_named, listed

_CONSEQUENCES = (naked_single & hidden_single & pair_rule & sum_rule & line_rule) | (
    required_digit & innies_and_outies
)
# The shortest of this many refutations is told: trying every candidate would take seconds.
_COMPARED = 6


class _Event(NamedTuple):
    """A step of the trial, and the candidates that it took away; a bit a candidate."""

    step: Deduction
    lost: int


def _spread(board: Board, cells: int, digits: int) -> int:
    return sum(cells << digit * len(board.masks) for digit in digits_of(digits))


def _live(board: Board) -> int:
    return sum(places << at * len(board.masks) for at, places in enumerate(board.places) if at)


def _premises(step: Deduction) -> int:
    """The candidates whose absence the step may rest on."""
    board, anything = step.board, all_digits(step.board.size)
    if not step.placements:
        return _spread(board, area_of(step).bits, anything)
    cell, digit = step.placements[0]
    if step.technique == hidden_single.name:
        return _spread(board, step.reason.houses[0].bits, 1 << (digit - 1))
    return _spread(board, 1 << cell, anything)


def _refutation(board: Board, guess: Candidate, rounds: int) -> Deduction | None:
    trial = board.apply(board.deduce("", place=[guess]))
    events: list[_Event] = []
    for rounds_left in reversed(range(rounds + 1)):
        if flaw := next(flaws(trial), None):
            return _deduction(board, guess, _needed(board, events, flaw), flaw)
        before = len(events)
        live = _live(trial)
        for step in list(_CONSEQUENCES(trial)) if rounds_left else ():
            if all(trial.masks[cell] >> (digit - 1) & 1 for cell, digit in step.placements):
                trial = trial.apply(step)
                events.append(_Event(step, live ^ (live := _live(trial))))
        if len(events) == before:
            break
    return None


def _needed(board: Board, events: list[_Event], flaw: Flaw) -> list[_Event]:
    """The events that the flaw rests on, each with just the losses that matter."""
    wanted, needed = _spread(board, flaw.cells, flaw.digits), []
    for step, lost in reversed(events):
        if lost & wanted:
            needed.append(_Event(step, lost & wanted))
            wanted |= _premises(step)
    return needed[::-1]


def _clause(event: _Event) -> str:
    step, size = event.step, event.step.board.size
    if step.placements:
        cell, digit = step.placements[0]
        if step.technique == hidden_single.name:
            return f"{step.reason.houses[0].label} has its {digit} in {cell_name(cell, size)}"
        return f"{cell_name(cell, size)} is {digit}"
    label = area_of(step).label
    cells = {bit % (size * size) for bit in cells_of(event.lost)}
    if isinstance(kept := step.reason.facts.get("kept"), Part):
        left = [each for each in kept.candidates if each.cell in cells]
        return f"{label} leaves only {digits_in_cells(left, size, 'or')}"
    digits = listed({digit for _, digit in step.eliminations})
    return f"{label} needs {digits}, which keeps it out of {cells_named(cells, size)}"


def _clauses(events: list[_Event]) -> str:
    return "; ".join(map(_clause, events))


def _deduction(board: Board, guess: Candidate, events: list[_Event], flaw: Flaw) -> Deduction:
    placed = [each for event in events for each in event.step.placements]
    return board.deduce(
        "Suppose {guess} is {guess:digits}."
        + (" Then {consequences}. But now {flaw}." if events else " Then {flaw}."),
        remove=[guess],
        placed=Part(tuple(placed), "on"),
        guess=Part((guess,), "special"),
        areas=[area_of(event.step) for event in events if not event.step.placements],
        consequences=partial(_clauses, events),
        length=len(events),
        flaw=flaw.text,
    )


def _find(rounds: int, board: Board) -> Iterator[Deduction]:
    if not constraints_of(board.layout):
        return
    guesses = sorted(
        board.candidates(board.places[0]), key=lambda each: board.masks[each.cell].bit_count()
    )
    found = filter(None, (_refutation(board, guess, rounds) for guess in guesses))
    while batch := list(islice(found, _COMPARED)):
        yield from sorted(batch, key=lambda step: cast(int, step.reason.facts["length"]))


short_what_if = Technique("short-what-if", 4.6, partial(_find, 1))
what_if = Technique("what-if", 6.5, partial(_find, 3))
long_what_if = Technique("long-what-if", 8.0, partial(_find, 100))

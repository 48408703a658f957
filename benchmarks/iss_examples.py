"""The examples of Interactive Sudoku Solver as puzzles, where the catalogue has all their rules."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from gridfold.errors import InputError
from gridfold.sudoku import Puzzle, rules
from gridfold.sudoku.cells import all_digits, mask_of
from gridfold.sudoku.rules.outside import DIRECTIONS
from gridfold.sudoku.rules.places import Place

Constraint = dict[str, Any]

_READ_APART = {"Shape", "Given", "NoBoxes", "Jigsaw"}
_WHOLE_GRID = {
    "AntiConsecutive": rules.non_consecutive,
    "AntiKing": rules.anti_king,
    "AntiKnight": rules.anti_knight,
    "DisjointSets": rules.disjoint_groups,
    "StrictKropki": rules.negative_kropki,
    "StrictXV": rules.negative_xv,
    "Windoku": rules.windoku,
}
_ON_CELLS = {
    "AllDifferent": rules.ExtraRegion,
    "Between": rules.BetweenLine,
    "Entropic": rules.EntropicLine,
    "Palindrome": rules.Palindrome,
    "RegionSumLine": rules.RegionSumLine,
    "Renban": rules.Renban,
    "Thermo": rules.Thermometer,
}
_ON_EDGES: dict[str, Callable[[list[Place]], rules.Rules]] = {
    "BlackDot": rules.BlackDot,
    "GreaterThan": rules.GreaterThan,
    "V": lambda cells: rules.XV(cells, "V"),
    "WhiteDot": rules.WhiteDot,
    "X": lambda cells: rules.XV(cells, "X"),
}


def expressible(examples: dict[str, Any]) -> dict[str, Puzzle]:
    """Those of the examples, as `peers/iss.mjs` describes them, that are puzzles here."""
    puzzles = {}
    for name, example in examples.items():
        with suppress(InputError):
            puzzles[name] = _puzzle_of(example)
    return puzzles


def _puzzle_of(example: dict[str, Any]) -> Puzzle:
    size = example["shape"][0]
    if example["shape"] != [size] * 3 or example["from"] != 1 or size < 4:
        raise InputError("the grid is not a square with digits from 1")
    constraints = example["constraints"]

    def only(kind: str) -> list[Constraint]:
        return [each for each in constraints if each["type"] == kind]

    parts = [rules.latin if only("NoBoxes") else rules.classic]
    parts += [r for c in constraints if c["type"] not in _READ_APART for r in _rules_of(c, size)]
    if pieces := only("Jigsaw"):
        parts.append(rules.Jigsaw(_places(piece["cells"]) for piece in pieces))
    marks = [all_digits(size)] * size**2
    for given in only("Given"):
        marks[_places([given["cell"]])[0].cell(size)] &= mask_of(given["values"])
    return Puzzle(bytes(size**2), rules.all_of(parts), marks=tuple(marks))


def _places(names: Iterable[str]) -> list[Place]:
    return [Place(int(name[1], 36), int(name[3], 36)) for name in names]


def _rules_of(constraint: Constraint, size: int) -> list[rules.Rules]:
    kind = constraint["type"]
    if kind in _WHOLE_GRID:
        return [_WHOLE_GRID[kind]]
    if kind in _ON_CELLS:
        return [_ON_CELLS[kind](_places(constraint["cells"]))]
    if kind in _ON_EDGES:
        return [_ON_EDGES[kind]([Place.of(c, size) for c in pair]) for pair in constraint["pairs"]]
    if constraint.get("line"):
        return [_outside_clue(kind, _places(constraint["line"]), int(constraint["value"]))]
    return [_with_settings(constraint)]


def _outside_clue(kind: str, line: list[Place], number: int) -> rules.Rules:
    down, right = line[1].row - line[0].row, line[1].column - line[0].column
    at = line[0].moved(-down, -right)
    if kind == "LittleKiller":
        direction = next(name for name, move in DIRECTIONS.items() if move == (down, right))
        return rules.LittleKiller(at, number, direction)
    if kind in ("Sandwich", "Skyscraper"):
        return getattr(rules, kind)(at, number)
    raise InputError(f"no rule matches {kind}")


def _with_settings(constraint: Constraint) -> rules.Rules:
    match constraint:
        case {"type": "Diagonal", "direction": direction}:
            return rules.Diagonal(rising=direction > 0)
        case {"type": "Cage", "cells": cells, "sum": total}:
            return rules.Cage(_places(cells), total or None)
        case {"type": "Arrow", "cells": cells}:
            return rules.Arrow(_places(cells[:1]), _places(cells[1:]))
        case {"type": "PillArrow", "cells": cells, "pillSize": length}:
            return rules.Arrow(sorted(_places(cells[:length])), _places(cells[length:]))
        case {"type": "Whisper", "cells": cells, "difference": gap}:
            return rules.Whisper(_places(cells), gap)
        case {"type": "Quad", "topLeftCell": corner, "values": digits}:
            return rules.Quadruple(_places([corner]), map(int, digits))
    raise InputError(f"no rule matches {constraint['type']}")

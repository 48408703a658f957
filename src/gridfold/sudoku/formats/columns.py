"""Which columns of a data set hold the puzzles and their solutions."""

import re
import warnings
from collections import defaultdict
from collections.abc import Sequence

from gridfold.algebra.chunks import chunked
from gridfold.errors import InputError, InputWarning
from gridfold.sudoku.formats.entries import CELLS, Wanted
from gridfold.sudoku.formats.symbols import ROUNDED

_PUZZLE_NAMES = {"puzzle", "quiz", "quizze", "question", "problem", "givens", "sudoku", "grid"}
_SOLUTION_NAMES = {"solution", "answer", "solved"}
_GRID = rf"'?([-0-9._*xX]{{36,}}|[0-4._*x-]{{16}}|[0-9A-Ya-y.]{{100,}}|{ROUNDED})"
_NUMBER = "[0-9]{1,3}"
_SPREAD = r"[-0-9.,\s|/\[\]]{31,}"


def looks_like_a_grid(field: str) -> bool:
    """Whether a field is a grid, or was one before a spreadsheet took it for a number."""
    field = field.strip()
    if re.fullmatch(_GRID, field):
        return True
    return bool(re.fullmatch(_SPREAD, field)) and len(re.findall(r"[\d.]", field)) >= 36


def is_a_puzzle_name(name: str) -> bool:
    """Whether a column's name says that it holds puzzles."""
    return _stem(name) in _PUZZLE_NAMES or name.strip().lower() == "givens"


def choose(
    names: Sequence[str], sample: Sequence[Sequence[str]], wanted: Wanted
) -> tuple[int, int | None]:
    """The column of the puzzles, and that of their solutions if it is wanted and there."""
    columns = [[row[index] for row in sample if index < len(row)] for index in range(len(names))]
    grids = [index for index, column in enumerate(columns) if any(map(looks_like_a_grid, column))]
    if wanted.column is not None:
        puzzle = _named(wanted.column, names)
    else:
        named = [index for index, name in enumerate(names) if is_a_puzzle_name(name)]
        likely = [index for index in named if index in grids or not any(columns[index])] or grids
        if not (likely or named):
            raise InputError(f"no column holds puzzles; the columns are {_listed(names)}")
        puzzle = max(likely or named, key=lambda index: _blanks(columns[index]))
        if len(rivals := [names[index] for index in likely if _are_puzzles(columns[index])]) > 1:
            doubt = f"puzzles stand in {_listed(rivals)}, and only {names[puzzle]:.30} is read"
            warnings.warn(f"{doubt}; --column chooses", InputWarning, stacklevel=2)
    if wanted.solution_column is not None:
        return puzzle, _named(wanted.solution_column, names)
    others = [index for index in range(len(names)) if index != puzzle and wanted.stated]
    named = [index for index in others if _stem(names[index]) in _SOLUTION_NAMES]
    found = [index for index in others if index in grids and _is_full(columns[index])]
    found.sort(key=lambda index: -max(map(len, columns[index])))  # an id can look like a 4x4 grid
    likely = [index for index in named if index in grids] + found
    likely += [index for index in named if not any(columns[index])]
    return puzzle, likely[0] if likely else None


def spread_grids(names: Sequence[str]) -> list[list[int]]:
    """The columns of each grid whose cells a header names, as `0`…`80`, `r1c1`… or `A1`… do.

    >>> [grid[:3] for grid in spread_grids(["id", *(f"cell_{number}" for number in range(162))])]
    [[1, 2, 3], [82, 83, 84]]
    """
    labels = [name.strip().lower() for name in names]
    if "a1" in labels and "i9" in labels:
        labels = [re.sub(r"^[a-i](?=\d$)", lambda row: f"{ord(row[0])}.", each) for each in labels]
    series: dict[str, dict[tuple[int, ...], int]] = defaultdict(dict)
    for column, label in enumerate(labels):
        numbers = tuple(map(int, re.findall(_NUMBER, label)))
        series[re.sub(_NUMBER, "#", label)][numbers] = column
    grids: list[list[int]] = []
    for columns in series.values():
        if len(columns) % CELLS == 0:
            grids += chunked((columns[numbers] for numbers in sorted(columns)), CELLS)
        elif abs(len(columns) - CELLS) < 9:
            raise InputError(f"the header names {len(columns)} cells, not 81")
    return grids


def _named(name: str, names: Sequence[str]) -> int:
    if name in names:
        return names.index(name)
    folded = [known.strip().casefold() for known in names]
    if name.strip().casefold() in folded:
        return folded.index(name.strip().casefold())
    if re.fullmatch("[0-9]{1,6}", name) and 1 <= int(name) <= len(names):
        return int(name) - 1
    raise InputError(f"no column is named {name!r:.40}; the columns are {_listed(names)}")


def _stem(name: str) -> str:
    return name.strip().lower().removesuffix("s")


def _blanks(column: list[str]) -> int:
    grids = [field for field in column if looks_like_a_grid(field)]
    return sum(len(re.findall("[-0._*xX]", field)) for field in grids)


def _are_puzzles(column: list[str]) -> bool:
    return min(map(len, column), default=0) >= CELLS and 4 * _blanks(column) > CELLS * len(column)


def _is_full(column: list[str]) -> bool:
    full = [field for field in column if len(field) >= 16 and not re.search(r"[._]|00|\b0", field)]
    return 2 * len(full) >= len(column)


def _listed(names: Sequence[str]) -> str:
    return ", ".join(f"{name:.30}" for name in names[:20])

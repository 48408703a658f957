"""The rules that a name alone can ask for, as in `--rules diagonals,anti-knight`."""

import re
from collections.abc import Iterable

from gridfold.errors import InputError
from gridfold.sudoku.rules.base import Rules, all_of
from gridfold.sudoku.rules.edges import non_consecutive
from gridfold.sudoku.rules.houses import Boxes, latin
from gridfold.sudoku.rules.whole_grid import (
    anti_king,
    anti_knight,
    diagonals,
    disjoint_groups,
    windoku,
)

NAMED: dict[str, Rules] = {
    "classic": latin,  # adds nothing, as every puzzle starts with its boxes
    "latin": latin,
    "diagonals": diagonals,
    "anti-knight": anti_knight,
    "anti-king": anti_king,
    "non-consecutive": non_consecutive,
    "windoku": windoku,
    "disjoint-groups": disjoint_groups,
}


def with_named(rules: Rules, names: str | Iterable[str] | None) -> Rules:
    """`rules` and the named ones too. The name `latin` drops the boxes.

    >>> from gridfold.sudoku.rules import classic
    >>> with_named(classic, "latin, Anti-Knight")
    Latin() & AntiKnight()
    """
    wanted = [_known(name) for name in split_names(names)]
    if not wanted:
        return rules
    kept = [part for part in rules.parts if not ("latin" in wanted and isinstance(part, Boxes))]
    return all_of([*kept, *(NAMED[name] for name in wanted)])


def split_names(names: str | Iterable[str] | None) -> list[str]:
    """The names in a list such as `a,b`, in lower case."""
    text = names if isinstance(names, str) else ",".join(names or ())
    return re.findall(r"[^\s,&+]+", text.lower())


def _known(name: str) -> str:
    for known in NAMED:
        if re.sub("[-_]", "", name) == known.replace("-", ""):
            return known
    raise InputError(f"no rule is named {name!r:.40}; the names are {', '.join(NAMED)}")

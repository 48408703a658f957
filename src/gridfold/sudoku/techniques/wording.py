"""Facts in a player's words.

| fact                 | `{slot}` gives                        |
|----------------------|---------------------------------------|
| `Area`, or a list    | row 4; rows 1 and 4                   |
| `Part`               | r1c1 and r1c5; `{slot:digits}` 2 and 7 |
| `Digits`             | 2, 5 and 7                            |
| `Candidate`          | 5 in r4c7; `{slot:cell}` r4c7         |
| a list of `Link`s    | if r1c1 is not 5, then r1c4 is 5, ... |

`or` in a slot joins a list with "or": `{slot:or}`, `{slot:digits or}`.
`{slot:all}` stands for a part's cells: "both", or "them all".
"""

import re
from collections.abc import Iterable, Sequence
from string import Formatter
from typing import Any

from gridfold.sudoku.cells import cell_name, digits_of
from gridfold.sudoku.techniques.layout import Area
from gridfold.sudoku.techniques.reason import Candidate, Digits, Link, Part, Reason

PLURALS = {"row": "rows", "column": "columns", "box": "boxes"}


def listed(items: Iterable[object], word: str = "and") -> str:
    """Items as a phrase.

    >>> listed([2, 5, 7], "or")
    '2, 5 or 7'
    """
    *others, last = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(others)} {word} {last}" if others else last


def cells_named(cells: Iterable[int], size: int, word: str = "and") -> str:
    """Cells as a phrase, each once and in reading order."""
    return listed((cell_name(cell, size) for cell in sorted(set(cells))), word)


def areas_named(areas: Sequence[Area], word: str = "and") -> str:
    """Areas as a phrase: "rows 1 and 4", or "row 1 and box 2"."""
    kinds, _, numbers = zip(*(area.label.partition(" ") for area in areas), strict=True)
    if len(areas) > 1 and len(set(kinds)) == 1 and kinds[0] in PLURALS:
        return f"{PLURALS[kinds[0]]} {listed(numbers, word)}"
    return listed((area.label for area in areas), word)


def sentence(text: str) -> str:
    """The text with a capital at the start of each sentence, unless that is a cell's name."""
    return re.sub(r"(^|\. )[a-z](?!\d)", lambda start: start[0].upper(), text)


def title_of(technique: str) -> str:
    """A technique's name as players write it.

    >>> title_of("finned-x-wing"), title_of("als-xz"), title_of("naked-pair")
    ('Finned X-wing', 'ALS-XZ', 'Naked pair')
    """
    words = technique.replace("-", " ").replace("de coq", "de Coq")
    words = re.sub(r"\b([t-z]+|als|aic|bug)\b", lambda initials: initials[0].upper(), words)
    return sentence(
        re.sub(r"(?<=[S-Z]) (?=wing|chain|cycle|XZ)|(?<=what) | (?=string)", "-", words)
    )


def reason_in_words(reason: Reason, size: int) -> str:
    """The reason's wording, with its slots filled."""
    return sentence(_Words(size).vformat(reason.wording, (), reason.facts))


def outcome_in_words(
    placements: Sequence[Candidate], eliminations: Sequence[Candidate], size: int
) -> str:
    """What to write and what to rub out, as an instruction."""
    digits_at: dict[int, list[int]] = {}
    for cell, digit in sorted(eliminations):
        digits_at.setdefault(cell, []).append(digit)
    cells_with: dict[str, list[int]] = {}
    for cell, digits in digits_at.items():
        cells_with.setdefault(listed(digits), []).append(cell)
    removals = [f"{digits} from {cells_named(cells, size)}" for digits, cells in cells_with.items()]
    places = [f"{digit} in {cell_name(cell, size)}" for cell, digit in placements]
    orders = [f"Remove {'; '.join(removals)}."] if removals else []
    return " ".join([*orders, f"Put {listed(places)}."] if places else orders)


class _Words(Formatter):
    def __init__(self, size: int) -> None:
        self.size = size

    def format_field(self, value: Any, format_spec: str) -> str:
        options = format_spec.split()
        word = "or" if "or" in options else "and"
        match value:
            case Area():
                return value.label
            case Digits():
                return listed(digits_of(value.mask), word)
            case Part() if "digits" in options:
                return listed(sorted({digit for _, digit in value.candidates}), word)
            case Part() if "all" in options:
                return "both" if len({cell for cell, _ in value.candidates}) == 2 else "them all"
            case Part():
                return cells_named((cell for cell, _ in value.candidates), self.size, word)
            case Candidate():
                name = cell_name(value.cell, self.size)
                return name if "cell" in options else f"{value.digit} in {name}"
            case [Area(), *_]:
                return areas_named(value, word)
            case [Link(), *_]:
                return self._chain(value)
            case [*items]:
                return listed((self.format_field(item, format_spec) for item in items), word)
        return str(value() if callable(value) else value)

    def _chain(self, links: Sequence[Link]) -> str:
        """One clause a link. Where a link does not go on from the last, a new run begins."""
        text = ""
        reached = None
        for start, end, strong in links:
            if (start, not strong) == reached:
                text += f", so {self._claim(end, strong)}"
            else:
                opening = "; as" if text else "if"
                then = "" if text else "then "
                text += f"{opening} {self._claim(start, not strong)}, {then}"
                text += self._claim(end, strong)
            reached = (end, strong)
        return text

    def _claim(self, candidate: Candidate, true: bool) -> str:
        verb = "is" if true else "is not"
        return f"{cell_name(candidate.cell, self.size)} {verb} {candidate.digit}"

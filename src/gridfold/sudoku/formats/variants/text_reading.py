"""Puzzles from gridfold's own text. Nothing in it is ever run."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from math import isqrt

from gridfold.errors import InputError
from gridfold.sudoku.cells import MAX_SIZE, MIN_SIZE, all_digits, mask_of
from gridfold.sudoku.formats.variants.text_rules import KINDS, WORDS, read_rule
from gridfold.sudoku.formats.variants.text_statements import (
    KEYWORDS,
    ONCE,
    PROSE,
    Statement,
    puzzles_in,
    spelled,
)
from gridfold.sudoku.puzzle import Puzzle
from gridfold.sudoku.rules import Boxes, Jigsaw, Rules, all_of, latin
from gridfold.sudoku.rules.named import split_names
from gridfold.sudoku.rules.places import Cells

_NUMBER = re.compile(r"(?<![\w])[0-9]+(?![\w])")


def read_text(lines: Iterable[tuple[int, str]]) -> Iterator[Puzzle]:
    """The puzzles in numbered lines of text, lazily."""
    return map(_puzzle, puzzles_in(lines))


@contextmanager
def _blaming(statement: Statement) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise error.at(line=statement.line) from None


def _puzzle(statements: list[Statement]) -> Puzzle:
    once: dict[str, Statement] = {}
    for statement in statements:
        if statement.keyword in ONCE and once.setdefault(statement.keyword, statement) != statement:
            raise InputError(f"{statement.keyword} is given twice", line=statement.line)
    stated = [(each, rule) for each in statements for rule in _rules_of(each)]
    size = _size(once, [rule for _, rule in stated])
    rules = _sum_of([rule for _, rule in stated], statements)
    for statement, rule in stated:
        with _blaming(statement):
            list(rule.lower_among(size, rules.parts))
    prose = {key: "\n".join(s.text for s in statements if s.keyword == key) for key in PROSE}
    return Puzzle(
        _grid(once["grid"], size) if "grid" in once else bytes(size * size),
        rules,
        marks=_marks([each for each in statements if each.keyword == "marks"], size),
        entries=_grid(once["entries"], size) if "entries" in once else None,
        title=prose["title"],
        author=prose["author"],
        note=prose["note"],
    )


def _names(statement: Statement) -> list[str]:
    """The whole-grid rules in `rules a, b`, or in `a, b` alone."""
    if statement.keyword not in ("rules", *WORDS):
        return []
    names = split_names([statement.keyword, statement.text])
    return [spelled(name) for name in names if name != "rules"]


def _rules_of(statement: Statement) -> list[Rules]:
    with _blaming(statement):
        if statement.keyword in KINDS:
            return [read_rule(statement.keyword, statement.text)]
        if statement.keyword == "jigsaw":
            return [Jigsaw(statement.text)]
        if statement.keyword not in ("gridfold", *KEYWORDS):
            raise _unknown(statement.keyword, KEYWORDS)
        for name in _names(statement):
            if name not in WORDS:
                raise _unknown(name, WORDS)
        return [WORDS[name] for name in _names(statement)]


def _unknown(word: str, known: Iterable[str]) -> InputError:
    near = get_close_matches(word[:40], known, 1)
    hint = f"did you mean {near[0]}?" if near else f"the words are {', '.join(known)}"
    return InputError(f"no rule is named {word!r:.40}; {hint}")


def _sum_of(rules: list[Rules], statements: list[Statement]) -> Rules:
    """The usual boxes hold, unless the puzzle is `latin` or outlines regions of its own."""
    is_latin = any("latin" in _names(statement) for statement in statements)
    has_outline = any(isinstance(rule, Boxes | Jigsaw) for rule in rules)
    return all_of([latin, *([] if is_latin or has_outline else [Boxes()]), *rules])


def _size(once: dict[str, Statement], rules: list[Rules]) -> int:
    if "size" in once:
        written = re.fullmatch(r"([0-9]{1,3})(\s*[x×]\s*\1)?", once["size"].text.strip().lower())
        if not (written and MIN_SIZE <= int(written[1]) <= MAX_SIZE):
            cause = f"the size is one number from {MIN_SIZE} to {MAX_SIZE}"
            raise InputError(cause, line=once["size"].line)
        return int(written[1])
    if "grid" in once:
        count = len(_symbols(once["grid"]))
        if isqrt(count) ** 2 != count or not MIN_SIZE <= isqrt(count) <= MAX_SIZE:
            cause = f"the grid has {count} cells, which is no square from 4x4 to 25x25"
            raise InputError(cause, line=once["grid"].line)
        return isqrt(count)
    return next((len(rule.regions[0]) for rule in rules if isinstance(rule, Jigsaw)), 9)


def _symbols(grid: Statement) -> list[str]:
    """A symbol for each cell. Up to size 9 they need no spaces between them."""
    words = re.findall(r"[^\s,|+]+", grid.text)
    return words if len(words) > 81 else list("".join(words))


def _grid(grid: Statement, size: int) -> bytes:
    symbols = _symbols(grid)
    digits = {str(digit): digit for digit in range(size + 1)} | dict.fromkeys("._*", 0)
    with _blaming(grid):
        if len(symbols) != size * size:
            raise InputError(f"the {grid.keyword} has {len(symbols)} cells, not {size * size}")
        if strays := [symbol for symbol in symbols if symbol not in digits]:
            raise InputError(f"{strays[0]!r:.20} is not a digit of a {size}x{size} grid, nor a dot")
    return bytes(digits[symbol] for symbol in symbols)


def _marks(statements: list[Statement], size: int) -> tuple[int, ...] | None:
    masks = [all_digits(size)] * size**2
    for statement in statements:
        with _blaming(statement):
            numbers = _NUMBER.findall(statement.text)
            cells = Cells(_NUMBER.sub("", statement.text)).numbers(size)
            if not cells or not set(numbers) <= set(map(str, range(1, size + 1))):
                raise InputError(f"write marks as digits from 1 to {size}, spaced, and then cells")
            for cell in cells:
                masks[cell] &= mask_of(map(int, numbers))
    return tuple(masks) if statements else None

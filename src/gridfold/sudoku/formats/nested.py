"""JSON and Python: nested lists of numbers, lists of puzzles, and objects that hold one."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import Any

from gridfold.errors import InputError
from gridfold.sudoku.formats import variants
from gridfold.sudoku.formats.entries import Entry
from gridfold.sudoku.formats.lines import MAX_TEXT, Lines
from gridfold.sudoku.formats.one_line import LONGEST_ROW, from_field
from gridfold.sudoku.formats.symbols import GRID_CELLS, from_digits
from gridfold.sudoku.puzzle import Puzzle

MAX_DEPTH = 20
_MAX_PYTHON = 1 << 20
_PUZZLE_KEYS = ("puzzle", "quiz", "quizzes", "question", "givens", "clues", "board", "grid")
_LIST_KEYS = ("puzzles", "sudokus", "grids", "games", "data")
_SOLUTION_KEYS = ("solution", "solutions", "answer")


def starts_nested(text: str) -> bool:
    """Whether a stripped line starts JSON or a Python list. One closed, flat list is a row."""
    start = re.match(r"(\w[\w.\[\] ]{0,60}=\s*)?([\w.]*array\()?(?=[\[({])", text)
    if not start or re.fullmatch(r"\[([^][,]{1,6},){3,24}[^][,]{1,6}],?", text):
        return False
    value = r"""[\[(]\s*([\[({]|$)|\[\s*(["']|(\d+|null|None)\s*,)|\{\s*(["'{]|$)"""
    return re.match(value, text[start.end() : start.end() + 200]) is not None


def read_nested(lines: Lines) -> Iterator[Entry]:
    """The puzzles of the JSON or Python value that starts on the next line."""
    number, text = _balanced(lines)
    value = _decoded(text, number)
    items = list(_puzzles_in(value))
    for index, item in enumerate(items, 1):
        try:
            yield Entry(number, from_value(item), _stated(item))
        except InputError as error:
            place = f"puzzle {index}: " if len(items) > 1 else ""
            yield Entry(number, InputError(place + error.cause))


def from_value(value: Any) -> Puzzle:
    """The puzzle of one value: rows of cells, a flat list of cells, text, or an object."""
    if isinstance(value, dict):
        return _from_object(value)
    if isinstance(value, str):
        return from_field(value)
    items = _listed(value)
    if not items:
        raise InputError(f"{value!r:.40} is not a puzzle")
    if len(items) in GRID_CELLS and all(map(_is_a_cell, items)):
        return from_digits([_cell(item) for item in items])
    rows = [_row(item) for item in items]
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows):
            raise InputError(f"row {number} has {len(row)} cells, and there are {len(rows)} rows")
    return from_digits([_cell(item) for item in chain.from_iterable(rows)])


def with_its_rules(puzzle: Any, variant: Any) -> Any:
    """What to read of a record. Its `variant`, as gridfold writes one, has givens and rules."""
    return variant if isinstance(variant, str) and variants.is_variant_text(variant) else puzzle


def _from_object(value: dict[Any, Any]) -> Puzzle:
    if variants.is_fpuzzles(value):
        return variants.read_fpuzzles(value)
    fields = _folded(value)
    inner = next((fields[key] for key in _PUZZLE_KEYS if _is_a_grid(fields.get(key))), None)
    if inner is None:
        raise InputError('this object has no "puzzle"')
    inner = with_its_rules(inner, fields.get("variant"))
    puzzle, title = from_value(inner), fields.get("title")
    return replace(puzzle, title=title) if isinstance(title, str) else puzzle


def _stated(item: Any) -> bytes | InputError | None:
    fields = _folded(item) if isinstance(item, dict) else {}
    value = next((fields[key] for key in _SOLUTION_KEYS if _is_a_grid(fields.get(key))), None)
    try:
        return from_value(value).givens if value else None
    except InputError as error:
        return error


def _puzzles_in(value: Any) -> Iterator[Any]:
    if isinstance(value, dict):
        fields = _folded(value)
        several = [fields[key] for key in _LIST_KEYS if isinstance(fields.get(key), list)]
        yield from _puzzles_in(several[0]) if several else [value]
    elif isinstance(value, list | tuple) and value and _is_a_collection(value):
        yield from value
    else:
        yield value


def _is_a_collection(items: list[Any] | tuple[Any, ...]) -> bool:
    """Whether each item is a whole puzzle, and not a row or a cell of one."""
    first = items[0]
    if isinstance(first, dict):
        return True
    if _is_a_cell(first) or not isinstance(first, str | list | tuple) or not first:
        return False
    if not all(map(_is_a_cell, first)):
        return True
    width = len(_row(first))
    return width > LONGEST_ROW or (width in GRID_CELLS and width != len(items))


def _folded(value: dict[Any, Any]) -> dict[str, Any]:
    return {str(key).strip().lower(): item for key, item in value.items()}


def _is_a_grid(value: Any) -> bool:
    return isinstance(value, str | list | tuple | dict)


def _listed(value: Any) -> list[Any] | None:
    value = value.tolist() if hasattr(value, "tolist") else value
    return list(value) if isinstance(value, list | tuple | range | bytes) else None


def _row(value: Any) -> list[Any]:
    if isinstance(value, str):
        words = value.split()
        return words if len(words) > 3 else list("".join(words))
    row = _listed(value)
    if row is None:
        raise InputError(f"{value!r:.40} is not a row, and these are not the cells of a square")
    return row


def _is_a_cell(value: Any) -> bool:
    return len(value) <= 2 if isinstance(value, str) else not isinstance(_listed(value), list)


def _cell(value: Any) -> str:
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    return str(value).strip().removesuffix(".0")


def _balanced(lines: Lines) -> tuple[int, str]:
    """The lines up to the one on which every bracket is closed, and the first one's number."""
    first = lines.take()
    texts, text, depth, size = [], first.text, 0, 0
    while True:
        texts.append(text)
        size += len(text) + 1
        for sign in re.findall(r""""(?:[^"\\]|\\.)*+"?|'[^']*+'?|#.*|[][(){}]""", text):
            depth += (sign in "[({") - (sign in "])}")
            if depth > MAX_DEPTH:
                raise InputError(f"brackets are nested over {MAX_DEPTH} deep")
        following = lines.peek() if depth > 0 else None
        # In JSON Lines, a line that was cut short must not swallow the next.
        if following is None or (following.text.startswith('{"') and first.text.startswith('{"')):
            return first.number, "\n".join(texts)
        if size > MAX_TEXT:
            raise InputError(f"this JSON is over {MAX_TEXT >> 20} MB: write one puzzle a line")
        text = lines.take().text


def _decoded(text: str, number: int) -> Any:
    import json

    # What Python and NumPy put around a list: `board = np.array([...], dtype=uint8)`.
    text = re.sub(r"^(\s*\w[\w.\[\] ]{0,60}=)?[^\[({]*", "", text)
    text = re.sub(r",\s{0,40}dtype=[\w.]+", "", text.rstrip("; \t"))
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        fault = InputError(f"this is not valid JSON: {error.msg}", line=number + error.lineno - 1)
    except ValueError:
        raise InputError("a number here is far too long") from None
    if len(text) > _MAX_PYTHON:
        raise fault
    return _python_literal(text, fault)


def _python_literal(text: str, fault: InputError) -> Any:
    import ast

    if "," not in text:  # as NumPy prints an array
        text = re.sub(r"(?<=[\d.\]])\s+(?=[\d\[])", ",", text)
    if "[" not in text and ":" not in text:  # an array of C or Java
        text = text.replace("{", "[").replace("}", "]")
    try:
        return ast.literal_eval(re.sub(r"\b(null|nan)\b", "None", text))
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        raise fault from None

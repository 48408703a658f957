"""A list of words or phrases, from a text file or a spreadsheet."""

import csv
import io
import os
import re
import warnings

from gridfold.bingo.reading.text import name_of, read_text
from gridfold.errors import InputError, InputWarning
from gridfold.files import StrPath

MAX_MEGABYTES = 8

_HEADINGS = ("word", "words", "phrase", "phrases")
_LINES_IN_A_TITLE = 3


def read_words(path: StrPath) -> list[str]:
    """One word or phrase a line, commas and all.

    A `.csv` or `.tsv` file, or a file of one line, is split into cells, and each is a word.
    """
    text = read_text(path, megabytes=MAX_MEGABYTES).strip()
    lines = text.splitlines()
    if len(lines) > 1 and not os.fspath(path).lower().endswith((".csv", ".tsv")):
        rows = [[line.strip()] for line in lines]
    else:
        rows = _cells(text, name_of(path))
    words = [cell for row in rows for cell in row if cell]
    gaps = [index for index, row in enumerate(rows) if not any(row)]
    if words and len(rows) > 1 and words[0].lower() in _HEADINGS:
        warnings.warn(f"{words.pop(0)!r} is taken for a heading", InputWarning, stacklevel=2)
    elif words and gaps and gaps[-1] <= _LINES_IN_A_TITLE and len(rows) > 3 * _LINES_IN_A_TITLE:
        doubt = f"{words[0]!r} stands apart but counts as a word; delete it if it is a title"
        warnings.warn(doubt, InputWarning, stacklevel=2)
    return words


def _cells(text: str, source: str) -> list[list[str]]:
    # As in any table, the first row shows the separator; if it has none, there is one column.
    first = re.sub(r'"[^"]*"', "", text).partition("\n")[0]
    separator = next((symbol for symbol in "\t;," if symbol in first), "\t")
    table = io.StringIO(text.removeprefix(f"sep={separator}").lstrip(), newline="")
    rows = csv.reader(table, delimiter=separator, skipinitialspace=True)
    try:
        return [[cell.strip() for cell in row] for row in rows]
    except csv.Error as error:
        raise InputError(str(error), source, rows.line_num) from None

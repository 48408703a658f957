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


def read_words(path: StrPath) -> list[str]:
    """One word or phrase a line, commas and all.

    A `.csv` or `.tsv` file, or a file of one line, is split into cells, and each is a word.
    """
    text = read_text(path, megabytes=MAX_MEGABYTES)
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) > 1 and not os.fspath(path).lower().endswith((".csv", ".tsv")):
        return [line.strip() for line in lines]
    # As in any table, the first row shows the separator; if it has none, there is one column.
    first = re.sub(r'"[^"]*"', "", lines[0]) if lines else ""
    separator = next((symbol for symbol in "\t;," if symbol in first), "\t")
    cells = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        words = [cell.strip() for row in cells for cell in row if cell.strip()]
    except csv.Error as error:
        raise InputError(str(error), name_of(path), cells.line_num) from None
    if len(lines) > 1 and words and words[0].lower() in _HEADINGS:
        warnings.warn(f"{words.pop(0)!r} is taken for a heading", InputWarning, stacklevel=2)
    return words

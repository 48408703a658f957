"""A list of words or phrases, from a text file or a spreadsheet."""

import csv
import io
import os
import re

from gridfold.bingo.reading.text import name_of, read_text
from gridfold.errors import InputError
from gridfold.files import StrPath

MAX_MEGABYTES = 8


def read_words(path: StrPath) -> list[str]:
    """One word or phrase a line, commas and all.

    A `.csv` or `.tsv` file, or a file of one line, is split into cells, and each is a word.
    """
    text = read_text(path, megabytes=MAX_MEGABYTES)
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) > 1 and not os.fspath(path).lower().endswith((".csv", ".tsv")):
        return [line.strip() for line in lines]
    unquoted = re.sub(r'"[^"]*"', "", text)
    # A separator that is not on every line is part of a phrase, as the comma in "Oh, no".
    rows = [row for row in unquoted.splitlines() if row.strip()]
    separator = next((s for s in "\t;," if all(s in row for row in rows)), "\t")
    cells = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        return [cell.strip() for row in cells for cell in row if cell.strip()]
    except csv.Error as error:
        raise InputError(str(error), name_of(path), cells.line_num) from None

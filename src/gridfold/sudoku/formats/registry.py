"""The forms that a line announces by how it starts. To add one, add a line to `READERS`.

A reader takes at least that line from `Lines`, and yields an `Entry` for each puzzle.
"""

import re
from collections.abc import Callable, Iterator

from gridfold.errors import InputError
from gridfold.sudoku.formats import variants
from gridfold.sudoku.formats.entries import Entry
from gridfold.sudoku.formats.lines import MAX_TEXT, Lines
from gridfold.sudoku.formats.nested import read_nested, starts_nested
from gridfold.sudoku.formats.one_line import from_word
from gridfold.sudoku.formats.opensudoku import read_opensudoku
from gridfold.sudoku.formats.progress import read_sections

Reader = Callable[[Lines], Iterator[Entry]]
_OTHER_RULES = r"(?i)sudoku-?x|x-?sudoku|diag|jigsaw|killer|windoku|hyper|colou?r|variant|N4Ig"


def _read_link(lines: Lines) -> Iterator[Entry]:
    """A link that carries rules, or one that spells out the givens of a classic puzzle."""
    line = lines.take()
    link = line.text.strip()
    spelt = re.findall(r"[=/#]([.0-9]{81})(?![\w.,])", link)
    if len(spelt) == 1 and not re.search(_OTHER_RULES, link):
        yield Entry(line.number, from_word(spelt[0]))
    else:
        yield Entry(line.number, variants.read_link(link))


def _read_variant_text(lines: Lines) -> Iterator[Entry]:
    """One puzzle: a line with its givens first, or a block up to the next puzzle's header."""
    block = [lines.take()]
    size, several_lines = 0, re.fullmatch(r"(?i)\s*gridfold[^;]*", block[0].text)
    while several_lines and (line := lines.peek()) and not variants.is_variant_text(line.text):
        block.append(lines.take())
        size += len(line.text) + 80
        if size > MAX_TEXT:
            raise InputError("this puzzle's text is too long")
    yield from (Entry(block[0].number, puzzle) for puzzle in variants.read_text(block))


READERS: list[tuple[Callable[[str], object], Reader]] = [
    (re.compile(r"(?i)\[puzzle]$").match, read_sections),
    (re.compile(r"<(\?xml|!--|!DOCTYPE|opensudoku)").match, read_opensudoku),
    (starts_nested, read_nested),
    (variants.is_link, _read_link),
    (variants.is_variant_text, _read_variant_text),
]


def opened_by(text: str) -> Reader | None:
    """The reader of the form that a stripped line starts, if it starts one."""
    return next((reader for starts, reader in READERS if starts(text)), None)

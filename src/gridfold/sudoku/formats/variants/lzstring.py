"""The compression in f-puzzles links: lz-string's base64 form, with a cap on what it expands to.

It is LZW over UTF-16 units. A code is written lowest bit first, just wide enough for the
dictionary so far. Codes 0 and 1 announce a new unit of 8 or 16 bits; code 2 ends the text.
"""

import base64
import io
import struct
from collections.abc import Iterator

from gridfold.errors import InputError

_BYTE, _UNIT, _END = range(3)
_DAMAGED = "the link is damaged or cut short"


def compress(text: str) -> str:
    """Text as lz-string's `compressToBase64` packs it.

    >>> decompress(compress("to be or not to be"), limit=100)
    'to be or not to be'
    """
    bits = "".join(f"{value:0{width}b}"[::-1] for value, width in _codes(text))
    bits += "0" * (24 - len(bits) % 24)
    return base64.b64encode(int(bits, 2).to_bytes(len(bits) // 8)).decode()


def _codes(text: str) -> Iterator[tuple[int, int]]:
    """Each number to write, with its width in bits."""
    units = [unit for (unit,) in struct.iter_unpack("<H", text.encode("utf-16-le"))]
    # A phrase is keyed by the code of all but its last unit (_END for nothing), and that unit.
    phrases: dict[tuple[int, int], int] = {}
    code, at, width = _END, 0, 2
    while at < len(units):
        unit = units[at]
        is_new = (_END, unit) not in phrases
        for key in [(_END, unit), (code, unit)]:
            phrases.setdefault(key, len(phrases) + 3)
        code = _END
        while at < len(units) and (code, units[at]) in phrases:
            code, at = phrases[code, units[at]], at + 1
            if is_new:
                break
        if is_new:
            yield from [(_BYTE, width), (unit, 8)] if unit < 256 else [(_UNIT, width), (unit, 16)]
        else:
            yield code, width
        width = (len(phrases) + 3).bit_length()
    yield _END, width


def decompress(packed: str, limit: int) -> str:
    """The text that `packed` holds; refused as soon as it passes `limit` characters."""
    pieces, room = [], 2 * limit
    for phrase in _phrases(packed):
        room -= len(phrase)
        if room < 0:
            raise InputError(f"the link expands past the limit of {limit:,} characters")
        pieces.append(phrase)
    return b"".join(pieces).decode("utf-16-le", "replace")


def _phrases(packed: str) -> Iterator[bytes]:
    raw = base64.b64decode(packed + "A" * (-len(packed) % 4))
    bits = io.StringIO(f"{int.from_bytes(raw):0{8 * len(raw)}b}")

    def take(width: int) -> int:
        if len(taken := bits.read(width)) < width:
            raise InputError(_DAMAGED)
        return int(taken[::-1], 2)

    known, previous = [b""] * 3, b""
    # The writer is one phrase ahead: it has numbered `previous` plus the unit that comes next.
    while (code := take(len(known).bit_length())) != _END:
        if code in (_BYTE, _UNIT):
            phrase = take(8 if code == _BYTE else 16).to_bytes(2, "little")
            known += [phrase, previous + phrase] if previous else [phrase]
        elif previous and code <= len(known):
            phrase = known[code] if code < len(known) else previous + previous[:2]
            known.append(previous + phrase[:2])
        else:
            raise InputError(_DAMAGED)
        yield phrase
        previous = phrase

"""Small parts of what the bingo commands print."""

from collections.abc import Iterable


def counted(count: int, thing: str) -> str:
    """A number with its noun.

    >>> counted(1, "card"), counted(1200, "card")
    ('1 card', '1,200 cards')
    """
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def encoded(lines: Iterable[str]) -> bytes:
    """Lines, ready to write."""
    return "".join(f"{line}\n" for line in lines).encode()

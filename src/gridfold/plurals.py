"""Counts with their nouns."""


def counted(count: int, thing: str) -> str:
    """A number with its noun.

    >>> counted(1, "card"), counted(1200, "card")
    ('1 card', '1,200 cards')
    """
    return f"{count:,} {thing}{'' if count == 1 else 's'}"

"""A draw that is fixed before the first call, and that anyone can work out again afterwards.

One random secret decides the order of all the balls. Its hash, the commitment, is shown
first; it gives nothing away, and no other secret can be found that has it.
"""

import hashlib
import secrets
from collections.abc import Iterable

from gridfold.bingo.card import Ball


def new_secret() -> str:
    """256 bits from the system's secure random source, in hexadecimal."""
    return secrets.token_hex(32)


def commitment_to(secret: str) -> str:
    """The SHA-256 of the secret's text."""
    return _sha256(secret)


def order(secret: str, balls: Iterable[Ball]) -> tuple[Ball, ...]:
    """The balls sorted by the SHA-256 of "secret:ball", which makes every order as likely.

    Leaving balls out does not change the order of the rest.
    """
    return tuple(sorted(balls, key=lambda ball: _sha256(f"{secret}:{ball}")))


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()

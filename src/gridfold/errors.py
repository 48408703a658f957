"""What gridfold raises, and warns of, when the fault is in what it was given."""

from __future__ import annotations


class InputError(ValueError):
    """Input that cannot be used, with where it stands and why.

    >>> print(InputError("80 symbols, not 81").at("big.txt", 7))
    big.txt, line 7: 80 symbols, not 81
    """

    def __init__(self, cause: str, source: str | None = None, line: int | None = None) -> None:
        super().__init__(cause, source, line)
        self.cause, self.source, self.line = cause, source, line

    def at(self, source: str | None = None, line: int | None = None) -> InputError:
        """The same error, with the parts of its place that were not yet known."""
        return type(self)(self.cause, self.source or source, self.line or line)

    def __str__(self) -> str:
        place = ", ".join(filter(None, [self.source, f"line {self.line}" if self.line else ""]))
        return f"{place}: {self.cause}" if place else self.cause


class InputWarning(UserWarning):
    """Input that was used, though part of it had to be left aside."""

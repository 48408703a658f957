"""One time limit for many searches."""

from time import monotonic


class Deadline:
    """So many seconds from now, or never."""

    def __init__(self, timeout: float | None) -> None:
        self._end = None if timeout is None else monotonic() + timeout

    @property
    def left(self) -> float | None:
        """The timeout to give the next search."""
        return None if self._end is None else max(0.0, self._end - monotonic())

    @property
    def passed(self) -> bool:
        """Whether no time is left."""
        return self.left == 0

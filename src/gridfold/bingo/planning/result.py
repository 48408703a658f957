"""`Odds`: what to expect of a game."""

from bisect import bisect_left
from dataclasses import dataclass, field

_SELDOM = 0.0005


@dataclass(frozen=True)
class Sampling:
    """How simulated odds were found, with standard errors. `by_call` is the largest of any call."""

    games: int
    seed: int
    mean_calls: float
    tie: float
    by_call: float


@dataclass(frozen=True)
class Odds:
    """`by_call[k - 1]` is the chance that some card has won within k calls.

    `tie` is the chance that the first win is shared. `sampling` is None if the odds are exact.
    """

    mean_calls: float
    tie: float
    mean_winners: float
    by_call: tuple[float, ...] = field(repr=False)
    sampling: Sampling | None = None

    @property
    def exact(self) -> bool:
        return self.sampling is None

    @property
    def on_call(self) -> tuple[float, ...]:
        """Item k − 1 is the chance that the first win comes on call k."""
        return tuple(map(float.__sub__, self.by_call, (0.0, *self.by_call)))

    def calls_for(self, chance: float) -> int:
        """The fewest calls that give a win with at least this chance; 0.5 gives the median."""
        if not 0 <= chance <= 1:
            raise ValueError(f"a chance is from 0 to 1, not {chance}")
        return bisect_left(self.by_call, chance) + 1


def likely_calls(odds: Odds) -> range:
    """The calls on which a game may well end: those that a table or a chart shows."""
    return range(odds.calls_for(_SELDOM), odds.calls_for(1 - _SELDOM) + 1)

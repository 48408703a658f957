"""What every benchmark needs: turns, medians, and a plain account of the machine."""

import platform
import statistics
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from gridfold.batch import cores


@dataclass(frozen=True)
class Timing:
    """The seconds that each turn took."""

    turns: tuple[float, ...]

    @property
    def median(self) -> float:
        return statistics.median(self.turns)

    @property
    def spread(self) -> float:
        """Slowest less fastest, as a share of the median."""
        return (max(self.turns) - min(self.turns)) / self.median

    def rate(self, items: int) -> str:
        """Items a second to three figures, and half the spread."""
        return f"{float(f'{items / self.median:.3g}'):,.0f} ±{self.spread / 2:.0%}"

    def ratios(self, other: "Timing") -> list[float]:
        """How many times faster this was, turn against turn."""
        return [theirs / ours for ours, theirs in zip(self.turns, other.turns, strict=True)]

    def lead_over(self, other: "Timing") -> str:
        """The median of those ratios, and their range."""
        ratios = self.ratios(other)
        return f"{statistics.median(ratios):.2f}× ({min(ratios):.1f}–{max(ratios):.1f})"


def stopwatch(work: Callable[[], object]) -> Callable[[], float]:
    """A contender whose time is all of `work`."""

    def timed() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return timed


def take_turns(contenders: Mapping[str, Callable[[], float]], turns: int) -> dict[str, Timing]:
    """Run each in rotation, so that a noisy moment hurts all alike. Each returns its seconds."""
    rounds = [[run() for run in contenders.values()] for _ in range(turns)]
    return dict(zip(contenders, map(Timing, zip(*rounds, strict=True)), strict=True))


def machine() -> str:
    """The processor, its cores and the Python version."""
    details = Path("/proc/cpuinfo")
    lines = details.read_text().splitlines() if details.exists() else []
    names = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    processor = names[0] if names else platform.processor() or platform.machine()
    return f"{processor}, {cores()} cores, Python {platform.python_version()}"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table, each row as soon as it is measured."""
    print("| " + " | ".join(header) + " |\n|" + "---|" * len(header), flush=True)
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)

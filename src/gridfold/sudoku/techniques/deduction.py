"""`Deduction`: one step of reasoning, with its reason."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from gridfold.sudoku.techniques.reason import Candidate, Reason
from gridfold.sudoku.techniques.wording import outcome_in_words, reason_in_words, title_of

if TYPE_CHECKING:
    from gridfold.sudoku.techniques.board import Board


@dataclass(frozen=True)
class Deduction:
    """Digits to place and candidates to remove on `board`, and why. `Board.deduce` makes one."""

    technique: str
    rating: float
    placements: tuple[Candidate, ...]
    eliminations: tuple[Candidate, ...]
    reason: Reason = field(repr=False)
    board: Board = field(repr=False)

    @property
    def title(self) -> str:
        """The technique's name as players write it, such as "Finned X-wing"."""
        return title_of(self.technique)

    @property
    def text(self) -> str:
        """The reason in plain words, then what to do."""
        size = self.board.size
        outcome = outcome_in_words(self.placements, self.eliminations, size)
        return f"{reason_in_words(self.reason, size)} {outcome}"

    @property
    def line(self) -> str:
        """The technique, the rating and the text."""
        return f"{self.title} ({self.rating:.1f}): {self.text}"

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        from gridfold.sudoku.drawing import step_svg

        return step_svg(self)

"""Aligned exclusion: try every way to fill two or three cells. The rating scale needs it."""

from collections.abc import Iterator, Sequence

from gridfold.sudoku.techniques.base import technique
from gridfold.sudoku.techniques.bits import bits_of, cells_of
from gridfold.sudoku.techniques.board import Board
from gridfold.sudoku.techniques.deduction import Deduction
from gridfold.sudoku.techniques.reason import Candidate


@technique("aligned-pair-exclusion", 6.2)
def aligned_pair(board: Board) -> Iterator[Deduction]:
    """Two cells cannot between them take both candidates of a cell that sees the two.

    A candidate of one that has no partner left in the other is false.
    """
    return _exclusions(board, 2)


@technique("aligned-triple-exclusion", 7.5)
def aligned_triple(board: Board) -> Iterator[Deduction]:
    """The same for three cells, and the cells of two or three candidates that see them all."""
    return _exclusions(board, 3)


def _exclusions(board: Board, count: int) -> Iterator[Deduction]:
    masks = board.masks
    small = bits_of(cell for cell, mask in enumerate(masks) if 2 <= mask.bit_count() <= count)
    for cells, witnesses in _aligned(board, cells_of(board.places[0]), small, count):
        needs = [masks[cell] for cell in cells_of(witnesses)]
        if unfit := list(_unfit(board, cells, needs)):
            yield board.deduce(
                "{witnesses} see all of {cells}, and each must keep a candidate."
                " No way to fill {cells} that leaves them one has {unfit:or}.",
                remove=unfit,
                unfit=unfit,
                cells=board.part(bits_of(cells)),
                witnesses=board.part(witnesses, role="special"),
            )


def _aligned(
    board: Board, blanks: Sequence[int], witnesses: int, count: int
) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each `count` of the blanks that two or more of the witnesses see, with those witnesses."""
    peers = board.layout.peers
    seen = [cell for cell in blanks if (witnesses & peers[cell]).bit_count() > 1]
    for place, cell in enumerate(seen):
        if count == 1:
            yield (cell,), witnesses & peers[cell]
        else:
            for rest, left in _aligned(
                board, seen[place + 1 :], witnesses & peers[cell], count - 1
            ):
                yield (cell, *rest), left


def _unfit(board: Board, cells: tuple[int, ...], needs: Sequence[int]) -> Iterator[Candidate]:
    """The candidates of the cells that are in no filling that leaves each need a digit."""
    for place, cell in enumerate(cells):
        others = cells[:place] + cells[place + 1 :]
        for candidate in board.candidates(1 << cell):
            if not _can_fill(board, others, ((cell, 1 << (candidate.digit - 1)),), needs):
                yield candidate


def _can_fill(board, cells, taken, needs) -> bool:
    used = 0
    for _, bit in taken:
        used |= bit
    if any(not need & ~used for need in needs):
        return False
    if not cells:
        return True
    cell = cells[0]
    free = board.masks[cell]
    for other, bit in taken:
        if board.layout.peers[cell] >> other & 1:
            free &= ~bit
    while free:
        bit = free & -free
        free ^= bit
        if _can_fill(board, cells[1:], (*taken, (cell, bit)), needs):
            return True
    return False

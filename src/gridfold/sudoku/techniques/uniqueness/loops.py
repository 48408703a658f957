"""Finding rectangles and loops: blank cells in which two digits could trade places."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from operator import or_

from gridfold.sudoku.cells import digits_of
from gridfold.sudoku.techniques.bits import cells_of
from gridfold.sudoku.techniques.board import Board
from gridfold.sudoku.techniques.uniqueness.deadly import Deadly

RECTANGLE = 4
# The longest loop that is looked for: as long as one can be on a 9x9 grid.
LONGEST = 18


@dataclass(frozen=True)
class Loop(Deadly):
    """Every house has two of these `cells` or none. Four such cells are a rectangle.

    Were they to hold only the digits of `pair`, swapping the two would give a second solution.
    """

    cells: int
    pair: int


def intact_loops(board: Board, longest: int) -> Iterator[Loop]:
    """The loops in which every cell has both candidates, and one cell has no others."""
    tried = 0
    for start in cells_of(board.bivalue if board.unique else 0):
        pair = board.masks[start]
        a, b = digits_of(pair)
        room = board.places[a] & board.places[b] & ~tried
        tried |= 1 << start
        if room.bit_count() >= RECTANGLE:
            yield from _closed(board, pair, (1 << start, 0), (room, room), longest)


def rectangles(board: Board) -> Iterator[Loop]:
    """The intact rectangles, then those that have lost some of the pair's candidates.

    A lost candidate does not matter: it was only ever removed for being in no solution, and the
    swap would make one.
    """
    seen = set()
    for loop in intact_loops(board, RECTANGLE):
        seen.add((loop.cells, loop.pair))
        yield loop
    for start in cells_of(board.bivalue if board.unique else 0):
        pair = board.masks[start]
        a, b = (board.places[digit] for digit in digits_of(pair))
        for rooms in (a, b), (b, a):
            for loop in _closed(board, pair, (1 << start, 0), rooms, RECTANGLE):
                if (loop.cells, pair) not in seen:
                    seen.add((loop.cells, pair))
                    yield loop


def _closed(
    board: Board, pair: int, sides: tuple[int, int], rooms: tuple[int, int], longest: int
) -> Iterator[Loop]:
    """Grow two sides, one for each digit and each within its room, until no house has just one."""
    cells = sides[0] | sides[1]
    members = cells_of(cells)
    extras = {cell: extra for cell in members if (extra := board.masks[cell] & ~pair)}
    if (
        len(members) > RECTANGLE
        and len(extras) > 2
        and reduce(or_, extras.values()).bit_count() > 1
    ):
        return  # no argument uses such a loop
    needs = [
        (side, house.bits & rooms[side] & ~cells)
        for cell in members
        for side in [sides[0] >> cell & 1]
        for house in board.layout.houses_at[cell]
        if not house.bits & sides[side]
    ]
    if not needs:
        yield Loop(board, extras, cells, pair)
    elif len(members) < longest:
        side, options = min(needs, key=lambda need: need[1].bit_count())
        for cell in cells_of(options):
            grown, left = list(sides), list(rooms)
            grown[side] |= 1 << cell
            if not board.layout.peers[cell] & sides[side]:
                left[side] &= ~board.layout.peers[cell]
                yield from _closed(board, pair, (grown[0], grown[1]), (left[0], left[1]), longest)

"""The turbot family: a few strong links on one digit, end to end.

A house whose places for the digit fall into two *sides* is a strong link: if one side lacks
the digit, the other has it. Put such links in a row, each one's last side seeing the next
one's first. If the very first side lacks the digit then the very last has it, so a cell that
sees both ends cannot. When the ends see each other the row is a loop, and the same holds at
every joint.

Two links make a skyscraper (parallel lines), a two-string kite (a row and a column), a turbot
fish (with a box) or an empty rectangle (a box whose sides are a row and a column of cells).
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from gridfold.sudoku.techniques.base import Technique
from gridfold.sudoku.techniques.bits import cells_of
from gridfold.sudoku.techniques.board import Board
from gridfold.sudoku.techniques.deduction import Deduction
from gridfold.sudoku.techniques.layout import Area, Layout
from gridfold.sudoku.techniques.reason import Candidate, Link

_EASIEST = {2: 4.0, 3: 5.4, 4: 5.8}
_LONGER = {3: "three-strong-links", 4: "four-strong-links"}


class _Strong(NamedTuple):
    first: int
    last: int
    house: Area
    kind: str

    @property
    def grouped(self) -> bool:
        return (self.first | self.last).bit_count() > 2


class _Turbot(NamedTuple):
    rating: float
    name: str
    targets: int
    links: tuple[_Strong, ...]
    loop: bool


@lru_cache(maxsize=1 << 14)
def _splits(layout: Layout, spots: int) -> list[tuple[int, int]]:
    """The ways to part a house's places into two sides that each lie in some other house."""
    if spots.bit_count() == 2:
        return [(spots & -spots, spots & (spots - 1))]
    sides = {spots & house.bits for house in layout.houses} - {0, spots}
    splits = {
        (min(side, spots ^ side), max(side, spots ^ side))
        for side in sides
        if any(spots & ~side & ~other == 0 for other in sides)
    }
    return sorted(splits)


def _strong_links(layout: Layout, places: int) -> list[_Strong]:
    """Each link in both directions. One that lies in a line and in a box counts as the line's."""
    links: dict[tuple[int, int], _Strong] = {}
    for kind, houses in ("row", layout.rows), ("column", layout.columns), ("box", layout.boxes):
        for house in houses:
            spots = places & house.bits
            for sides in _splits(layout, spots) if spots & (spots - 1) else ():
                for first, last in sides, sides[::-1]:
                    links.setdefault((first, last), _Strong(first, last, house, kind))
    return list(links.values())


def _named(links: tuple[_Strong, ...]) -> tuple[float, str]:
    kinds = {link.kind for link in links}
    grouped = {link.kind for link in links if link.grouped}
    parallel = kinds in ({"row"}, {"column"})
    tenths = 3 if grouped else 0 if parallel else max(len(kinds) - 1, 1)
    rating = round(_EASIEST[len(links)] + tenths / 10, 1)
    if len(links) > 2:
        return rating, _LONGER[len(links)]
    if grouped:
        return rating, "empty-rectangle" if "box" in grouped else "grouped-turbot-fish"
    if "box" in kinds:
        return rating, "turbot-fish"
    return rating, "skyscraper" if parallel else "two-string-kite"


@lru_cache(maxsize=1 << 10)
def _turbots(layout: Layout, places: int, count: int) -> list[_Turbot]:
    """Every row of `count` links among one digit's places that removes something."""
    links = _strong_links(layout, places)
    sees = {side: layout.seeing(side) & places for link in links for side in link[:2]}
    after = {
        side: [link for link in links if link.first & seen == link.first]
        for side, seen in sees.items()
    }
    rows: list[tuple[tuple[_Strong, ...], int]]
    rows = [((link,), link.first | link.last) for link in links]
    for _ in range(count - 1):
        rows = [
            ((*row, link), used | link.first | link.last)
            for row, used in rows
            for link in after[row[-1].last]
            if not used & (link.first | link.last)
        ]
    found = []
    for row, used in rows:
        start, end = row[0].first, row[-1].last
        if start > end:  # the same row, read backwards
            continue
        targets = sees[start] & sees[end]
        loop = start & sees[end] == start
        for before, link in pairwise(row) if loop else ():
            targets |= sees[before.last] & sees[link.first]
        if targets := targets & ~used:
            found.append(_Turbot(*_named(row), targets, row, loop))
    return found


def _find(count: int, name: str | None, board: Board) -> Iterator[Deduction]:
    found = [
        (digit, turbot)
        for digit in range(1, board.size + 1)
        for turbot in _turbots(board.layout, board.places[digit], count)
        if name in (None, turbot.name)
    ]
    found.sort(key=lambda each: (each[1].rating, -each[1].targets.bit_count()))
    return (_deduction(board, digit, turbot) for digit, turbot in found)


def _deduction(board: Board, digit: int, turbot: _Turbot) -> Deduction:
    mask = 1 << (digit - 1)
    sides = [side for link in turbot.links for side in (link.first, link.last)]
    parts = [board.part(side, mask, "on" if at % 2 else "off") for at, side in enumerate(sides)]
    anchors = [Candidate(cells_of(side)[0], digit) for side in sides]
    wording = "If {digit} is not in {sides[0]:or}, then {houses[0]} has it in {sides[1]:or}."
    for at in range(1, len(turbot.links)):
        wording += (
            f" Then it is not in {{sides[{2 * at}]:or}},"
            f" so {{houses[{at}]}} has it in {{sides[{2 * at + 1}]:or}}."
        )
    if turbot.loop:
        wording += (
            " The two ends see each other and close a loop, so wherever one house hands over to"
            " the next, one side holds the {digit}. No cell that sees both sides can."
        )
    else:
        wording += " So one of {ends} is {digit}, and no cell that sees them all can be."
    return board.deduce(
        wording,
        remove=board.candidates(turbot.targets, mask),
        technique=turbot.name,
        rating=turbot.rating,
        digit=digit,
        houses=[link.house for link in turbot.links],
        ends=board.part(sides[0] | sides[-1], mask),
        sides=parts,
        links=[Link(a, b, at % 2 == 0) for at, (a, b) in enumerate(pairwise(anchors))],
    )


def _of_two_links(name: str, rating: float) -> Technique:
    return Technique(name, rating, partial(_find, 2, name))


skyscraper = _of_two_links("skyscraper", 4.0)
two_string_kite = _of_two_links("two-string-kite", 4.1)
turbot_fish = _of_two_links("turbot-fish", 4.1)
empty_rectangle = _of_two_links("empty-rectangle", 4.3)
grouped_turbot_fish = _of_two_links("grouped-turbot-fish", 4.3)
two_strong_links = Technique("two-strong-links", 4.0, partial(_find, 2, None))
three_strong_links = Technique(_LONGER[3], 5.4, partial(_find, 3, None))
four_strong_links = Technique(_LONGER[4], 5.8, partial(_find, 4, None))

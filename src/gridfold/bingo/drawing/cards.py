"""Cards on paper."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from gridfold.batch import chunked
from gridfold.bingo.card import Ball, Card
from gridfold.bingo.sets import CardSet
from gridfold.bingo.sets.strips import STRIP
from gridfold.drawing.colours import INK, MUTED, SHADE
from gridfold.drawing.fonts import check_printable, width_of
from gridfold.drawing.layout import MM, Box, check_per_page, paper_named, slots
from gridfold.drawing.lettering import fitted
from gridfold.drawing.pdf import write_pdf
from gridfold.drawing.shapes import Drawing, Group, Line, Rect, Shape, Style, Text
from gridfold.errors import InputError
from gridfold.files import StrPath, replacing

_MARGIN = 12 * MM
_GAP = 8 * MM
_STRIP_GAP = 5 * MM
# Sizes below are shares of the height of a square.
_LETTERS = 0.72
_TITLE = 0.55
_CAPTION = 0.5
_NUMBER, _LARGE_NUMBER = 0.52, 0.7
_WORD, _LARGE_WORD, _SMALLEST_WORD = 0.2, 0.3, 0.09
# How much wider than tall a square may be stretched, to fill its part of the page.
_STRETCH = 1.5


def print_cards(
    cards: CardSet,
    path: StrPath,
    *,
    paper: str = "a4",
    per_page: int | None = None,
    large_print: bool = False,
    serials: Iterable[int] | None = None,
) -> int:
    """Write a set, or some `serials` of it, as a PDF, and return the number of pages.

    A page holds a strip of six tickets or four cards; in `large_print`, two tickets or one card.
    """
    ticket = cards.game.shape.ticket
    if per_page is None:
        per_page = (2 if ticket else 1) if large_print else (STRIP if ticket else 4)
    check_per_page(per_page)
    chosen = cards if serials is None else [cards.card(serial) for serial in serials]
    if not chosen:
        raise InputError("there are no cards to print")
    for text in (cards.title, *cards.game.balls):
        check_printable(str(text), bold=True)
    sheet = paper_named(paper)
    if ticket and per_page == 1:
        sheet = Box(0, 0, sheet.height, sheet.width)
    pages = (_page(cards, own, sheet, per_page, large_print) for own in chunked(chosen, per_page))
    with replacing(path) as stream:
        return write_pdf(pages, stream, title=cards.title or "Bingo cards")


def _page(cards: CardSet, own: Sequence[Card], sheet: Box, per_page: int, large: bool) -> Drawing:
    columns, rows = _extent(cards)
    area = sheet.inset(_MARGIN)
    if cards.game.shape.ticket:
        boxes = area.split(1, per_page, _STRIP_GAP)
    else:
        boxes = slots(area, per_page, aspect=columns / rows, gap=_GAP)
    drawn = (_card(cards, card, box, large) for card, box in zip(own, boxes, strict=False))
    return Drawing(sheet.width, sheet.height, tuple(shape for card in drawn for shape in card))


def _extent(cards: CardSet) -> tuple[int, float]:
    """A card's width and height in squares, with what is written above and below."""
    game = cards.game
    rows = game.shape.height + _heading(cards) + _caption(cards)
    return len(game.columns) or game.shape.width, rows


def _heading(cards: CardSet) -> float:
    """A ticket has no room above: its title stands in the caption."""
    game = cards.game
    titled = bool(cards.title) and not game.shape.ticket
    return _LETTERS * bool(game.letters) + _title(cards) * titled


def _title(cards: CardSet) -> float:
    return _TITLE * _scale(cards)


def _caption(cards: CardSet) -> float:
    return _CAPTION * (1 if cards.game.shape.ticket else 0.85 * _scale(cards))


def _scale(cards: CardSet) -> float:
    """What stands around the grid keeps its size on the page, however many squares there are."""
    shape = cards.game.shape
    return (shape.height + shape.width) / 10


def _card(cards: CardSet, card: Card, box: Box, large: bool) -> Iterator[Shape]:
    columns, rows = _extent(cards)
    unit = min(box.height / rows, box.width / columns)
    width = min(box.width, columns * unit * _STRETCH)
    x, y = box.centre
    whole = Box(x - width / 2, y - rows * unit / 2, width, rows * unit)
    grid = whole.inset(top=_heading(cards) * unit, bottom=_caption(cards) * unit)

    yield from _grid(card, grid, large)
    if letters := cards.game.letters:
        band = Box(grid.x, grid.y - _LETTERS * unit, width, _LETTERS * unit)
        for letter, place in zip(letters, band.split(columns, 1), strict=True):
            yield Text(letter, *place.centre, 0.66 * unit, bold=True)
    if cards.title and not card.ticket:
        band = Box(grid.x, whole.y, width, _title(cards) * unit)
        yield from fitted(
            cards.title, band.inset(bottom=0.1 * band.height), 0.62 * band.height, bold=True
        )
    yield from _serial(cards, card, Box(grid.x, grid.bottom, width, whole.bottom - grid.bottom))


def _grid(card: Card, grid: Box, large: bool) -> Iterator[Shape]:
    columns, rows = len(card.rows[0]), len(card.rows)
    boxes = grid.split(columns, rows)
    held = list(zip(boxes, (ball for row in card.rows for ball in row), strict=True))
    for box in (box for box, ball in held if ball is None):
        yield Rect(box.x, box.y, box.width, box.height, Style(fill=SHADE))
    pen = max(boxes[0].height / (45 if large else 70), 0.5)
    for box in boxes[1:columns]:
        yield Line(((box.x, grid.y), (box.x, grid.bottom)), Style(stroke=INK, width=pen))
    for box in boxes[columns::columns]:
        yield Line(((grid.x, box.y), (grid.right, box.y)), Style(stroke=INK, width=pen))
    yield Rect(grid.x, grid.y, grid.width, grid.height, Style(stroke=INK, width=2.5 * pen))
    for box, ball in held:
        if ball is not None or not card.ticket:
            yield _content(ball, box, large)


def _content(ball: Ball | None, box: Box, large: bool) -> Shape:
    if ball is None:
        return Text("FREE", *box.centre, 0.3 * box.height, bold=True)
    if isinstance(ball, int):
        size = (_LARGE_NUMBER if large else _NUMBER) * box.height
        return Text(str(ball), *box.centre, size, bold=True)
    return Group(_word(ball, round(box.width, 3), round(box.height, 3), large), box.x, box.y)


@lru_cache(maxsize=4096)
def _word(word: str, width: float, height: float, large: bool) -> tuple[Text, ...]:
    room = Box(0, 0, width, height).inset(0.06 * height)
    size = (_LARGE_WORD if large else _WORD) * height
    # A letter or a short sum can stand as large as a number.
    size = max(size, _NUMBER * height) if len(word) <= 2 else size
    return fitted(word, room, size, smallest=_SMALLEST_WORD * height, bold=large)


def _serial(cards: CardSet, card: Card, band: Box) -> Iterator[Text]:
    size, y = 0.62 * band.height, band.y + 0.58 * band.height
    number, code = f"No. {card.serial}", f"Set {cards.code}"
    yield Text(number, band.x, y, size, bold=True, anchor="start")
    yield Text(code, band.right, y, 0.75 * size, MUTED, anchor="end")
    if cards.title and card.ticket:
        side = max(width_of(number, size, bold=True), width_of(code, size)) + size
        room = band.inset(left=side, right=side, top=0.16 * band.height)
        yield from fitted(cards.title, room, size, bold=True)

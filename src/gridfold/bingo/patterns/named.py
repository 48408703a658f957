"""The patterns that have names. To add one, write a function of a shape or draw a picture."""

from collections.abc import Callable

from gridfold.bingo.card import Shape
from gridfold.bingo.patterns.base import Pattern, at_least, lowered
from gridfold.bingo.patterns.drawings import drawn, one_of, placements
from gridfold.bingo.patterns.needs import Need, every, some
from gridfold.errors import InputError

Lowering = Callable[[Shape], Need]

NAMED: dict[str, Pattern] = {}


def catalogue(shape: Shape | None = None) -> list[Pattern]:
    """Each named pattern once, under its main name; given a shape, only those that fit it."""
    main: dict[Lowering, Pattern] = {}
    for known in NAMED.values():
        main.setdefault(known.lower, known)
    return [known for known in main.values() if shape is None or _fits(known, shape)]


def _fits(known: Pattern, shape: Shape) -> bool:
    try:
        lowered(known, shape)
    except InputError:
        return False
    return True


def _named(*names: str) -> Callable[[Lowering], Lowering]:
    def register(lower: Lowering) -> Lowering:
        NAMED.update({name: Pattern(name, lower) for name in names})
        return lower

    return register


@_named("rows", "row", "horizontal-line")
def _rows(shape: Shape) -> Need:
    return some(map(every, shape.rows))


@_named("columns", "column", "vertical-line")
def _columns(shape: Shape) -> Need:
    if shape.ticket:
        raise InputError("a ticket is played by its rows")
    return some(map(every, shape.columns))


def _rows_and_columns(shape: Shape) -> Need:
    return _rows(shape) if shape.ticket else some([_rows(shape), _columns(shape)])


@_named("diagonals", "diagonal")
def _diagonals(shape: Shape) -> Need:
    if shape.height != shape.width:
        raise InputError("only a square card has diagonals")
    falling = every(row[i] for i, row in enumerate(shape.rows))
    rising = every(row[-1 - i] for i, row in enumerate(shape.rows))
    return some([falling, rising])


@_named("line", "lines", "one-line", "single-line")
def _line(shape: Shape) -> Need:
    diagonals = [_diagonals(shape)] if shape.height == shape.width and not shape.ticket else []
    return some([_rows_and_columns(shape), *diagonals])


@_named("two-lines", "double-line")
def _two_lines(shape: Shape) -> Need:
    return at_least(2, _line(shape).parts)


@_named("three-lines", "triple-line")
def _three_lines(shape: Shape) -> Need:
    return at_least(3, _line(shape).parts)


@_named("line-no-free", "line-without-free", "line-without-free-square", "hard-way")
def _line_no_free(shape: Shape) -> Need:
    return one_of([every(way) for way in _line(shape).ways() if not way & shape.free])


@_named("top-line")
def _top_line(shape: Shape) -> Need:
    return every(shape.rows[0])


@_named("middle-line")
def _middle_line(shape: Shape) -> Need:
    if shape.height % 2 == 0:
        raise InputError("it has no middle row")
    return every(shape.rows[shape.height // 2])


@_named("bottom-line")
def _bottom_line(shape: Shape) -> Need:
    return every(shape.rows[-1])


@_named("corners", "four-corners")
def _corners(shape: Shape) -> Need:
    return every(shape.rows[r][c] for r in (0, -1) for c in (0, -1))


@_named("x", "letter-x")
def _x(shape: Shape) -> Need:
    return every(_diagonals(shape).squares)


@_named("plus", "cross")
def _plus(shape: Shape) -> Need:
    if shape.width % 2 == 0:
        raise InputError("it has no middle column")
    return every([*_middle_line(shape).parts, *shape.columns[shape.width // 2]])


@_named("centre-square", "center-square", "centre", "center")
def _centre_square(shape: Shape) -> Need:
    rows = shape.rows[(shape.height - 1) // 2 : shape.height // 2 + 1]
    return every(s for row in rows for s in row[(shape.width - 1) // 2 : shape.width // 2 + 1])


@_named("postage-stamp", "stamp")
def _postage_stamp(shape: Shape) -> Need:
    corners = _corners(shape).squares
    return one_of([way for way in placements(["XX"] * 2, shape) if way.squares & corners])


@_named("six-pack")
def _six_pack(shape: Shape) -> Need:
    return one_of(placements(["XXX"] * 2, shape) + placements(["XX"] * 3, shape))


@_named("nine-pack")
def _nine_pack(shape: Shape) -> Need:
    return one_of(placements(["XXX"] * 3, shape))


@_named("large-frame", "frame", "picture-frame")
def _large_frame(shape: Shape) -> Need:
    return _border([list(row) for row in shape.rows])


@_named("small-frame")
def _small_frame(shape: Shape) -> Need:
    if min(shape.height, shape.width) < 4:
        raise InputError("there is no room for it")
    return _border([list(row[1:-1]) for row in shape.rows[1:-1]])


def _border(rows: list[list[int]]) -> Need:
    return every([*rows[0], *rows[-1], *(row[0] for row in rows), *(row[-1] for row in rows)])


@_named("first-five", "early-five")
def _first_five(shape: Shape) -> Need:
    return at_least(5, shape.numbered)


@_named("blackout", "full-house", "coverall")
def _blackout(shape: Shape) -> Need:
    return every(shape.squares)


_PICTURES = {
    "diamond": "..X../.X.X./X...X/.X.X./..X..",
    "letter-a": "XXXXX/X...X/XXXXX/X...X/X...X",
    "letter-b": "XXXX./X...X/XXXX./X...X/XXXX.",
    "letter-c": "XXXXX/X..../X..../X..../XXXXX",
    "letter-d": "XXXX./X...X/X...X/X...X/XXXX.",
    "letter-e": "XXXXX/X..../XXXXX/X..../XXXXX",
    "letter-f": "XXXXX/X..../XXXXX/X..../X....",
    "letter-g": "XXXXX/X..../X.XXX/X...X/XXXXX",
    "letter-h": "X...X/X...X/XXXXX/X...X/X...X",
    "letter-i": "XXXXX/..X../..X../..X../XXXXX",
    "letter-j": "....X/....X/....X/X...X/XXXXX",
    "letter-k": "X..X./X.X../XX.../X.X../X..X.",
    "letter-l": "X..../X..../X..../X..../XXXXX",
    "letter-m": "X...X/XX.XX/X.X.X/X...X/X...X",
    "letter-n": "X...X/XX..X/X.X.X/X..XX/X...X",
    "letter-o": "XXXXX/X...X/X...X/X...X/XXXXX",
    "letter-p": "XXXXX/X...X/XXXXX/X..../X....",
    "letter-q": "XXXXX/X...X/X...X/X..XX/XXXXX",
    "letter-r": "XXXXX/X...X/XXXXX/X..X./X...X",
    "letter-s": "XXXXX/X..../XXXXX/....X/XXXXX",
    "letter-t": "XXXXX/..X../..X../..X../..X..",
    "letter-u": "X...X/X...X/X...X/X...X/XXXXX",
    "letter-v": "X...X/X...X/X...X/.X.X./..X..",
    "letter-w": "X...X/X...X/X.X.X/XX.XX/X...X",
    "letter-y": "X...X/.X.X./..X../..X../..X..",
    "letter-z": "XXXXX/...X./..X../.X.../XXXXX",
}
NAMED.update({name: Pattern(name, drawn(picture).lower) for name, picture in _PICTURES.items()})

ROWS_AND_COLUMNS = Pattern("rows | columns", _rows_and_columns)

import pytest

from gridfold import InputError, bingo
from gridfold.bingo.card import Shape
from gridfold.bingo.patterns import catalogue, lowered


def pictures(text, game=75):
    shape = bingo.game(game).shape
    return [
        "/".join("".join(".X"[square in way] for square in row) for row in shape.rows)
        for way in lowered(bingo.pattern(text), shape).ways()
    ]


@pytest.mark.parametrize(
    ("name", "game", "ways", "one_of_them"),
    [
        ("line", 75, 12, "....X/...X./..X../.X.../X...."),
        ("double line", 75, 66, "XXXXX/X..../X..../X..../X...."),
        ("line-no-free", 75, 8, ".X.../.X.../.X.../.X.../.X..."),
        ("corners", 75, 1, "X...X/...../...../...../X...X"),
        ("X", 75, 1, "X...X/.X.X./..X../.X.X./X...X"),
        ("plus", 75, 1, "..X../..X../XXXXX/..X../..X.."),
        ("postage stamp", 75, 4, "...XX/...XX/...../...../....."),
        ("six-pack", 75, 24, "...../.XX../.XX../.XX../....."),
        ("nine-pack", 75, 9, "...../..XXX/..XXX/..XXX/....."),
        ("small frame", 75, 1, "...../.XXX./.X.X./.XXX./....."),
        ("large frame", 75, 1, "XXXXX/X...X/X...X/X...X/XXXXX"),
        ("letter T", 75, 1, "XXXXX/..X../..X../..X../..X.."),
        ("crazy T", 75, 4, "X..../X..../XXXXX/X..../X...."),
        ("crazy Z", 75, 2, "X...X/XX..X/X.X.X/X..XX/X...X"),
        ("blackout", 30, 1, "XXX/XXX/XXX"),
        ("line", 80, 10, "X.../.X../..X./...X"),
        ("centre square", 80, 1, "..../.XX./.XX./...."),
        ("one line", 90, 3, "...../XXXXX/....."),
        ("two lines", 90, 3, "XXXXX/...../XXXXX"),
        ("full house", 90, 1, "XXXXX/XXXXX/XXXXX"),
        ("first five", 90, 3003, "X.X../.X.../X...X"),
        ("corners", 90, 1, "X...X/...../X...X"),
        ("crazy top-line", 90, 2, "...../...../XXXXX"),
        ("anywhere XX/", 30, 6, ".../.XX/..."),
    ],
)
def test_a_name_means_what_players_mean(name, game, ways, one_of_them):
    found = pictures(name, game)
    assert len(found) == ways
    assert one_of_them in found


def test_every_letter_has_a_picture_of_its_own():
    assert len({pictures(f"letter-{letter}")[0] for letter in "abcdefghijklmnopqrstuvwxyz"}) == 26


def test_the_catalogue_lists_what_fits_a_card_once():
    names = [pattern.name for pattern in catalogue(bingo.game(90).shape)]
    assert {"line", "two-lines", "blackout", "first-five"} <= set(names)
    assert not {"x", "letter-t", "coverall"} & set(names)


@pytest.mark.parametrize("shape", [Shape(h, w) for h in range(1, 5) for w in range(1, 5)], ids=str)
def test_patterns_stay_on_small_cards(shape):
    for pattern in catalogue(shape):
        assert lowered(pattern.rotations(), shape).squares <= set(shape.squares)


def test_the_free_square_alone_is_no_win():
    with pytest.raises(InputError, match="before any call"):
        pictures("centre")


def test_the_winning_places_are_those_that_won_first():
    card = bingo.Card.of([[1, 2, 3], [4, None, 6], [7, 8, 9]])
    line = bingo.pattern("line")
    assert line.winning_places(card, [1, 2, 8, 3]) == {(0, 1), (1, 1), (2, 1)}
    assert line.winning_places(card, [1, 2]) == set()
    assert bingo.pattern("corners").winning_places(card, [1, 3, 7]) == set()
    assert bingo.pattern("rows & corners").winning_places(card, [1, 3, 7, 9]) == set()
    ticket = bingo.Card(((1, None, 21), (None, 12, 22)), ticket=True)
    assert line.winning_places(ticket, [22, 1, 12]) == {(1, 1), (1, 2)}

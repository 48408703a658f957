"""The card set file: JSON that holds the cards themselves, one to a line."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

from gridfold.bingo import games
from gridfold.bingo.card import Card
from gridfold.bingo.games import Game
from gridfold.bingo.reading.text import MEGABYTE, name_of, read_text
from gridfold.bingo.sets.cardset import CardSet, check_count
from gridfold.errors import InputError
from gridfold.files import StrPath, replacing

FORMAT = "gridfold-bingo-cards"
VERSION = 1
MAX_MEGABYTES = 256

_NOT_A_SET = "this is not a card set; `gridfold bingo cards -o cards.pdf` saves one as cards.json"


def save_cards(cards: CardSet, path: StrPath) -> None:
    """Write the file that `load_cards` and `gridfold bingo host` read."""
    with replacing(path, durable=True) as stream:
        write_cards(cards, stream)


def write_cards(cards: CardSet, stream: BinaryIO) -> None:
    """The same, to an open file. A set too large to be read back is refused."""
    size = 0
    for line in _lines(cards):
        size += stream.write(line.encode(errors="replace"))
        if size > MAX_MEGABYTES * MEGABYTE:
            raise InputError(f"the set would be larger than {MAX_MEGABYTES} MB; make fewer cards")


def load_cards(path: StrPath) -> CardSet:
    """Read a card set, checking each card against the rules of its game."""
    if (printed := Path(path)).suffix.lower() in (".pdf", ".csv"):
        cause = f"this is a print, not a card set, which is saved as {printed.stem}.json"
        raise InputError(cause, name_of(path))
    text = read_text(path, megabytes=MAX_MEGABYTES)
    try:
        return _card_set(_json(text))
    except InputError as error:
        raise error.at(name_of(path)) from None


def card_record(card: Card) -> dict[str, object]:
    """A card as JSON."""
    return {"serial": card.serial, "rows": card.rows}


def _lines(cards: CardSet) -> Iterator[str]:
    game = cards.game
    head: dict[str, object] = {"format": FORMAT, "version": VERSION, "game": game.name}
    if not game.columns:
        size = [game.shape.height, game.shape.width]
        head |= {"size": size, "free": bool(game.shape.free), "words": game.balls}
    head |= {"title": cards.title, "seed": cards.seed, "fingerprint": cards.fingerprint}
    yield "{\n"
    for key, value in head.items():
        yield f' "{key}": {json.dumps(value, ensure_ascii=False)},\n'
    yield ' "cards": ['
    for index, card in enumerate(cards):
        yield f"{',' if index else ''}\n  {json.dumps(card_record(card), ensure_ascii=False)}"
    yield "\n ]\n}\n"


def _json(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if FORMAT not in text:
            raise InputError(_NOT_A_SET) from None
        raise InputError(f"the card set is damaged: {error.msg}", line=error.lineno) from None
    except (RecursionError, ValueError):
        raise InputError(_NOT_A_SET) from None


def _card_set(stored: Any) -> CardSet:
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise InputError(_NOT_A_SET)
    if stored.get("version") != VERSION:
        raise InputError(
            f"this card set has version {stored.get('version')!r}, and this gridfold reads "
            f"version {VERSION}"
        )
    game = _game(stored)
    records = _field(stored, "cards", list)
    check_count(len(records))
    allowed = [frozenset(balls) for balls in game.columns]
    allowed = allowed or [frozenset(game.balls)] * game.shape.width
    cards = CardSet(
        game,
        tuple(_card(record, serial, game, allowed) for serial, record in enumerate(records, 1)),
        _field(stored, "seed", int, optional=True),
        _field(stored, "title", str, optional=True) or "",
    )
    if len({card.rows for card in cards}) < len(cards):
        raise InputError("two of the cards are the same")
    if stored.get("fingerprint", cards.fingerprint) != cards.fingerprint:
        raise InputError("the cards have changed since the set was saved: its fingerprint differs")
    return cards


def _field(stored: dict[str, Any], key: str, kind: type, *, optional: bool = False) -> Any:
    value = stored.get(key)
    if type(value) is not kind and not (optional and value is None):
        raise InputError(f'the card set is damaged: "{key}" is missing or of the wrong kind')
    return value


def _game(stored: dict[str, Any]) -> Game:
    if _field(stored, "game", str) != "words":
        return games.game(stored["game"])
    size = _field(stored, "size", list)
    if list(map(type, size)) != [int, int]:
        raise InputError('the card set is damaged: "size" is not [rows, columns]')
    words, free = _field(stored, "words", list), _field(stored, "free", bool)
    return games.word_game(words, size=tuple(size), free=free)


def _card(record: Any, serial: int, game: Game, allowed: list[frozenset[Any]]) -> Card:
    if not isinstance(record, dict) or record.get("serial") != serial:
        raise InputError(f"card {serial} is missing: serials run from 1, in order")
    try:
        card = Card(tuple(map(tuple, record["rows"])), serial, game.shape.ticket)
        balls = [ball for ball in card.squares if ball is not None]
        valid = (
            card.shape == game.shape
            and len(set(balls)) == len(balls)
            and set(map(type, balls)) == {type(game.balls[0])}
            and all(
                ball is None or ball in column
                for row in card.rows
                for ball, column in zip(row, allowed, strict=True)
            )
        )
    except (KeyError, TypeError, ValueError):
        valid = False
    if not valid:
        raise InputError(f"card {serial} is not a valid {game} card")
    return card

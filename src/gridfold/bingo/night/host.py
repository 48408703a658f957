"""Running a night: each of the caller's actions becomes an event, on the disk before it counts."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

from gridfold.bingo.night import draw, journal
from gridfold.bingo.night.audit import replay
from gridfold.bingo.night.events import Event, calling, prize_of, step, value_of
from gridfold.bingo.night.state import Night, ranges
from gridfold.bingo.sets import load_cards
from gridfold.errors import InputError
from gridfold.files import StrPath


class Host:
    """A night in progress, for one thread. Get one from `hosting`."""

    def __init__(self, night: Night, kept: journal.Journal) -> None:
        self.night = night
        self._journal = kept

    @property
    def path(self) -> Path:
        """Where the journal is."""
        return self._journal.path

    @property
    def version(self) -> str:
        """The check of the journal's last line, which changes with every action."""
        return self._journal.check

    def act(self, action: str, /, **details: Any) -> Night:
        """Do one thing, such as `act("draw")` or `act("check", serial=17)`.

        After an `InputError` (it cannot be done) or an `OSError` (it cannot be saved), nothing
        has changed.
        """
        event = {**_event(self.night, action, details), "time": _now()}
        after = step(self.night, event)
        self._journal.append(event)
        self.night = after
        return after


@contextmanager
def hosting(cards: StrPath, path: StrPath | None = None) -> Iterator[Host]:
    """Begin or resume a night with a card set's file. Its journal is by default beside that."""
    card_set = load_cards(cards)
    path = Path(cards).with_suffix(".night.jsonl") if path is None else Path(path)
    opening = {"cards": Path(cards).name, "fingerprint": card_set.fingerprint, "time": _now()}
    with journal.writing(path, opening) as (kept, record):
        yield Host(replay(record, card_set, path), kept)


def _event(night: Night, action: str, details: Mapping[str, Any]) -> Event:
    match action:
        case "sell":
            sold = night.cards.serials(value_of(details, "serials", str))
            return {"event": "sell", "serials": ranges(frozenset(sold))}
        case "start":
            return _start(night, details)
        case "draw":
            game = calling(night)
            if game.secret is None:
                raise InputError("this game's balls come from a cage: type each one in")
            return {"event": "call", "ball": game.balls[len(game.calls)]}
        case "call":
            # Refused whatever the ball, or a right guess would give away the next one.
            if calling(night).secret is not None:
                raise InputError("the computer draws this game's balls, so none can be typed in")
            return {"event": "call", "ball": night.cards.game.ball(str(details.get("ball", "")))}
        case "check":
            claim = {"event": "claim", "serial": _serial(str(details.get("serial", "")))}
            return claim | ({"prize": details["prize"]} if "prize" in details else {})
        case "award":
            return {"event": "award", "serials": details.get("serials")}
        case "undo" | "end":
            return {"event": action}
    raise InputError(f"there is no action {action!r}")


def _start(night: Night, details: Mapping[str, Any]) -> Event:
    given = value_of(details, "prizes", list) if "prizes" in details else night.cards.game.prizes
    prizes = [prize_of(night, {"pattern": p} if isinstance(p, str) else p) for p in given]
    event = {
        "event": "start",
        "prizes": [{"pattern": str(p.pattern), "reward": p.reward} for p in prizes],
        **{option: details.get(option, False) for option in ("any_order", "skip", "cage")},
    }
    if event["cage"]:
        return event
    secret = draw.new_secret()
    return event | {"commitment": draw.commitment_to(secret), "secret": secret}


def _serial(typed: str) -> int:
    found = re.fullmatch(r"(?:#|no\.?|card)?\s*(\d{1,9})", typed.strip(), re.IGNORECASE)
    if not found:
        raise InputError("type the serial: the number that is printed at the edge of the card")
    return int(found[1])


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")

"""Cards as CSV, one to a row, for a mail merge or a record of sales."""

import csv
import io
from collections.abc import Iterable

from gridfold.bingo.card import Ball, Card
from gridfold.bingo.sets.cardset import CardSet

_STARTS_A_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")  # noqa: RUF001


def as_csv(cards: CardSet, chosen: Iterable[Card]) -> bytes:
    """Columns `serial`, `r1c1`, `r1c2`, …; a free square or a gap is an empty cell."""
    rows = cards[0].rows
    places = [f"r{r + 1}c{c + 1}" for r, row in enumerate(rows) for c in range(len(row))]
    text = io.StringIO()
    # Quoted, a word stays in its cell whatever separator the spreadsheet expects.
    writer = csv.writer(text, quoting=csv.QUOTE_MINIMAL if cards.game.columns else csv.QUOTE_ALL)
    writer.writerow(["serial", *places])
    for card in chosen:
        writer.writerow([card.serial, *(_cell(ball) for row in card.rows for ball in row)])
    content = text.getvalue()
    # Without the mark, Excel reads the file in the machine's old code page.
    return content.encode("utf-8" if content.isascii() else "utf-8-sig")


def _cell(ball: Ball | None) -> Ball | None:
    """An apostrophe keeps a spreadsheet from running a word as a formula."""
    return f"'{ball}" if isinstance(ball, str) and ball.startswith(_STARTS_A_FORMULA) else ball

"""From the options that a user gives, to orders."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from gridfold.errors import InputError
from gridfold.sudoku.generation.order import Order
from gridfold.sudoku.generation.symmetry import symmetry_named
from gridfold.sudoku.rules.base import Rules
from gridfold.sudoku.rules.houses import classic
from gridfold.sudoku.rules.named import split_names, with_named

if TYPE_CHECKING:
    from gridfold.sudoku.generation.difficulty import Difficulty

Share = tuple[Order, int | None]


def shares(
    n: int | None,
    *,
    level: str | Iterable[str] | None,
    rating: str | float | tuple[float, float] | None,
    needs: str | None,
    clues: int | None,
    symmetry: str,
    size: int,
    rules: Rules | str | None,
    jigsaw: bool,
    killer: bool,
) -> list[Share]:
    """An order for each level, with its even share of the `n` puzzles."""
    if n is not None and n < 0:
        raise InputError(f"cannot make {n} puzzles")
    if not isinstance(rules, Rules):
        names = split_names(rules)
        jigsaw, killer = jigsaw or "jigsaw" in names, killer or "killer" in names
        rules = with_named(classic, [name for name in names if name not in ("jigsaw", "killer")])
    if jigsaw:
        rules = with_named(rules, "latin")
    wanted: list[Difficulty | None] = [None]
    if level or needs or rating is not None:
        from gridfold.sudoku.generation.difficulty import difficulties

        wanted = [*difficulties(level, rating, needs)]
    orders = [
        Order(size, rules, jigsaw, killer, symmetry_named(symmetry), clues, each) for each in wanted
    ]
    if n is not None:
        return [(order, len(range(at, n, len(orders)))) for at, order in enumerate(orders)]
    if len(orders) > 1:
        raise InputError("say how many puzzles, so that the levels can share them")
    return [(orders[0], None)]

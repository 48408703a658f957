"""Counting only one of each set of solutions that differ in the names of their digits."""

from collections import defaultdict
from collections.abc import Sequence
from math import factorial

from gridfold.sudoku.cells import digits_of
from gridfold.sudoku.rules.lowering import Lowered


def up_to_renaming(rules: Lowered, masks: Sequence[int]) -> tuple[list[int], int]:
    """Narrower masks, and how many solutions of the whole each of theirs stands for.

    Where rules only ask cells to differ, digits that no mask tells apart can be swapped freely.
    If a house has just as many cells for them, they may as well stand there in order.

    >>> from gridfold.sudoku.rules import classic
    >>> from gridfold.sudoku.rules.lowering import lower
    >>> narrower, factor = up_to_renaming(lower(classic, 4), [0b0100] + [0b1111] * 15)
    >>> narrower[:5], factor
    ([4, 1, 2, 8, 15], 6)
    """
    narrower = list(masks)
    if not rules.treats_digits_alike:
        return narrower, 1
    alike = _largest_alike(masks, rules.size)
    for cells, _ in rules.groups:
        seats = [cell for cell in cells if masks[cell] & alike]
        if len(set(cells)) == len(cells) == rules.size and len(seats) == alike.bit_count():
            for cell, digit in zip(seats, digits_of(alike), strict=True):
                narrower[cell] = 1 << digit - 1
            return narrower, factorial(len(seats))
    return narrower, 1


def _largest_alike(masks: Sequence[int], size: int) -> int:
    """The largest set of digits of which each mask has all or none."""
    kinds: dict[tuple[int, ...], int] = defaultdict(int)
    distinct = set(masks)
    for at in range(size):
        kinds[tuple(mask >> at & 1 for mask in distinct)] |= 1 << at
    return max(kinds.values(), key=int.bit_count)

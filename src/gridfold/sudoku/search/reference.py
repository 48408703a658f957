"""The plain search that the kernels are tested against. It values clarity over speed."""

from collections.abc import Iterator, Sequence

from gridfold.sudoku.cells import all_digits, digits_of
from gridfold.sudoku.rules.lowering import Lowered
from gridfold.sudoku.rules.primitives import AllDifferent, Automaton, PairTable, WeightedSum


def solutions(rules: Lowered, masks: Sequence[int]) -> Iterator[bytes]:
    """Every grid that obeys `rules` and takes each cell's digit from its mask."""
    stack = [list(masks)]
    for cell, allowed, _ in rules.masks:
        stack[0][cell] &= allowed
    while stack:
        grid = stack.pop()
        if settle(rules, grid):
            branches = children(grid)
            stack += reversed(branches)
            if not branches:
                yield bytes(mask.bit_length() for mask in grid)


def children(grid: list[int]) -> list[list[int]]:
    """The grid once for each candidate of its narrowest open cell; nothing if it is full."""
    open_cells = [(m.bit_count(), cell) for cell, m in enumerate(grid) if m.bit_count() > 1]
    if not open_cells:
        return []
    _, cell = min(open_cells)
    return [[*grid[:cell], 1 << (d - 1), *grid[cell + 1 :]] for d in digits_of(grid[cell])]


def settle(rules: Lowered, grid: list[int]) -> bool:
    """Narrow the grid until nothing changes; False if it cannot be completed."""
    before = None
    while grid != before:
        before = grid.copy()
        for pair in rules.pairs:
            _narrow_pair(pair, grid)
        if not (
            all(_narrow_group(group, grid, rules.size) for group in rules.groups) and all(grid)
        ):
            return False
    return all(_sum_is_possible(each, grid) for each in rules.sums) and all(
        _can_accept(automaton, grid) for automaton in rules.automata
    )


def _narrow_group(group: AllDifferent, grid: list[int], size: int) -> bool:
    placed = seen = seen_twice = 0
    for cell in group.cells:
        mask = grid[cell]
        if mask.bit_count() == 1:
            if placed & mask:
                return False
            placed |= mask
        seen_twice |= seen & mask
        seen |= mask
    is_house = len(group.cells) == size
    with_one_place = seen & ~seen_twice if is_house else 0
    for cell in group.cells:
        if grid[cell].bit_count() > 1:
            grid[cell] = (grid[cell] & with_one_place or grid[cell]) & ~placed
    return seen == all_digits(size) or not is_house


def _narrow_pair(pair: PairTable, grid: list[int]) -> None:
    partners = 0
    for digit in digits_of(grid[pair.first]):
        partners |= pair.allowed[digit - 1]
        if not pair.allowed[digit - 1] & grid[pair.second]:
            grid[pair.first] &= ~(1 << (digit - 1))
    grid[pair.second] &= partners


def _sum_is_possible(rule: WeightedSum, grid: list[int]) -> bool:
    placed = [grid[cell] for cell in rule.cells if grid[cell].bit_count() == 1]
    totals = {0}
    for cell, weight in zip(rule.cells, rule.weights, strict=True):
        totals = {total + weight * digit for total in totals for digit in digits_of(grid[cell])}
    return rule.total in totals and not (rule.distinct and len(set(placed)) < len(placed))


def _can_accept(automaton: Automaton, grid: list[int]) -> bool:
    states = {0}
    for cell in automaton.cells:
        states = {automaton.moves[s][d - 1] for s in states for d in digits_of(grid[cell])} - {-1}
    return not states.isdisjoint(automaton.accepting)

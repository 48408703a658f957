"""Random killer cages over a solved grid, reshaped until they leave few givens to do."""

from collections.abc import Iterable, Sequence
from math import isqrt
from random import Random

from gridfold.sudoku.cells import all_digits
from gridfold.sudoku.generation.jigsaws import neighbours
from gridfold.sudoku.rules import Cage, Rules, all_of
from gridfold.sudoku.rules.lowering import lower
from gridfold.sudoku.rules.places import Place
from gridfold.sudoku.search.general import survey

USUAL_CAGES = (2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5)  # sizes, each as often as it is listed
LARGE_CAGES = (2, 2, 3, 3, 3, 4, 4, 4, 5, 5)
_RESHAPINGS = 30
_EFFORT = 20_000


def caged(rules: Rules, solution: bytes, sizes: Sequence[int], random: Random) -> Rules:
    """`rules` with cages that cover the grid, and that nearly always allow only `solution`."""
    size = isqrt(len(solution))
    blank = [all_digits(size)] * len(solution)
    cages = _grown(range(len(solution)), solution, sizes, random)
    for _ in range(_RESHAPINGS):
        killer = all_of([rules, *(_cage(cells, solution) for cells in sorted(cages))])
        rivals = survey(lower(killer, size), blank, 2, effort=_EFFORT).examples
        loose = [cell for rival in rivals for cell, d in enumerate(rival) if d != solution[cell]]
        if not loose:
            break
        cell = random.choice(loose)
        around = {cell, *neighbours(size)[cell]}
        freed = [each for cage in cages if not around.isdisjoint(cage) for each in cage]
        cages = [cage for cage in cages if around.isdisjoint(cage)]
        cages += _grown(freed, solution, sizes, random)
    return killer


def _cage(cells: list[int], solution: bytes) -> Cage:
    size = isqrt(len(solution))
    return Cage([Place.of(cell, size) for cell in cells], sum(solution[cell] for cell in cells))


def _grown(
    cells: Iterable[int], solution: bytes, sizes: Sequence[int], random: Random
) -> list[list[int]]:
    """The cells as cages with no repeats. The most hemmed-in cell goes first, so few are alone."""
    size = isqrt(len(solution))
    beside, free, cages = neighbours(size), set(cells), []

    def room(cell: int) -> tuple[int, float]:
        return len(free.intersection(beside[cell])), random.random()

    while free:
        cage, wanted = [min(sorted(free), key=room)], min(random.choice(sizes), size - 1)
        free.remove(cage[0])
        while True:
            digits = {solution[cell] for cell in cage}
            near = [n for c in cage for n in beside[c] if n in free and solution[n] not in digits]
            stranded = [cell for cell in near if free.isdisjoint(beside[cell])]
            if not (choices := stranded or (near if len(cage) < wanted else [])):
                break
            cage.append(random.choice(choices))
            free.remove(cage[-1])
        cages.append(sorted(cage))
    return cages

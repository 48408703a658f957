import random

from gridfold.sudoku import rules
from gridfold.sudoku.rules.lowering import lower
from gridfold.sudoku.search import general
from gridfold.sudoku.search.renaming import up_to_renaming

KINDS = [
    rules.latin,
    rules.classic & rules.anti_knight,
    rules.latin & rules.non_consecutive,
    rules.classic & rules.Cage("r4c1 r4c2", 3),
    rules.classic & rules.Odd("r3c3"),
]


def test_the_narrower_count_times_the_factor_is_the_whole_count():
    rng, factors = random.Random(0), set()
    for _ in range(300):
        lowered, masks = lower(rng.choice(KINDS), 4), [15] * 16
        for cell in rng.sample(range(16), rng.randint(0, 3)):
            masks[cell] = rng.choice([1, 2, 4, 8, rng.randrange(16)])
        narrower, factor = up_to_renaming(lowered, masks)
        whole, part = (general.search(lowered, each, 999).total for each in (masks, narrower))
        assert part * factor == whole
        factors.add(factor)
    assert factors == {1, 2, 6, 24}


def test_the_empty_6x6_has_its_published_count():
    lowered = lower(rules.classic, 6)
    narrower, factor = up_to_renaming(lowered, [63] * 36)
    assert general.search(lowered, narrower, 10**9).total * factor == 28_200_960

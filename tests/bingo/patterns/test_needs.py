from hypothesis import given
from hypothesis import strategies as st

from gridfold.bingo.patterns.needs import MARKS, Need, Reading


def gates(parts):
    tuples = st.lists(parts, min_size=1, max_size=5).map(tuple)
    return tuples.flatmap(lambda t: st.integers(1, len(t)).map(lambda count: Need(count, t)))


needs = gates(st.recursive(st.integers(0, 5), gates, max_leaves=5))
orders = st.permutations(range(1, 7))


def is_met(need, marked):
    if isinstance(need, int):
        return need in marked
    return sum(is_met(part, marked) for part in need.parts) >= need.count


@given(needs, st.frozensets(st.integers(0, 5)))
def test_marks_and_ways_say_whether_enough_parts_are_met(need, marked):
    assert need.read(MARKS, marked.__contains__) == is_met(need, marked)
    assert any(way <= marked for way in need.ways()) == is_met(need, marked)


@given(needs, orders)
def test_max_and_min_give_the_first_turn_on_which_it_is_met(need, times):
    turn = need.read(Reading(0, max, 99, min), times.__getitem__)
    assert is_met(need, {square for square in range(6) if times[square] <= turn})
    assert not is_met(need, {square for square in range(6) if times[square] < turn})

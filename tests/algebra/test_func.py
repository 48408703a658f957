import operator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridfold.algebra import (
    Func,
    State,
    choices,
    collecting,
    joining,
    machine,
    monoid,
    option,
    product,
    sequence,
    summing,
)
from gridfold.batch import workers


class Checked:
    """A user's applicative: ("ok", value), or ("errors", every complaint)."""

    def map(self, function, effect):
        return ("ok", function(effect[1])) if effect[0] == "ok" else effect

    def sequence(self, effects):
        effects = list(effects)
        errors = [error for kind, found in effects if kind == "errors" for error in found]
        return ("errors", errors) if errors else ("ok", [value for _, value in effects])


def running_total(item, total):
    return total + item, total * 2 + item


def is_small(x):
    return ("ok", x) if x < 7 else ("errors", [x])


BASIC = [
    summing(lambda x: x + 1),
    joining(str),
    collecting(lambda x: [x] * (x % 3)),
    monoid(lambda x: x, 0, max),
    choices(lambda x: [x, 5][: x % 3]),
    option(lambda x: x if x != 3 else None),
    machine(running_total),
    Func(Checked(), is_small),
]
basic = st.sampled_from(BASIC)
funcs = st.one_of(
    basic,
    st.builds(operator.and_, basic, basic),
    st.builds(operator.rshift, basic, basic),
    st.builds(lambda f, g, h: f >> (g & h), basic, basic, basic),
)
numbers = st.lists(st.integers(0, 9), max_size=4)


def seen(effect):
    """An effect as plain data: a State is compared by what it does."""
    if isinstance(effect, State):
        return [seen(effect.run(start)) for start in (0, 1)]
    return type(effect)(map(seen, effect)) if isinstance(effect, list | tuple) else effect


def test_a_sum_beside_choices():
    f, g = summing(lambda x: x + 1), choices(lambda x: [x, 5])
    total, lists = (f & g).traverse([1, 2, 3])
    assert total == 9
    assert lists == [[a, b, c] for a in (1, 5) for b in (2, 5) for c in (3, 5)]


def test_an_option_composed_with_a_string():
    shout = option(lambda x: x + 1 if x else None) >> joining(lambda x: f"{x}!")
    assert (shout(10), shout(0)) == ("11!", None)
    assert (shout.traverse([10, 1]), shout.traverse([10, 0])) == ("11!2!", None)


def test_products_are_flat_however_they_are_grouped():
    f, g, h = summing(abs), joining(str), option(float)
    assert ((f & g) & h)(-1) == (f & (g & h))(-1) == product(iter([f, g, h]))(-1) == (1, "-1", -1.0)
    assert product([f & g, h])(-1) == ((1, "-1"), -1.0)
    assert product([]).traverse([1]) == ()
    assert product([f] * 5000).traverse([1, 2]) == (3,) * 5000


def test_a_product_keeps_states_apart_and_a_sequence_shares_one():
    drop = [machine(lambda x, left, n=n: (None, left - {x * n})) for n in (1, 2)]
    start = {1, 2, 3, 4}
    assert [each.state(start) for each in product(drop).traverse([2])] == [{1, 3, 4}, {1, 2, 3}]
    assert sequence(drop).traverse([2]).state(start) == {1, 3}


def test_sequence_takes_one_applicative_only():
    assert sequence([Func(Checked(), is_small), Func(Checked(), is_small)])(9) == ("errors", [9, 9])
    with pytest.raises(TypeError, match="one applicative"):
        sequence([summing(abs), joining(str)])
    with pytest.raises(ValueError, match="at least one"):
        sequence([])


@given(funcs, numbers)
def test_map_keeps_identity_and_composition(f, xs):
    fmap, effect = f.applicative.map, f.traverse(xs)
    assert seen(fmap(lambda x: x, effect)) == seen(effect)
    assert seen(fmap(str, fmap(len, effect))) == seen(fmap(lambda x: str(len(x)), effect))


@given(funcs, st.integers(0, 9))
def test_pure_is_the_identity_of_sequence(f, x):
    fmap, join = f.applicative.map, f.applicative.sequence
    pure = fmap(lambda _: "pure", join([]))
    assert seen(join([f(x)])) == seen(fmap(lambda value: [value], f(x)))
    assert seen(join([pure, f(x)])) == seen(fmap(lambda value: ["pure", value], f(x)))
    assert seen(join([f(x), pure])) == seen(fmap(lambda value: [value, "pure"], f(x)))


@given(funcs, numbers, numbers)
def test_sequence_is_associative(f, xs, ys):
    halves = f.applicative.sequence([f.traverse(xs), f.traverse(ys)])
    assert seen(f.applicative.map(lambda h: h[0] + h[1], halves)) == seen(f.traverse(xs + ys))


@given(basic, basic, numbers)
def test_traversal_distributes_over_product_and_composition(f, g, xs):
    assert seen((f & g).traverse(iter(xs))) == seen((f.traverse(xs), g.traverse(xs)))
    assert seen((f >> g).traverse(xs)) == seen(f.applicative.map(g.traverse, f.traverse(xs)))


@given(numbers)
def test_traversal_with_no_effect_changes_nothing(xs):
    assert option(lambda x: x).traverse(xs) == xs
    assert choices(lambda x: [x]).traverse(xs) == [xs]
    assert machine(lambda x, state: (x, state)).traverse(xs).run("s") == (xs, "s")


@given(funcs, numbers, st.integers(1, 3))
def test_chunks_on_an_executor_give_the_same_result(f, xs, size):
    with ThreadPoolExecutor(2) as pool:
        assert seen(f.traverse(xs, pool, size)) == seen(f.traverse(xs))


def test_a_traversal_runs_in_other_processes():
    f = summing(partial(operator.mul, 2)) & joining(str) & machine(running_total)
    with workers(2, processes=True) as pool:
        assert seen(f.traverse(range(50), pool, 7)) == seen(f.traverse(range(50)))


def test_a_million_items_need_no_recursion():
    counter = machine(lambda _, n: (None, n + 1))
    total, text, state = (summing(abs) & joining(lambda _: "x") & counter).traverse(range(10**6))
    assert (total, len(text), state.state(0)) == (499999500000, 10**6, 10**6)

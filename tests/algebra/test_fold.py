from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

from hypothesis import given
from hypothesis import strategies as st

from gridfold.algebra import Fold

in_order = Fold(list, lambda seen, item: [*seen, item], list.__add__)


@given(st.lists(st.integers(-9, 9)), st.integers(1, 5))
def test_folds_share_one_pass_and_merge_from_chunks(xs, size):
    summary = Fold.count() & (Fold.total(abs) & Fold.tally(bool)) & in_order.premap(str).map(tuple)
    expected = len(xs), sum(map(abs, xs)), Counter(map(bool, xs)), tuple(map(str, xs))
    assert summary.run(iter(xs)) == expected
    with ThreadPoolExecutor(2) as pool:
        assert summary.run(iter(xs), pool, size) == expected


def test_a_fold_runs_on_a_standard_process_pool():
    summary = (Fold.count() & Fold.total(abs) & Fold.tally(bool)).map(list)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert summary.run(range(-3, 3), pool, 2) == [6, 9, {True: 5, False: 1}]

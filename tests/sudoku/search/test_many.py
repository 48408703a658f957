import numpy as np
import pytest

from benchmarks.puzzles import are_solutions, dig, loosen
from gridfold import InputError, sudoku
from gridfold.batch import workers
from gridfold.sudoku.rules import latin

SMALL = ".13....4...1.24."


@pytest.fixture(scope="module")
def grids():
    rng = np.random.default_rng(1)
    return loosen(dig(1500, 30, rng), rng)


def test_jobs_and_executors_change_nothing(grids):
    alone = sudoku.solve_many(grids, jobs=1)
    assert set(alone.counts) == {1, 2}
    assert are_solutions(grids, alone.solutions).all()
    with workers(2, processes=True) as pool:
        for other in sudoku.solve_many(grids, jobs=3), sudoku.solve_many(grids, executor=pool):
            assert (other.solutions == alone.solutions).all()
            assert (other.counts == alone.counts).all()


@pytest.mark.parametrize("dtype", ["u1", "i1", "i2", ">i4", "i8", "u8"])
def test_any_integer_type_or_stride_is_accepted(grids, dtype):
    expected = sudoku.solve_many(grids[:20]).solutions
    wide = np.repeat(grids[:20].astype(dtype), 2, axis=1)
    assert (sudoku.solve_many(wide[::-1, ::2]).solutions == expected[::-1]).all()
    squares = np.asfortranarray(wide[:, ::2].reshape(-1, 9, 9))
    assert (sudoku.solve_many(squares).solutions == expected.reshape(-1, 9, 9)).all()


@pytest.mark.parametrize(
    ("dtype", "value"),
    [("u1", 10), ("u1", 255), ("i1", -1), ("i8", 256), ("i8", 261), ("i8", -251)],
)
@pytest.mark.parametrize("length", [3, 2000])
def test_values_out_of_range_are_refused_not_wrapped(dtype, value, length):
    array = np.zeros((length, 81), dtype)
    array[2, 7] = value
    with pytest.raises(InputError, match=rf"grids\[2\] holds {value}"):
        sudoku.solve_many(array)


@pytest.mark.parametrize("shape", [(), (81,), (9, 9), (2, 80), (2, 9, 8), (1, 1, 9, 9)])
def test_other_shapes_are_refused(shape):
    with pytest.raises(InputError, match="shape"):
        sudoku.solve_many(np.zeros(shape, np.uint8))


def test_floats_limits_and_mixed_sizes_are_refused():
    with pytest.raises(InputError, match="integers"):
        sudoku.solve_many(np.zeros((1, 81)))
    with pytest.raises(InputError, match="limit"):
        sudoku.solve_many([SMALL], limit=0)
    with pytest.raises(InputError, match="same size"):
        sudoku.solve_many([SMALL, "." * 81])
    with pytest.raises(InputError, match=r"grids\[1\]"):
        sudoku.solve_many([SMALL, "." * 80])


def test_any_iterable_of_puzzles_of_any_rules():
    puzzles = iter(
        [SMALL, sudoku.parse("." * 16), sudoku.Puzzle(bytes(16), latin), "11" + "." * 14]
    )
    result = sudoku.solve_many(puzzles, limit=1000)
    assert result.counts.tolist() == [1, 288, 576, 0]
    assert result.solutions[0].tolist() == [4, 1, 3, 2, 2, 3, 1, 4, 3, 4, 2, 1, 1, 2, 4, 3]
    assert sudoku.solve_many(np.zeros((1, 4, 4), int), 1000).counts.tolist() == [288]


@pytest.mark.parametrize("nothing", [[], np.zeros((0, 81), np.uint8)])
def test_no_puzzles_give_empty_arrays(nothing):
    result = sudoku.solve_many(nothing)
    assert (result.solutions.shape, result.counts.shape) == ((0, 81), (0,))

from collections import Counter

import numpy as np
import pytest

from gridfold.bingo import kernel


def test_every_order_of_the_balls_is_equally_likely():
    seen = Counter(map(bytes, kernel.call_times(7, range(48_000), 4)))
    assert len(seen) == 24
    assert sum((count - 2000) ** 2 / 2000 for count in seen.values()) < 49.7  # χ², p = 0.001


def test_each_ball_is_called_once():
    assert (np.sort(kernel.call_times(1, range(50), 300)) == np.arange(1, 301)).all()


def test_a_draw_depends_only_on_the_seed_and_the_game():
    whole = kernel.call_times(1, range(10), 75)
    assert (whole[6:] == kernel.call_times(1, range(6, 10), 75)).all()
    assert (whole != kernel.call_times(2, range(10), 75)).any(axis=1).all()


@pytest.mark.parametrize("balls", [3, 255, 256])
def test_more_winners_than_a_lane_can_count(balls):
    times = np.arange(1, balls + 1, dtype=np.int16)[None]
    turns, winners = kernel.first_wins(
        times, np.full((70_000, 1), balls - 1, np.int16), [(1, (0,))]
    )
    assert (turns.tolist(), winners.tolist()) == ([balls], [70_000])


@pytest.mark.parametrize(
    ("card", "gates"),
    [
        ([0, 3], [(2, (0, 1))]),
        ([0, -2], [(2, (0, 1))]),
        ([0, 1], [(2, (0, 2))]),
        ([0, 1], [(3, (0, 1))]),
        ([0, 1], [(0, ())]),
        ([0, 1], []),
        ([], [(1, (0,))]),
    ],
)
def test_a_table_that_points_outside_itself_is_refused(card, gates):
    with pytest.raises(ValueError, match=r"gate|ball"):
        kernel.first_wins(np.array([[1, 2, 3]], np.int16), np.array([card], np.int16), gates)


def test_a_line_with_other_text_gives_no_numbers():
    numbers, counts = kernel.scan(b"1, 02\r\n3 4x\r\rFree 5 # six\nfreed\nfre")
    assert (numbers.tolist(), counts.tolist()) == ([1, 2, -1, 5], [2, -1, 0, 2, -1, -1])

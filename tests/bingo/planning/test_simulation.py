from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
import pytest

from gridfold import InputError, batch, bingo
from gridfold.bingo import kernel
from gridfold.bingo.outcome import win_turns
from gridfold.bingo.planning import simulation
from gridfold.bingo.planning.simulation import Table


def words(count, size):
    return bingo.word_game(map(str, range(count)), size=size)


@pytest.mark.parametrize(
    ("game", "pattern", "skip_unused"),
    [
        (75, "line", False),
        (75, "corners & 2 of line | crazy l", False),
        (75, "x", True),
        (90, "two lines", False),
        (90, "first five", False),
        (30, "blackout", False),
        (words(255, 2), "blackout", False),
        (words(400, 6), "3 of line", False),
    ],
)
def test_the_kernel_finds_the_winners_that_call_times_find(game, pattern, skip_unused):
    dealt, wanted = bingo.deal(game, 270, seed=1), bingo.pattern(pattern)
    balls = dealt.game.balls_for(wanted) if skip_unused else dealt.game.balls
    played = Table.of(dealt, wanted, skip_unused=skip_unused).play(9, range(135))
    times = kernel.call_times(Random(9).getrandbits(64), range(135), len(balls))
    for number in range(0, 135, 7):
        calls = [balls[index] for index in np.argsort(times[number])]
        first = min(Counter(win_turns(dealt, calls, wanted).values()).items())
        assert (played.turns[number], played.winners[number]) == first


def test_the_result_is_the_same_wherever_and_however_it_is_cut(monkeypatch):
    dealt = bingo.deal(75, 20, seed=1)
    alone = bingo.simulate(dealt, games=5001, seed=4, jobs=1)
    assert alone != bingo.simulate(dealt, games=5001, seed=5, jobs=1)
    monkeypatch.setattr(simulation, "_STEPS_IN_A_BLOCK", 1)
    assert bingo.simulate(dealt, games=5001, seed=4, jobs=3) == alone
    with ThreadPoolExecutor(2) as threads, batch.workers(2, processes=True) as processes:
        for executor in (threads, processes):
            assert bingo.simulate(dealt, games=5001, seed=4, executor=executor) == alone


@pytest.mark.parametrize(("game", "pattern"), [(75, "line"), (90, "two lines"), (80, "corners")])
def test_one_card_plays_to_its_exact_odds_within_the_stated_error(game, pattern):
    played = bingo.simulate(bingo.deal(game, seed=1), pattern, games=100_000, seed=1)
    exact = bingo.odds(game, pattern)
    assert abs(played.mean_calls - exact.mean_calls) < 4 * played.sampling.mean_calls < 0.2
    assert played.by_call == pytest.approx(exact.by_call, abs=4 * played.sampling.by_call)
    assert (played.exact, played.sampling.games, played.tie) == (False, 100_000, 0)


def test_the_stated_error_is_the_scatter_between_runs():
    dealt = bingo.deal(30, 10, seed=1)
    runs = [bingo.simulate(dealt, games=500, seed=seed, jobs=1) for seed in range(150)]
    for figure in ("mean_calls", "tie"):
        scatter = np.std([getattr(run, figure) for run in runs])
        assert getattr(runs[0].sampling, figure) == pytest.approx(scatter, rel=0.25)


def test_strips_are_simulated_because_their_tickets_are_not_independent():
    found = bingo.odds(90, "full house", 6, games=20_000)
    assert (found.exact, found.sampling.games) == (False, 20_000)
    # A ball is on one ticket of a strip, and after 85 balls some ticket lacks none.
    assert (found.tie, found.by_call[84]) == (0, 1)


def test_a_pattern_too_large_to_enumerate_is_simulated():
    found = bingo.odds(words(40, 6), "blackout", games=20_000)
    assert found.mean_calls == pytest.approx(41 * 36 / 37, abs=4 * found.sampling.mean_calls)


def test_no_games_is_refused():
    with pytest.raises(InputError, match="not 0"):
        bingo.simulate(bingo.deal(), games=0)

import pytest

from gridfold import sudoku
from gridfold.sudoku.techniques import fish, turbots
from gridfold.sudoku.techniques.templates import may_lose_a_place


@pytest.mark.parametrize("options", [{"level": "expert"}, {"size": 6, "rules": "diagonals"}])
def test_a_digit_is_passed_over_only_if_no_fish_or_turbot_takes_from_it(options, monkeypatch):
    puzzles = sudoku.generate(4, seed=2, jobs=1, **options)
    boards = [step.board for puzzle in puzzles for step in sudoku.history(puzzle)]
    digits = {(board.layout, places) for board in boards for places in board.places[1:]}
    passed_over = [digit for digit in digits if not may_lose_a_place(*digit)]
    assert 20 < len(passed_over) < len(digits)

    for module in (fish, turbots):
        monkeypatch.setattr(module, "may_lose_a_place", lambda *_: True)
    for digit in passed_over:
        for count in (2, 3, 4):
            assert not turbots._turbots.__wrapped__(*digit, count)
            assert not fish._school.__wrapped__(*digit, count, False)
            assert not fish._school.__wrapped__(*digit, count, True)

import pytest

from gridfold import bingo
from gridfold.bingo.night import hosting


@pytest.fixture
def cards_file(tmp_path):
    bingo.save_cards(bingo.deal(75, 20, seed=1), tmp_path / "cards.json")
    return tmp_path / "cards.json"


@pytest.fixture
def host(cards_file):
    with hosting(cards_file) as running:
        yield running

"""How long a game takes and how often its prize is shared: exactly, or by playing it."""

from gridfold.bingo.planning.result import Odds
from gridfold.bingo.planning.room import odds
from gridfold.bingo.planning.simulation import simulate

__all__ = ["Odds", "odds", "simulate"]

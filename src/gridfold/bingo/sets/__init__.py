"""Card sets: dealt from a seed, numbered from 1, and kept in a file."""

from gridfold.bingo.sets.cardset import CardSet
from gridfold.bingo.sets.dealing import deal
from gridfold.bingo.sets.storage import load_cards, save_cards

__all__ = ["CardSet", "deal", "load_cards", "save_cards"]

"""Bingo: who wins and when, cards to print, the odds of a room, and a night to host."""

import lazy_loader

# The public names are listed in __init__.pyi; each one's module is loaded on first use.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

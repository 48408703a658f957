"""Reading puzzles in whatever form they come, and writing them in the common ones."""

import lazy_loader

# The names are listed in __init__.pyi, so that reading a puzzle loads no writer.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

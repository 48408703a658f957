"""Rules that add up with `&`, and lower to data."""

import lazy_loader

# The names are listed in __init__.pyi, so that a classic puzzle loads no variant's module.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

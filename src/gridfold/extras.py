"""Optional dependencies, loaded on first use."""

from importlib import import_module
from types import ModuleType


class MissingExtraError(ImportError):
    """A feature needs packages that are not installed."""


def require(module: str, *, extra: str) -> ModuleType:
    """Import `module`, or say which install command provides it."""
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f'this needs the "{extra}" extra: pip install "gridfold[{extra}]"'
            f' (in a checkout: pip install ".[{extra}]")'
        ) from error

from .reading import PuzzleLike as PuzzleLike
from .reading import parse as parse
from .reading import read as read
from .writing import convert as convert

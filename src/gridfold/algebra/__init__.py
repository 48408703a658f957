"""Small pure parts that compose: functions into applicatives, and folds."""

from gridfold.algebra.applicatives import Applicative, State
from gridfold.algebra.builders import choices, collecting, joining, machine, monoid, option, summing
from gridfold.algebra.fold import Fold
from gridfold.algebra.func import Func, product, sequence

__all__ = [
    "Applicative",
    "Fold",
    "Func",
    "State",
    "choices",
    "collecting",
    "joining",
    "machine",
    "monoid",
    "option",
    "product",
    "sequence",
    "summing",
]

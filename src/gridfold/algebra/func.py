"""`Func`: a function into an applicative, with product, composition and traversal."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar, TypeVarTuple, overload

from gridfold.algebra.applicatives import Applicative, Nested, SideBySide, State
from gridfold.algebra.chunks import chunked, ordered

if TYPE_CHECKING:
    from concurrent.futures import Executor

A = TypeVar("A")
B = TypeVar("B")
S = TypeVar("S")
One = TypeVar("One")
Many = TypeVar("Many")
One2 = TypeVar("One2")
Many2 = TypeVar("Many2")
Ones = TypeVarTuple("Ones")
Manys = TypeVarTuple("Manys")


@dataclass(frozen=True)
class Func(Generic[A, One, Many]):
    """A function of an `A`. Calling it gives `One`; traversing many items gives `Many`.

    >>> from gridfold.algebra import choices, summing
    >>> f, g = summing(lambda x: x + 1), choices(lambda x: [x, 5])
    >>> (f & g).traverse([1, 2])
    (5, [[1, 2], [1, 5], [5, 2], [5, 5]])
    """

    applicative: Applicative
    function: Callable[[A], One]

    def __call__(self, item: A) -> One:
        return self.function(item)

    def traverse(
        self, items: Iterable[A], executor: Executor | None = None, chunk_size: int = 4096
    ) -> Many:
        """Apply the function to every item, and run the effects as one.

        An executor takes the items in chunks; the applicative laws make the result the same.
        """
        effect: Many
        if executor is None:
            effect = self.applicative.sequence(map(self.function, items))
        else:
            parts = ordered(self.traverse, chunked(items, chunk_size), executor)
            effect = self.applicative.map(_concatenate, self.applicative.sequence(parts))
        return effect

    @overload
    def __and__(
        self, other: Product[A, tuple[*Ones], tuple[*Manys]]
    ) -> Product[A, tuple[One, *Ones], tuple[Many, *Manys]]: ...
    @overload
    def __and__(
        self, other: Func[A, One2, Many2]
    ) -> Product[A, tuple[One, One2], tuple[Many, Many2]]: ...
    def __and__(self, other: Func[A, Any, Any]) -> Product[A, Any, Any]:
        """Both functions side by side. Products stay flat: `f & g & h` gives triples."""
        if not isinstance(other, Func):
            return NotImplemented
        return product([*_factors(self), *_factors(other)])

    def __rshift__(self, inner: Func[Any, Any, Any]) -> Func[A, Any, Any]:
        """This function, then `inner` on the value inside its effect."""
        if not isinstance(inner, Func):
            return NotImplemented
        return Func(Nested(self.applicative, inner.applicative), partial(_then, self, inner))


@dataclass(frozen=True)
class Product(Func[A, One, Many]):
    """Functions side by side; iterating gives them back."""

    parts: tuple[Func[A, Any, Any], ...]

    def __iter__(self) -> Iterator[Func[A, Any, Any]]:
        return iter(self.parts)

    if TYPE_CHECKING:

        @overload  # type: ignore[override]
        def __and__(self, other: Product[A, Any, Any]) -> Product[A, Any, Any]: ...
        @overload
        def __and__(
            self: Product[A, tuple[*Ones], tuple[*Manys]], other: Func[A, One2, Many2]
        ) -> Product[A, tuple[*Ones, One2], tuple[*Manys, Many2]]: ...
        def __and__(self, other: Func[A, Any, Any]) -> Product[A, Any, Any]: ...


# These three add nothing at run time: they tell a type checker what `>>` gives.
class Choices(Func[A, list[B], list[list[B]]]):
    """A function into lists."""

    if TYPE_CHECKING:

        def __rshift__(self, inner: Func[B, One, Many]) -> Func[A, list[One], list[Many]]: ...


class Option(Func[A, B | None, list[B] | None]):
    """A function that may give None."""

    if TYPE_CHECKING:

        def __rshift__(self, inner: Func[B, One, Many]) -> Func[A, One | None, Many | None]: ...


class Machine(Func[A, State[S, B], State[S, list[B]]]):
    """A function into `State`."""

    if TYPE_CHECKING:

        def __rshift__(
            self, inner: Func[B, One, Many]
        ) -> Func[A, State[S, One], State[S, Many]]: ...


def product(funcs: Iterable[Func[A, One, Many]]) -> Product[A, tuple[One, ...], tuple[Many, ...]]:
    """Any number of functions side by side, each with an effect of its own.

    >>> from gridfold.algebra import summing
    >>> product(summing(lambda x, n=n: x**n) for n in range(3)).traverse([1, 2, 3])
    (3, 6, 14)
    """
    parts = tuple(funcs)
    return Product(SideBySide(tuple(f.applicative for f in parts)), partial(_each, parts), parts)


@overload
def sequence(funcs: Iterable[Machine[A, S, B]]) -> Machine[A, S, list[B]]: ...
@overload
def sequence(funcs: Iterable[Func[A, Any, Many]]) -> Func[A, Many, Any]: ...
def sequence(funcs: Iterable[Func[A, Any, Any]]) -> Func[A, Any, Any]:
    """Functions into one applicative, run in turn and sharing one effect.

    >>> from gridfold.algebra import machine
    >>> add = machine(lambda x, total: (None, total + x))
    >>> times = machine(lambda x, total: (None, total * x))
    >>> sequence(add & times).traverse([2, 3]).state(1)
    27
    """
    parts = tuple(funcs)
    if not parts:
        raise ValueError("sequence needs at least one function, to know the applicative")
    shared = parts[0].applicative
    if not all(_same(part.applicative, shared) for part in parts):
        raise TypeError("sequence needs functions into one applicative; use product for a mix")
    return Func(shared, partial(_in_turn, parts))


def _same(a: Applicative, b: Applicative) -> bool:
    """Two instances of a user's plain class are one applicative, though they are not `==`."""
    return a == b or (type(a) is type(b) and type(a).__eq__ is object.__eq__)


def _factors(func: Func[A, Any, Any]) -> tuple[Func[A, Any, Any], ...]:
    return func.parts if isinstance(func, Product) else (func,)


def _each(parts: Iterable[Func[A, One, Any]], item: A) -> tuple[One, ...]:
    return tuple([part.function(item) for part in parts])


def _in_turn(parts: tuple[Func[A, Any, Any], ...], item: A) -> Any:
    return parts[0].applicative.sequence(_each(parts, item))


def _then(outer: Func[A, Any, Any], inner: Func[Any, Any, Any], item: A) -> Any:
    return outer.applicative.map(inner.function, outer.function(item))


def _concatenate(lists: Iterable[list[B]]) -> list[B]:
    return [value for values in lists for value in values]

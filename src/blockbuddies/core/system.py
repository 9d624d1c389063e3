"""The base of every system, and the queries by which a system finds its components."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar, overload

import esper

from blockbuddies.core.tick import Tick

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")
E = TypeVar("E")
F = TypeVar("F")


@dataclass(frozen=True, eq=False)
class Maybe(Generic[A]):
    kind: type


Part = type[A] | Maybe[A]
Without = type | tuple[type, ...]


class System(esper.Processor):
    """One verb of the rules. All state is in components, so a system holds only its tuned numbers."""

    def process(self, tick: Tick) -> None:
        raise NotImplementedError

    def start(self) -> None:
        """Called once, when the world has been made."""


def the(kind: type[A]) -> A:
    """The component of which the active world has exactly one, such as its clock."""
    [(_, component)] = esper.get_component(kind)
    return component


def maybe(kind: type[A]) -> Maybe[A | None]:
    """An optional part of a query, which is None for an entity that lacks it."""
    return _maybe(kind)


_maybe: Callable[[Any], Maybe[Any]] = cache(Maybe)  # one for each kind, so that a query is known again


def every(kind: type[A], *, without: Without = ()) -> list[A]:
    """All components of one kind, oldest entity first."""
    return _search((kind,), without).refreshed().components


@overload
def query(a: type[A], b: Part[B], /, *, without: Without = ()) -> list[tuple[A, B]]: ...
@overload
def query(a: type[A], b: Part[B], c: Part[C], /, *, without: Without = ()) -> list[tuple[A, B, C]]: ...
@overload
def query(
    a: type[A], b: Part[B], c: Part[C], d: Part[D], /, *, without: Without = ()
) -> list[tuple[A, B, C, D]]: ...
@overload
def query(
    a: type[A], b: Part[B], c: Part[C], d: Part[D], e: Part[E], /, *, without: Without = ()
) -> list[tuple[A, B, C, D, E]]: ...
@overload
def query(
    a: type[A], b: Part[B], c: Part[C], d: Part[D], e: Part[E], f: Part[F], /, *, without: Without = ()
) -> list[tuple[A, B, C, D, E, F]]: ...
def query(*parts: Any, without: Without = ()) -> list[Any]:
    """The components of each entity that has all these kinds and none of `without`, oldest entity first."""
    return _search(parts, without).refreshed().components


@overload
def entities(a: type[A], /, *, without: Without = ()) -> list[tuple[int, A]]: ...
@overload
def entities(a: type[A], b: Part[B], /, *, without: Without = ()) -> list[tuple[int, tuple[A, B]]]: ...
@overload
def entities(
    a: type[A], b: Part[B], c: Part[C], /, *, without: Without = ()
) -> list[tuple[int, tuple[A, B, C]]]: ...
@overload
def entities(
    a: type[A], b: Part[B], c: Part[C], d: Part[D], /, *, without: Without = ()
) -> list[tuple[int, tuple[A, B, C, D]]]: ...
@overload
def entities(
    a: type[A], b: Part[B], c: Part[C], d: Part[D], e: Part[E], /, *, without: Without = ()
) -> list[tuple[int, tuple[A, B, C, D, E]]]: ...
@overload
def entities(
    a: type[A], b: Part[B], c: Part[C], d: Part[D], e: Part[E], f: Part[F], /, *, without: Without = ()
) -> list[tuple[int, tuple[A, B, C, D, E, F]]]: ...
def entities(*parts: Any, without: Without = ()) -> list[Any]:
    """Like `every` or `query`, with each entity's number, for a system that adds, removes or deletes."""
    return _search(parts, without).refreshed().numbered


class _Search:
    """One query, and its answer until an entity or a component comes or goes. Callers share the lists."""

    def __init__(self, parts: tuple[Any, ...], without: Without) -> None:
        self._kinds = [part.kind if isinstance(part, Maybe) else part for part in parts]
        self._needed = [part for part in parts if not isinstance(part, Maybe)]
        self._without = without if isinstance(without, tuple) else (without,)
        self._ask: Any = esper.get_components if parts[1:] else esper.get_component
        self._found: object = None
        self.numbered: list[Any] = []
        self.components: list[Any] = []

    def refreshed(self) -> "_Search":
        found = self._ask(*self._needed)
        if found is self._found:  # esper makes a new list after any change
            return self
        rows = sorted(found)  # it answers in a set's order, which rules must not depend on
        if left_out := {entity for kind in self._without for entity, _ in esper.get_component(kind)}:
            rows = [row for row in rows if row[0] not in left_out]
        if self._needed != self._kinds:
            part_of = esper.try_component
            rows = [(entity, tuple([part_of(entity, kind) for kind in self._kinds])) for entity, _ in rows]
        self._found, self.numbered, self.components = found, rows, [row[1] for row in rows]
        return self


_search: Callable[[tuple[Any, ...], Without], _Search] = cache(_Search)

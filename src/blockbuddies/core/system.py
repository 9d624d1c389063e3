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


class RunIf(System):
    """Runs some systems only in the ticks in which a condition holds."""

    def __init__(self, condition: Callable[[], bool], *systems: System) -> None:
        self._condition, self._systems = condition, systems

    def start(self) -> None:
        for system in self._systems:
            system.start()

    def process(self, tick: Tick) -> None:
        if self._condition():
            for system in self._systems:
                system.process(tick)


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
    return _find((kind,), without)[0]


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
    return _find(parts, without)[0]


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
    return _find(parts, without)[1]


@dataclass(slots=True)
class _Known:
    """What has been looked up since an entity or a component last came or went."""

    since: object
    answers: dict[object, tuple[list[Any], list[Any]]]  # of each query, without and with entities
    tables: dict[type, dict[int, Any]]  # the components of each kind, by entity


_known = _Known(None, {}, {})


def _find(parts: tuple[Any, ...], without: Without) -> tuple[list[Any], list[Any]]:
    """A query's rows, without and with their entities. They are cached, so callers must not change them."""
    # esper caches the answer for each kind until anything changes or the world is switched. So its empty
    # list for a kind that no entity has is a version stamp: while that is the same object, our cache holds.
    if (since := esper.get_component(_Known)) is not _known.since:
        _known.since, _known.answers, _known.tables = since, {}, {}
    answer = _known.answers.get((parts, without))
    if answer is None:
        answer = _known.answers[parts, without] = _join(parts, without)
    return answer


def _join(parts: tuple[Any, ...], without: Without) -> tuple[list[Any], list[Any]]:
    found = set(_table(parts[0]))
    if not found:
        return [], []
    for part in parts[1:]:
        if not isinstance(part, Maybe):
            found &= _table(part).keys()
    for kind in without if isinstance(without, tuple) else (without,):
        found -= _table(kind).keys()
    in_order = sorted(found)  # rules must not depend on a set's order
    columns = [map(_table(part.kind if isinstance(part, Maybe) else part).get, in_order) for part in parts]
    rows = list(zip(*columns, strict=True) if len(parts) > 1 else columns[0])
    return rows, list(zip(in_order, rows, strict=True))


def _table(kind: type) -> dict[int, Any]:
    if kind not in _known.tables:
        _known.tables[kind] = dict(esper.get_component(kind))
    return _known.tables[kind]

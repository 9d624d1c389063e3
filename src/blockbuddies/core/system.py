"""The base of every system, and the queries by which a system finds its components."""

from typing import Any, TypeVar, overload

import esper

from blockbuddies.core.tick import Tick

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")

# For each query: the list that esper last gave, and the same in order, with and without entities.
_ordered: dict[tuple[type, ...], tuple[object, list[Any], list[Any]]] = {}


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


def every(kind: type[A]) -> list[A]:
    """All components of one kind, oldest entity first."""
    return _find((kind,))[2]


@overload
def query(a: type[A], b: type[B], /) -> list[tuple[A, B]]: ...
@overload
def query(a: type[A], b: type[B], c: type[C], /) -> list[tuple[A, B, C]]: ...
@overload
def query(a: type[A], b: type[B], c: type[C], d: type[D], /) -> list[tuple[A, B, C, D]]: ...
def query(*kinds: type) -> list[Any]:
    """The components of each entity that has all these kinds, oldest entity first."""
    return _find(kinds)[2]


@overload
def entities(a: type[A], /) -> list[tuple[int, A]]: ...
@overload
def entities(a: type[A], b: type[B], /) -> list[tuple[int, tuple[A, B]]]: ...
@overload
def entities(a: type[A], b: type[B], c: type[C], /) -> list[tuple[int, tuple[A, B, C]]]: ...
@overload
def entities(a: type[A], b: type[B], c: type[C], d: type[D], /) -> list[tuple[int, tuple[A, B, C, D]]]: ...
def entities(*kinds: type) -> list[Any]:
    """Like `every` or `query`, with each entity's number, for a system that adds, removes or deletes."""
    return _find(kinds)[1]


def _find(kinds: tuple[type, ...]) -> tuple[object, list[Any], list[Any]]:
    """esper answers in a set's order, which rules must not depend on. Callers share the lists."""
    found: list[Any] = esper.get_components(*kinds) if kinds[1:] else esper.get_component(kinds[0])
    known = _ordered.get(kinds)
    if not known or known[0] is not found:
        in_order = sorted(found)
        known = _ordered[kinds] = (found, in_order, [components for _, components in in_order])
    return known

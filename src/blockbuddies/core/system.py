"""The base of every system."""

from typing import TypeVar

import esper

from blockbuddies.core.tick import Tick

C = TypeVar("C")


class System(esper.Processor):
    """One verb of the rules. Its state is in components; it may keep only an index of them."""

    def process(self, tick: Tick) -> None:
        raise NotImplementedError

    def start(self) -> None:
        """Called once, when the world has been made."""

    def reindex(self) -> None:
        """Rebuild any index. Called after every system has started, and after a snapshot is restored."""


def the(kind: type[C]) -> C:
    """The component of which the active world has exactly one, such as its clock."""
    [(_, component)] = esper.get_component(kind)
    return component


def every(kind: type[C]) -> list[C]:
    """All components of a kind in the order of their making, since esper's own order is a set's."""
    return in_order(esper.get_component(kind))


def in_order(found: list[tuple[int, C]]) -> list[C]:
    """What a query of esper found, by entity and without it. Most find nothing, many times a tick."""
    return [each for _, each in sorted(found)] if found else []

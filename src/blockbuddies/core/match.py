"""A deterministic simulation: commands go in, one tick passes, events come out."""

import itertools
import pickle
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self, TypeVar, cast

import esper

from blockbuddies.core.commands import Command
from blockbuddies.core.events import Event, MatchEnded
from blockbuddies.core.system import System, in_order, the
from blockbuddies.core.tick import Tick

C = TypeVar("C")
D = TypeVar("D")
S = TypeVar("S", bound=System)

Bundle = Sequence[object]  # the components of one entity

_world_numbers = itertools.count(1)


@dataclass(frozen=True)
class Snapshot:
    """A match at one moment. It lives in memory only and is never a file."""

    ticks: int
    result: MatchEnded | None
    entities: bytes


class Match:
    """Owns one esper world. Nothing else switches worlds, so everyone outside reads through here."""

    def __init__(self, entities: Iterable[Bundle], systems: Sequence[System]) -> None:
        self.ticks = 0
        self.result: MatchEnded | None = None
        self._systems = systems
        self._world = f"match {next(_world_numbers)}"
        self._closed = False
        self._enter()
        for system in systems:
            esper.add_processor(system)
        _create(entities)
        for system in systems:
            system.start()
        self._reindex()

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def winner(self) -> int | None:
        return self.result.winner if self.result else None

    def step(self, commands: Sequence[Command] = ()) -> list[Event]:
        """Run one tick. Once the match is over, nothing acts."""
        if self.over:
            return []
        self._enter()
        tick = Tick(self.ticks, commands)
        esper.process(tick)
        self.ticks += 1
        self.result = next(iter(tick.seen(MatchEnded)), None)
        return tick.events

    def the(self, kind: type[C]) -> C:
        self._enter()
        return the(kind)

    def every(self, kind: type[C]) -> list[C]:
        self._enter()
        return in_order(esper.get_component(kind))

    def pairs(self, kind: type[C], other: type[D]) -> list[tuple[C, D]]:
        """The two components of each entity that has both."""
        self._enter()
        return in_order(esper.get_components(kind, other))

    def find(self, kind: type[S]) -> S | None:
        """The system of a kind, if the recipe has one, for reading its index or its numbers."""
        self._enter()
        return cast("S | None", esper.get_processor(kind))

    def system(self, kind: type[S]) -> S:
        found = self.find(kind)
        assert found, f"the recipe has no {kind.__name__}"
        return found

    def snapshot(self) -> Snapshot:
        self._enter()
        bundles: list[Bundle] = [esper.components_for_entity(entity) for entity in esper.get_entities()]
        return Snapshot(self.ticks, self.result, pickle.dumps(bundles))

    def restore(self, snapshot: Snapshot) -> None:
        """Go to a snapshot. Entities keep their order but not their ids, so no component holds an id."""
        self._enter()
        esper.clear_database()
        self.ticks, self.result = snapshot.ticks, snapshot.result
        _create(pickle.loads(snapshot.entities))
        self._reindex()

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            esper.switch_world("default")  # esper cannot delete the active world
            esper.delete_world(self._world)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _enter(self) -> None:
        if self._closed:  # esper would make an empty world of the same name
            raise RuntimeError(f"{self._world} is closed")
        if esper.current_world != self._world:
            esper.switch_world(self._world)

    def _reindex(self) -> None:
        for system in self._systems:
            system.reindex()


def _create(entities: Iterable[Bundle]) -> None:
    for bundle in entities:
        esper.create_entity(*bundle)

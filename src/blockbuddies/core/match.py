"""A deterministic simulation: commands go in, one tick passes, events come out."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeVar, overload

import esper

from blockbuddies.core.commands import Command
from blockbuddies.core.events import Event, MatchEnded
from blockbuddies.core.system import Part, System, Without, every, query, the
from blockbuddies.core.tick import Tick
from blockbuddies.core.world import Bundle, World, WorldCopy

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")
E = TypeVar("E")
F = TypeVar("F")

_world_numbers = itertools.count(1)


@dataclass(frozen=True, slots=True)
class Boosts:
    """The component that a match is given if anyone has a boost."""

    by_seat: tuple[int, ...]


@dataclass(frozen=True)
class Snapshot:
    """A match at one moment. It lives in memory only, and fits any match of the same setup."""

    ticks: int
    result: MatchEnded | None
    world: WorldCopy


class Match:
    """Owns one esper world. Nothing else switches worlds, so everyone outside reads through here."""

    def __init__(self, entities: Iterable[Bundle], systems: Sequence[System], seats: int = 0) -> None:
        self.seats = seats  # how many play
        self.ticks = 0
        self.result: MatchEnded | None = None
        self.version = 0  # it grows with every tick and every restore, for those who cache what they read
        self._name = f"match {next(_world_numbers)}"
        self._closed = False
        self._enter()
        for system in systems:
            esper.add_processor(system)
        self._world = World(entities)
        for system in systems:
            system.start()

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
        for event in tick.events:
            object.__setattr__(event, "tick", self.ticks)
        self.ticks += 1
        self.version += 1
        if endings := tick.seen(MatchEnded):
            self.result = endings[0]
        return tick.events

    def the(self, kind: type[A]) -> A:
        self._enter()
        return the(kind)

    def every(self, kind: type[A], *, without: Without = ()) -> list[A]:
        self._enter()
        return list(every(kind, without=without))

    @overload
    def query(self, a: type[A], b: Part[B], /, *, without: Without = ()) -> list[tuple[A, B]]: ...
    @overload
    def query(
        self, a: type[A], b: Part[B], c: Part[C], /, *, without: Without = ()
    ) -> list[tuple[A, B, C]]: ...
    @overload
    def query(
        self, a: type[A], b: Part[B], c: Part[C], d: Part[D], /, *, without: Without = ()
    ) -> list[tuple[A, B, C, D]]: ...
    @overload
    def query(
        self, a: type[A], b: Part[B], c: Part[C], d: Part[D], e: Part[E], /, *, without: Without = ()
    ) -> list[tuple[A, B, C, D, E]]: ...
    @overload
    def query(
        self,
        a: type[A],
        b: Part[B],
        c: Part[C],
        d: Part[D],
        e: Part[E],
        f: Part[F],
        /,
        *,
        without: Without = (),
    ) -> list[tuple[A, B, C, D, E, F]]: ...
    def query(self, *parts: Any, without: Without = ()) -> list[Any]:
        self._enter()
        return list(query(*parts, without=without))

    def snapshot(self) -> Snapshot:
        self._enter()
        return Snapshot(self.ticks, self.result, self._world.copy())

    def restore(self, snapshot: Snapshot, use_up: bool = False) -> None:
        """To `use_up` a snapshot spares a copy, but it cannot be restored again."""
        self._enter()
        self.ticks, self.result = snapshot.ticks, snapshot.result
        self.version += 1
        self._world.restore(snapshot.world, use_up)

    def checksum(self) -> int:
        """A number that is the same wherever a match has the same values."""
        self._enter()
        return self._world.checksum() ^ self.ticks

    def values(self) -> list[str]:
        """What the checksum is of, a line for each entity."""
        self._enter()
        return [f"{entity} {' '.join(parts)}" for entity, parts in self._world.values()]

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            esper.switch_world("default")  # esper cannot delete the active world
            esper.delete_world(self._name)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _enter(self) -> None:
        if self._closed:  # esper would make an empty world of the same name
            raise RuntimeError(f"{self._name} is closed")
        if esper.current_world != self._name:
            esper.switch_world(self._name)

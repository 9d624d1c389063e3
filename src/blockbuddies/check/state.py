"""Finds state that a restore misses. Online play restores a match many times a second."""

import dataclasses
from collections.abc import Iterator, Sequence

from msgspec import Struct

from blockbuddies.check.mistake import Mistake
from blockbuddies.check.source import Source, defines, writes
from blockbuddies.check.values import attributes, imprint, strange_type
from blockbuddies.core.match import Match, Snapshot
from blockbuddies.core.system import System

_MOVE_IT = "which a restore does not put back; keep it in a component"


class OnSystems:
    """What the author's systems hold now, which must not change."""

    def __init__(self, source: Source, systems: Sequence[System]) -> None:
        self._source = source
        self._systems = [each for each in _with_inner(systems) if source.owns(type(each).__module__)]
        self._then = self._values()

    def mistakes(self) -> Iterator[Mistake]:
        for key, now in self._values().items():
            if now != self._then.get(key):
                _, system, name = key
                place = self._source.change_of(name, within=system)
                yield Mistake("state", place, f"the system {system} changes self.{name}, {_MOVE_IT}")

    def _values(self) -> dict[tuple[int, str, str], object]:
        return {
            (number, type(system).__name__, name): imprint(value)
            for number, system in enumerate(self._systems)
            for name, value in attributes(system).items()
            if name != "priority" and not _systems_in(value)  # esper sets that
        }


class Globals:
    """What the author's modules and classes hold now."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._then = self._values()

    def mistakes(self, caches_too: bool = False) -> Iterator[Mistake]:
        """A dict that has only grown may be a harmless cache."""
        for (module, path), now in self._values().items():
            was = self._then.get((module, path), now)
            grown = isinstance(was, dict) and isinstance(now, dict) and was.items() <= now.items()
            if now != was and (caches_too or not grown):
                place = self._source.change_of(path.rpartition(".")[2])
                yield Mistake("state", place, f"the match changes the global {path}, {_MOVE_IT}")

    def _values(self) -> dict[tuple[str, str], object]:
        values = {}
        for module in self._source.modules:
            for name, value in vars(module).items():
                held = {name: value}
                if isinstance(value, type) and self._source.owns(value.__module__):
                    held = {f"{name}.{field}": each for field, each in vars(value).items()}
                for path, each in held.items():
                    if "__" not in path and not _systems_in(each):
                        values[module.__name__, path] = imprint(each)
        return values


class InSnapshot:
    """A snapshot, which must stay as it was however the match goes on."""

    def __init__(self, source: Source, snapshot: Snapshot) -> None:
        self._source = source
        self._components = [
            component
            for components in snapshot.world.entities.values()
            for kind, component in components.items()
            if source.owns(kind.__module__)
        ]
        self._then = self._values()

    def mistakes(self) -> Iterator[Mistake]:
        for key, now in self._values().items():
            if now != self._then.get(key):
                _, kind, name = key
                yield Mistake(
                    "state",
                    self._source.find(writes(name), within=kind),
                    f"{kind}.{name} changes too deep inside for a restore to put it back; a component that "
                    "is not frozen can hold one level of list, dict or set, of values that never change",
                )

    def _values(self) -> dict[tuple[int, str, str], object]:
        return {
            (number, type(component).__name__, name): imprint(value)
            for number, component in enumerate(self._components)
            for name, value in attributes(component).items()
        }


def uncopied(source: Source, match: Match) -> Iterator[Mistake]:
    """Components that a snapshot cannot copy, or copies only in part."""
    for kind in _classes(source):
        components: list[object] = match.every(kind)
        for component in components:
            yield from _in_component(source, component)


def _in_component(source: Source, component: object) -> Iterator[Mistake]:
    kind, values = type(component).__name__, attributes(component)
    if dataclasses.is_dataclass(component):
        for name in values.keys() - {field.name for field in dataclasses.fields(component)}:
            message = f"{kind} has no field {name}, so a restore loses it; declare it with its type"
            yield Mistake("state", source.find(writes(name)), message)
    elif not isinstance(component, tuple | Struct):
        message = f"the component {kind} cannot be restored; make it a @dataclass"
        yield Mistake("state", source.find(defines(kind)), message)
    for name, value in values.items():
        if strange := strange_type(value):
            message = f"{kind}.{name} holds a {strange}, which homes cannot compare; keep to plain values"
            yield Mistake("state", source.find(writes(name), within=kind), message)


def _classes(source: Source) -> list[type]:
    values = (value for module in source.modules for value in vars(module).values())
    return [value for value in values if isinstance(value, type) and source.owns(value.__module__)]


def _systems_in(value: object) -> list[System]:
    held = value if isinstance(value, list | tuple) else [value]
    return [each for each in held if isinstance(each, System)]


def _with_inner(systems: Sequence[System]) -> Iterator[System]:
    """A system may run others."""
    for system in systems:
        yield system
        for value in attributes(system).values():
            yield from _with_inner(_systems_in(value))

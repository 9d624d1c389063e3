"""Copies of esper's active world, and a checksum of its values.

esper cannot make an entity with a given number, and making 600 anew is too slow for a rollback. So this
file, and no other, reads and writes its private tables. The version of esper is pinned for that.
"""

import copy
import dataclasses
import itertools
import zlib
from collections.abc import Callable, Iterable
from enum import Enum
from functools import cache
from random import Random
from typing import Any, NamedTuple

import esper
import msgspec

Bundle = Iterable[object]  # the components of one entity

_CONTAINERS = (list, dict, set, Random)  # the only changing values that a component may hold


@dataclasses.dataclass(frozen=True, slots=True)
class Static:
    """Marks an entity that never changes, such as a tree. Snapshots and checksums leave it out."""


class Index:
    """Marks a kind of component that only looks others up. A checksum leaves it out."""

    __slots__ = ()


class Summarized:
    """A kind of component that is too large to write out for every checksum."""

    __slots__ = ()

    def summary(self) -> object:
        """A few plain values that change whenever it does."""
        raise NotImplementedError


class WorldCopy(NamedTuple):
    entities: dict[int, dict[type, Any]]
    owners: dict[type, set[int]]  # the entities that have each kind
    next_entity: int


class World:
    """The entities of one match. Every method acts on esper's active world."""

    def __init__(self, bundles: Iterable[Bundle]) -> None:
        for bundle in bundles:
            esper.create_entity(*bundle)
        self._static = {entity: esper._entities[entity] for entity, _ in esper.get_component(Static)}

    def copy(self) -> WorldCopy:
        esper.clear_dead_entities()
        next_entity = next(esper._entity_count)
        esper._entity_count = itertools.count(next_entity)
        changing = {entity: esper._entities[entity] for entity in esper._entities.keys() - self._static}
        owners = {
            kind: left for kind, all_ in esper._components.items() if (left := all_.difference(self._static))
        }
        return _duplicate(WorldCopy(changing, owners, next_entity))

    def restore(self, saved: WorldCopy, use_up: bool = False) -> None:
        """Entities come back with their numbers, so a component may name another entity."""
        entities, owners, next_entity = saved if use_up else _duplicate(saved)
        for kind, all_ in esper._components.items():
            if static := all_.intersection(self._static):
                owners.setdefault(kind, set()).update(static)
        esper.clear_database()
        esper._entities.update(self._static | entities)
        esper._components.update(owners)
        esper._entity_count = itertools.count(next_entity)

    def checksum(self) -> int:
        return zlib.crc32(ascii(self.values()).encode())

    def values(self) -> list[tuple[int, list[str]]]:
        return [
            (entity, sorted(_text(each) for each in components.values() if not isinstance(each, Index)))
            for entity, components in sorted(esper._entities.items())
            if entity not in self._static
        ]


def _duplicate(world: WorldCopy) -> WorldCopy:
    """A frozen component is shared and not copied, which is why a full board costs so little."""
    entities = dict(zip(world.entities, map(dict.copy, world.entities.values()), strict=True))
    for kind, owners in world.owners.items():
        if copier := _copier(kind):
            for entity in owners:
                entities[entity][kind] = copier(entities[entity][kind])
    return WorldCopy(entities, {kind: set(each) for kind, each in world.owners.items()}, world.next_entity)


@cache
def _copier(kind: Any) -> Callable[[Any], object] | None:
    """The function that copies one kind of component, or None if that kind is frozen."""
    if issubclass(kind, tuple):
        return None
    options = kind.__struct_config__ if issubclass(kind, msgspec.Struct) else kind.__dataclass_params__
    if options.frozen:
        return None
    names = _field_names(kind)

    def copy_of(component: object) -> object:
        twin = kind.__new__(kind)
        for name in names:
            value = getattr(component, name)
            setattr(twin, name, copy.copy(value) if isinstance(value, _CONTAINERS) else value)
        return twin

    return copy_of


@cache
def _field_names(kind: Any) -> tuple[str, ...]:
    if issubclass(kind, msgspec.Struct):
        return tuple(kind.__struct_fields__)
    return tuple(field.name for field in dataclasses.fields(kind))


def _text(value: Any) -> str:
    """A value written so that equal ones read the same in every process and on every system."""
    if value is None or isinstance(value, str):
        return ascii(value)
    if isinstance(value, int | float):  # the last digits of a sine differ between systems
        return f"{value:d}" if isinstance(value, int) else f"{value:z.3f}".removesuffix(".000")
    if isinstance(value, tuple | list):
        return f"({','.join(map(_text, value))})"
    if isinstance(value, set | frozenset | dict):
        return f"{{{','.join(sorted(map(_text, value.items() if isinstance(value, dict) else value)))}}}"
    if isinstance(value, Random):
        return str(value.getstate()[1])
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, Summarized):
        return type(value).__name__ + _text(value.summary())
    return type(value).__name__ + _text([getattr(value, name) for name in _field_names(value.__class__)])

"""A deep copy of any value as plain data, to tell later whether it has changed."""

import dataclasses
from collections import deque
from enum import Enum
from random import Random
from types import ModuleType

from msgspec import Struct

from blockbuddies.core.game import Game
from blockbuddies.core.shapes import Shape

DEEPEST = 8  # which also stops it in a value that holds itself


def attributes(thing: object) -> dict[str, object]:
    names = list(getattr(thing, "__dict__", ()))
    if dataclasses.is_dataclass(thing):
        names += [field.name for field in dataclasses.fields(thing)]
    elif isinstance(thing, Struct):
        names += thing.__struct_fields__
    names += getattr(thing, "_fields", ())
    return {name: getattr(thing, name, None) for name in names}


def strange_type(value: object, depth: int = DEEPEST) -> str:
    """The name of a type in it that a checksum cannot read, if there is one."""
    if value is None or isinstance(value, int | float | str | Enum | Random | Shape) or not depth:
        return ""
    if isinstance(value, dict):
        parts = list[object](value.items())
    elif isinstance(value, list | tuple | set | frozenset):
        parts = list(value)
    elif isinstance(value, Struct) or (dataclasses.is_dataclass(value) and not isinstance(value, type)):
        parts = list(attributes(value).values())
    else:
        return type(value).__name__
    return next(filter(None, (strange_type(part, depth - 1) for part in parts)), "")


def imprint(value: object, depth: int = DEEPEST) -> object:
    if value is None or isinstance(value, int | float | str | Enum | Shape | ModuleType | Game):
        return value
    if callable(value) or not depth:
        return None
    if isinstance(value, Random):
        return value.getstate()
    if isinstance(value, dict):
        return {key: imprint(each, depth - 1) for key, each in value.items()}
    if isinstance(value, set | frozenset):
        return frozenset(value)
    if isinstance(value, list | tuple | deque):
        return [imprint(each, depth - 1) for each in value]
    return [imprint(each, depth - 1) for each in attributes(value).items()] or repr(value)

"""The arenas of one game: those that ship with it, and any file that a player names."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from blockbuddies.core.game import Arenas
from blockbuddies.island.routes import routes_for
from blockbuddies.island.rules import ArenaRules


def file_of(folder: Path, name: str) -> Path:
    """An arena's file has its name in small letters, with dashes for spaces."""
    return folder / f"{name.lower().replace(' ', '-')}.toml"


def arenas_in(folder: Path, names: Sequence[str], rules: type[ArenaRules]) -> Arenas:
    @cache
    def named(name: str) -> Mapping[str, object]:
        path = file_of(folder, name)
        return {"arena": msgspec.convert(tomllib.loads(path.read_text("utf-8")), rules.arena_type)}

    def from_table(table: dict[str, Any]) -> Mapping[str, object]:
        arena = msgspec.convert({key.lower(): value for key, value in table.items()}, rules.arena_type)
        require_ways(rules(arena=arena))
        return {"arena": arena}

    return Arenas(lambda: names, named, from_table)


def require_ways(rules: ArenaRules) -> None:
    """Raises ValueError unless every start leads to another, and to each kind of mark that the game needs."""
    assert rules.arena
    terrain = rules.arena.terrain()
    routes = routes_for(terrain, rules.tuning, rules.tuning.run_speed)
    for start in terrain.marked("start"):
        reached = routes.reachable_from(start.cell) - {start.cell}
        for mark in ("start", *rules.marks):
            if not any(each.cell in reached for each in terrain.marked(mark)):
                place = rules.arena.where(start.cell)
                raise ValueError(f"no way leads from the start at {place} to another cell marked {mark!r}")

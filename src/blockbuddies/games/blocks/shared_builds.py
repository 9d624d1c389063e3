"""Builds as something to share, and to play on."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TypeGuard

import msgspec

from blockbuddies.components.island import HOLE, Cell, Tile
from blockbuddies.components.island.tiles import Column
from blockbuddies.core.creations import Creation, CreationKind
from blockbuddies.core.language import NC_
from blockbuddies.core.names import clean
from blockbuddies.core.steps import Steps
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.arena_codes import original_in
from blockbuddies.games.blocks.builds import Build
from blockbuddies.games.blocks.gateways import with_gateways
from blockbuddies.games.blocks.packing import Grid, grid_of
from blockbuddies.island.build_needs import MisfitError
from blockbuddies.island.built_arenas import arena_on
from blockbuddies.island.rules import ArenaRules
from blockbuddies.island.survey import Survey
from blockbuddies.storage.codes import code_of

LEAST_BLOCKS, LEAST_CELLS = 30, 12  # of the plot, for a build to be more than a scribble

Verdict = Mapping[str, object] | MisfitError  # the rules that play a game on a build, or why none do


class PackedBuild(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    name: str
    maker: str
    grid: Grid


class Builds(CreationKind[Build]):
    id, title, packed = "build", NC_("something built", "Build"), PackedBuild

    def resembles(self, text: str) -> bool:
        return bool(re.search(r'"blocks"\s*:', text)) and text.lstrip().startswith("{")

    def load(self, path: Path) -> Build:
        return builds.SHELF.load(path)

    def listed(self) -> list[Path]:
        return builds.SHELF.listed()

    def keep(self, thing: Build) -> Path:
        return builds.SHELF.add(thing)

    def pack(self, thing: Build) -> PackedBuild:
        return PackedBuild(thing.name, thing.maker, grid_of(thing.by_cell.values()))

    def unpack(self, packed: PackedBuild) -> Build:
        rows = [(*each.cell, each.owner, each.color, each.piece, each.turn) for each in packed.grid.blocks()]
        return msgspec.convert({"name": packed.name, "maker": packed.maker, "blocks": rows}, Build)

    def finding_rules(
        self, thing: Build, game: str, rules: type[msgspec.Struct]
    ) -> Steps[Mapping[str, object]]:
        if not takes_builds(rules):
            return (yield from super().finding_rules(thing, game, rules))
        survey = _survey_of(thing)
        yield
        arena = yield from arena_on(survey, rules, clean(thing.name, 40) or "?", clean(thing.maker))
        yield
        arena = msgspec.structs.replace(arena, code=_code_of(thing))
        yield
        rules(arena=arena)  # which raises if the game's own check finds fault
        return {"arena": arena}

    def suits_a_party(self, thing: Build) -> bool:
        return len(thing.blocks) >= LEAST_BLOCKS and len({(e.x, e.z) for e in thing.blocks}) >= LEAST_CELLS

    def played_on(self, rules: msgspec.Struct) -> Build | None:
        return original_in(rules, self)


def judge(
    build: Build, games: Mapping[str, type[msgspec.Struct]], verdicts: dict[str, Verdict]
) -> Iterator[None]:
    """Fills in a verdict for each game, by its id. One whose own check refuses the arena gets none."""
    for game, rules in games.items():
        with suppress(ValueError):
            try:
                verdicts[game] = yield from Builds().finding_rules(build, game, rules)
            except MisfitError as misfit:
                verdicts[game] = misfit


def takes_builds(rules: type[msgspec.Struct]) -> TypeGuard[type[ArenaRules]]:
    return issubclass(rules, ArenaRules) and rules.on_builds is not None


def columns_of(build: Build) -> dict[Cell, Column]:
    columns: dict[Cell, Column] = {}
    for x, y, z, _, color, piece, turn in build.blocks:  # which are in order, so the lowest comes first
        under = columns.get((x, z), ())
        columns[x, z] = (*under, *[HOLE] * (y - len(under)), _tile(color, piece, turn))
    return with_gateways(columns)


@lru_cache(maxsize=1024)
def _tile(color: str, piece: str, turn: int) -> Tile:
    return Tile(color, piece=piece, turn=turn)


@lru_cache(maxsize=1)  # which serves each game in turn
def _survey_of(build: Build) -> Survey:
    return Survey(columns_of(build))


@lru_cache(maxsize=1)
def _code_of(build: Build) -> str:
    return code_of(Creation(Builds(), build))

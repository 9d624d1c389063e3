"""Builds as something to share."""

import re
from pathlib import Path

import msgspec

from blockbuddies.core.creations import CreationKind
from blockbuddies.core.language import NC_
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.builds import Build
from blockbuddies.games.blocks.packing import Grid, grid_of


class PackedBuild(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    name: str
    maker: str
    grid: Grid


class Builds(CreationKind[Build]):
    id, title, packed = "build", NC_("something built", "Build"), PackedBuild

    def resembles(self, text: str) -> bool:
        return bool(re.search(r'"blocks"\s*:', text)) and text.lstrip().startswith("{")

    def load(self, path: Path) -> Build:
        return builds.load(path)

    def listed(self) -> list[Path]:
        return builds.listed()

    def keep(self, thing: Build) -> Path:
        builds.save(path := builds.new_path(), thing)
        return path

    def pack(self, thing: Build) -> PackedBuild:
        return PackedBuild(thing.name, thing.maker, grid_of(thing.by_cell.values()))

    def unpack(self, packed: PackedBuild) -> Build:
        rows = [(*each.cell, each.owner, each.color, each.piece, each.turn) for each in packed.grid.blocks()]
        return msgspec.convert({"name": packed.name, "maker": packed.maker, "blocks": rows}, Build)

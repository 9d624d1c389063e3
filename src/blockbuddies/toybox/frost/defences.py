"""What the big snowman puts between himself and the buddies: a moat, and then a gale."""

from dataclasses import dataclass
from itertools import product

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Plate, Position, Tick, entities, the
from blockbuddies.toybox.bricks import place_of, set_tile, tile_at
from blockbuddies.toybox.frost.common import beside
from blockbuddies.toybox.frost.snowballs import Burst, holding
from blockbuddies.toybox.frost.wind import cloud_at
from blockbuddies.toybox.parts import Voxel

MOAT_RADIUS, CLOUD_ASIDE = 2, 4  # cells


@dataclass(frozen=True, slots=True)
class Crack:
    """A cell of the moat, with the ground that was there."""

    voxel: Voxel
    tile: kit.Tile


@dataclass(frozen=True, slots=True)
class Gale:
    """On his cloud, and on its streaks."""


def break_moat(tick: Tick, at: Position) -> None:
    """Only bare ground goes, so no toy or brick is left in the air."""
    plate, span = the(Plate), range(-MOAT_RADIUS, MOAT_RADIUS + 1)
    kept = {marker.cell for marker in plate.markers} | {cell for cell, _ in holding()}
    for way in product(span, span):
        cell = at.cell[0] + way[0], at.cell[1] + way[1]
        if MOAT_RADIUS in map(abs, way) and cell not in kept and plate.height(cell) == at.y:
            voxel = cell, at.y // CELL - 1
            esper.create_entity(Crack(voxel, tile_at(plate, voxel)))
            set_tile(plate, voxel, kit.HOLE)
            tick.emit(Burst(0, *place_of(voxel)[:2], y=at.y))


def call_gale(tick: Tick, at: Position) -> None:
    """His last place is the leftmost, so a cloud in front of him blows across the whole field."""
    cell = beside(at.cell, (0, 1), CLOUD_ASIDE)
    for bundle in cloud_at(cell, at.y, (1, 0)):
        esper.create_entity(Gale(), *bundle)
    tick.emit(Burst(0, *kit.middle_of(cell), y=at.y + CELL))


def drop_defences() -> None:
    for entity, crack in entities(Crack):
        set_tile(the(Plate), crack.voxel, crack.tile)
        esper.delete_entity(entity, immediate=True)
    for entity, _ in entities(Gale):
        esper.delete_entity(entity, immediate=True)

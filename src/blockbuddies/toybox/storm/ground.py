"""What these toys share: things to stand on that are not terrain, and terrain that comes later."""

from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Plate, Position, Tick, Velocity, entities, every
from blockbuddies.toybox.bricks import send_back
from blockbuddies.toybox.parts import Built


@dataclass(frozen=True, slots=True)
class Sunken:
    """The terrain of a cell that is open sea for now."""

    ground: kit.Tile
    column: tuple[kit.Tile, ...]


class Singed(kit.Crashed):
    pass


def sink(plate: Plate, cell: kit.Cell) -> Sunken:
    sunken = Sunken(plate.tiles[cell], plate.columns.get(cell, ()))
    plate.tiles[cell], plate.columns[cell] = kit.HOLE, ()
    return sunken


def surface(plate: Plate, entity: int, cell: kit.Cell) -> None:
    sunken = esper.remove_component(entity, Sunken)
    plate.tiles[cell], plate.columns[cell] = sunken.ground, sunken.column


def covered() -> dict[tuple[kit.Cell, int], int]:
    """Each built brick, by the cell and the y of the floor that it lies on."""
    return {(built.voxel[0], built.voxel[1] * CELL): brick for brick, built in entities(Built)}


def built_cells() -> set[kit.Cell]:
    return {built.voxel[0] for built in every(Built)}


def clear_bricks(cell: kit.Cell) -> None:
    """Those built on a cell whose terrain is about to change go back to their spots."""
    for built in every(Built):
        if built.voxel[0] == cell:
            send_back(built.voxel)


def walkers() -> list[tuple[int, Position, Velocity]]:
    """The buddies who are neither in the sea, in a bubble nor on a friend's head."""
    found = entities(kit.Body, Position, Velocity, kit.Seat, without=kit.Swimming)
    return [(entity, at, velocity) for entity, (_, at, velocity, _) in found]


def stand_on(at: Position, velocity: Velocity, y: int) -> None:
    at.y, velocity.y, velocity.airborne = y, 0, 0


def singe(tick: Tick, entity: int, at: Position) -> None:
    kit.put_in_bubble(entity)
    tick.emit(Singed(esper.component_for_entity(entity, kit.Seat).number, at.x, at.z, y=at.y))

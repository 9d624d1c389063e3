"""A blueprint shows, as empty frames, how many bricks it takes to climb the wall beside it."""

from collections.abc import Iterator
from dataclasses import dataclass

from blockbuddies import kit
from blockbuddies.kit import CELL, Appearance, Plate, Position, System, Tick, entities, the
from blockbuddies.toybox import shapes
from blockbuddies.toybox.bricks import TALLEST_PILE, place_of, show, tile_at
from blockbuddies.toybox.crabs import TURNS
from blockbuddies.toybox.parts import Voxel

FRAME = Appearance(shapes.OUTLINE, "orange", size=94, shadow=False)


@dataclass(frozen=True, slots=True)
class Blueprint:
    voxel: Voxel


def things_on(plate: Plate) -> Iterator[kit.Bundle]:
    for marker in plate.marked("blueprint"):
        (x, z), floor = marker.cell, marker.y // CELL
        wall = max(plate.height((x + dx, z + dz)) or 0 for dx, dz in TURNS) // CELL - floor
        for up in range(max(1, min(TALLEST_PILE, wall - 1))):
            voxel = marker.cell, floor + up
            yield [Blueprint(voxel), Position(*place_of(voxel))]


class ShowBlueprints(System):
    def process(self, tick: Tick) -> None:
        for entity, blueprint in entities(Blueprint):
            show(entity, FRAME if tile_at(the(Plate), blueprint.voxel).hole else None, Appearance)

"""A frame shows where a parcel would land, so that a belt's use is plain before it is tried."""

from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Cell, Plate, Position, System, Tick, entities, every, query, the
from blockbuddies.toybox import shapes
from blockbuddies.toybox.bricks import PAINT, place_of, tile_at
from blockbuddies.toybox.clockwork.hatches import Hatch
from blockbuddies.toybox.clockwork.parcels import belt_ways
from blockbuddies.toybox.parts import Built, Voxel

LOOK_TICKS = 8  # between looks at the belts
FRAME = kit.Appearance(shapes.OUTLINE, PAINT, size=96, shadow=False)


@dataclass(frozen=True, slots=True)
class Landing:
    voxel: Voxel


def landing_from(cell: Cell, y: int, ways: dict[tuple[Cell, int], tuple[int, int]]) -> Voxel | None:
    """As the points are now. Only a way through a hatch has one, and not if it loops or ends at a wall."""
    plate, way, bricks = the(Plate), (0, 0), {each.voxel for each in every(Built)}
    hatches, posted = {at.cell for _, at in query(Hatch, Position)}, False
    for _ in range(len(ways) + len(bricks) + 1):
        posted |= cell in hatches
        way = ways.get((cell, y), way if (cell, y // CELL - 1) in bricks else (0, 0))
        if way == (0, 0):
            floor = plate.floor_below(*kit.middle_of(cell), y)
            voxel = cell, -1 if floor is None else floor // CELL
            return voxel if posted and tile_at(plate, (cell, y // CELL)).hole else None
        cell = cell[0] + way[0], cell[1] + way[1]
    return None


def landings() -> list[Voxel]:
    """From each belt that no other feeds, directly or across a gap of one cell."""
    ways, fed = belt_ways(), set()
    for ((x, z), y), (dx, dz) in ways.items():
        near, far = (((x + dx * n, z + dz * n), y) for n in (1, 2))
        fed.add(near if near in ways else far)
    ends = (landing_from(*start, ways) for start in ways if start not in fed)
    return [each for each in ends if each]


class ShowLandings(System):
    def process(self, tick: Tick) -> None:
        if tick.number % LOOK_TICKS:
            return
        wanted = dict.fromkeys(landings())
        for entity, landing in entities(Landing):
            if landing.voxel in wanted:
                del wanted[landing.voxel]
            else:
                esper.delete_entity(entity, immediate=True)
        for voxel in wanted:
            esper.create_entity(Landing(voxel), Position(*place_of(voxel)), FRAME)

"""A boulder of snow drops at the head of a marked lane, and rolls down it until a brick stops it."""

from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Appearance, Plate, Position, System, Tick, entities, the
from blockbuddies.toybox.bricks import show
from blockbuddies.toybox.frost.common import Way, beside, filled
from blockbuddies.toybox.frost.snowballs import SNOWBALL, Burst, knock_aside

WARNING_TICKS, SPEED, FALL_SPEED = kit.ticks(1.5), CELL // 8, CELL // 6
LONGEST_RUN = 6  # cells, to either side of its target


@dataclass(slots=True)
class Boulder:
    way: Way
    floor: int
    cells: int  # the length of its lane
    age: int = -WARNING_TICKS  # it falls from the sky until this is 0


@dataclass(slots=True)
class LaneMark:
    ticks_left: int = WARNING_TICKS


def level_run(plate: Plate, cell: kit.Cell, floor: int, way: Way) -> int:
    """For how many cells open ground goes on from one."""
    blocked = (cells for cells in range(LONGEST_RUN) if plate.height(beside(cell, way, cells + 1)) != floor)
    return next(blocked, LONGEST_RUN)


def drop_boulder(cell: kit.Cell, floor: int, way: Way) -> None:
    """To roll through a cell, if that is open ground."""
    plate = the(Plate)
    if plate.height(cell) != floor:
        return
    before, after = (level_run(plate, cell, floor, each) for each in ((-way[0], -way[1]), way))
    lane = [Position(*kit.middle_of(beside(cell, way, cells)), floor) for cells in range(-before, after + 1)]
    esper.create_entity(Boulder(way, floor, len(lane)), Position(lane[0].x, lane[0].z, floor))
    for at in lane:
        esper.create_entity(LaneMark(), at, kit.Zone(CELL * 2 // 5))


def clear_boulders() -> None:
    for entity, _ in (*entities(Boulder), *entities(LaneMark)):
        esper.delete_entity(entity, immediate=True)


class RollBoulders(System):
    def process(self, tick: Tick) -> None:
        for entity, mark in entities(LaneMark):
            mark.ticks_left -= 1
            if not mark.ticks_left:
                esper.delete_entity(entity, immediate=True)
        for entity, (boulder, at) in entities(Boulder, Position):
            at.was, boulder.age = (at.x, at.z, at.y), boulder.age + 1
            at.y = boulder.floor + max(0, -boulder.age) * FALL_SPEED
            show(entity, Appearance(SNOWBALL, size=150), Appearance)
            if boulder.age <= 0:
                continue
            at.x, at.z = at.x + boulder.way[0] * SPEED, at.z + boulder.way[1] * SPEED
            knock_aside(tick, at, boulder.way, CELL // 4)
            if filled(the(Plate), at.cell, at.y // CELL) or boulder.age * SPEED >= (boulder.cells - 1) * CELL:
                tick.emit(Burst(0, at.x, at.z, y=at.y))
                esper.delete_entity(entity, immediate=True)

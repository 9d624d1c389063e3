"""The lightning rod: the outline of a tower, which is to be filled with bricks."""

from collections.abc import Iterator
from dataclasses import dataclass

from blockbuddies import kit
from blockbuddies.kit import CELL, Plate, Position, System, Tick, entities, query
from blockbuddies.toybox import shapes
from blockbuddies.toybox.bricks import show
from blockbuddies.toybox.storm import cloud_shapes
from blockbuddies.toybox.storm.ground import covered

ROD_BRICKS = 4


@dataclass(frozen=True, slots=True)
class Rod:
    """The place of one of the lightning rod's bricks."""


@dataclass(frozen=True, slots=True)
class Foot:
    """At the bottom of a rod."""


def rods_on(plate: Plate) -> Iterator[kit.Bundle]:
    for marker in plate.marked("rod"):
        x, z, y = marker.place
        yield [Position(x, z, y + ROD_BRICKS * CELL), kit.Appearance(cloud_shapes.SPIKE, shadow=False)]
        yield [Foot(), Position(x, z, y)]
        yield from ([Rod(), Position(x, z, y + n * CELL)] for n in range(ROD_BRICKS))


def finished_rods() -> list[Position]:
    bricks = covered()
    feet = (at for _, at in query(Foot, Position))
    return [at for at in feet if all((at.cell, at.y + n * CELL) in bricks for n in range(ROD_BRICKS))]


class ShowRods(System):
    """The place for the next brick blinks."""

    def process(self, tick: Tick) -> None:
        places = entities(Rod, Position)
        bricks = covered() if places else {}
        empty = {(at.cell, at.y) for _, (_, at) in places} - bricks.keys()
        for entity, (_, at) in places:
            blinks = (at.cell, at.y - CELL) not in empty and tick.number // 20 % 2
            look = kit.Appearance(shapes.BRICK if blinks else shapes.OUTLINE, "sun", shadow=False)
            show(entity, look if (at.cell, at.y) in empty else None, kit.Appearance)

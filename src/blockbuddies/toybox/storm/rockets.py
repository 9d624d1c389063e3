"""A rocket, which lava lights."""

from collections.abc import Iterator
from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Plate, Position, System, Tick, entities, every
from blockbuddies.toybox.storm import cloud_shapes
from blockbuddies.toybox.storm.lava import Channel

SPEED, RANGE = 24, 10 * CELL


@dataclass(slots=True)
class Rocket:
    flown: int = 0
    held: bool = False  # while the storm is on its way, since there is no second rocket


class Launched(kit.Crashed):
    pass


SOUNDS: dict[type[kit.Event], kit.Cue] = {Launched: kit.Cue("zoom")}


def rockets_on(plate: Plate) -> Iterator[kit.Bundle]:
    for marker in plate.marked("rocket"):
        yield [Rocket(), Position(*marker.place), kit.Appearance(cloud_shapes.ROCKET, "red", size=120)]


class FlyRockets(System):
    def process(self, tick: Tick) -> None:
        for entity, (rocket, at) in entities(Rocket, Position):
            if not rocket.flown:
                if rocket.held or not any(each.full and each.cell == at.cell for each in every(Channel)):
                    continue
                tick.emit(Launched(0, at.x, at.z, y=at.y))
            at.was, at.y, rocket.flown = (at.x, at.z, at.y), at.y + SPEED, rocket.flown + SPEED
            if rocket.flown > RANGE:
                esper.delete_entity(entity, immediate=True)

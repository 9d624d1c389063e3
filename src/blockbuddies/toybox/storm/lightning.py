"""A bolt of lightning, which strikes a moment after its ring is shown."""

from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Plate, Position, System, Tick, entities, query, the
from blockbuddies.toybox.bricks import hand_over, place_of
from blockbuddies.toybox.parts import Built
from blockbuddies.toybox.storm import cloud_shapes
from blockbuddies.toybox.storm.flights import fly
from blockbuddies.toybox.storm.rod import Rod

RADIUS, POWER = 5 * CELL // 4, 60
WARNING_TICKS, FLASH_TICKS = kit.ticks(1.4), kit.ticks(0.3)


@dataclass(slots=True)
class Bolt:
    ticks_left: int = WARNING_TICKS + FLASH_TICKS


class Struck(kit.Exploded):
    pass


SOUNDS: dict[type[kit.Event], kit.Cue] = {Struck: kit.Cue("boom")}


def throw_bolt(target: Position) -> None:
    floor = the(Plate).floor_below(target.x, target.z, target.y) or 0
    esper.create_entity(Bolt(), Position(target.x, target.z, floor), kit.Zone(RADIUS))


class Strike(System):
    """A bolt knocks buddies over and sends bricks back to their spots, except those of the rod."""

    def process(self, tick: Tick) -> None:
        for entity, (bolt, at) in entities(Bolt, Position):
            bolt.ticks_left -= 1
            if not bolt.ticks_left:
                esper.delete_entity(entity, immediate=True)
            elif bolt.ticks_left == FLASH_TICKS:
                esper.add_component(entity, kit.Appearance(cloud_shapes.BOLT, shadow=False))
                tick.emit(Struck(0, at.x, at.z, RADIUS, y=at.y))
                for buddy, there in kit.bodies_near(at, RADIUS - CELL // 2):
                    kit.knock_over(tick, buddy, (there.x - at.x, there.z - at.z), POWER, 0)
                earthed = {there.cell for _, there in query(Rod, Position)}
                for brick, built in entities(Built):
                    if (
                        built.voxel[0] not in earthed
                        and at.distance_to(Position(*place_of(built.voxel))) < RADIUS
                    ):
                        fly(brick, place_of(built.voxel))
                        hand_over(brick, None)

"""Crabs pace to and fro, pinch, and steal what is built in their way. A jump on one bounces high.

One that starts on a brick's cell carries that brick, until a jump wins it.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Plate, Position, System, Tick, entities, query, the
from blockbuddies.toybox import shapes
from blockbuddies.toybox.bricks import hand_over, held_by, joined_to, show
from blockbuddies.toybox.parts import Bopped, Built, Crab, Holder, Spot, Stolen

SPEED, HIDING_TICKS = 8, kit.ticks(5)
REACH, HEIGHT = CELL * 3 // 4, CELL * 5 // 8
BOUNCE, PINCH_POWER = 60, 70
TURNS = ((0, 1), (1, 0), (0, -1), (-1, 0))
LOADED = [
    kit.Shape(
        (
            *crab.boxes,
            *(
                box._replace(at=(0, box.at[1] + 0.55, -0.15), color=kit.rgb(0xFF9124))
                for box in shapes.BRICK.boxes
            ),
        )
    )
    for crab in shapes.CRABS
]
INVITING = [
    kit.Shape((*crab.boxes, *chevrons)) for crab, chevrons in zip(shapes.CRABS, shapes.CHEVRONS, strict=True)
]


@dataclass(frozen=True, slots=True)
class Owner:
    """On a crab that started on a brick's cell."""

    spot: kit.Cell


def crab_at(marker: kit.Marker) -> kit.Bundle:
    return [Crab(TURNS[marker.turn]), Position(*marker.place)]


def crabs_on(plate: Plate) -> Iterator[kit.Bundle]:
    bricks = {marker.cell for marker in plate.marked("brick")}
    for marker in plate.marked("crab"):
        yield [*crab_at(marker), Owner(marker.cell)] if marker.cell in bricks else crab_at(marker)


class ClaimBricks(System):
    """A brick that goes back to its spot goes back to its owner, so that a room starts again as it was."""

    def process(self, tick: Tick) -> None:
        for crab, owner in entities(Owner):
            for brick, (_, there) in entities(Spot, Position, without=(Holder, Built)):
                if there.cell == owner.spot:
                    hand_over(brick, crab)


class Pace(System):
    def process(self, tick: Tick) -> None:
        plate, built = the(Plate), {each.voxel for each in kit.every(Built)}
        for entity, (crab, at) in entities(Crab, Position):
            at.was, crab.hiding = (at.x, at.z, at.y), max(0, crab.hiding - 1)
            dx, dz = crab.way
            ahead = kit.cell_at(at.x + dx * (CELL // 2 + 1), at.z + dz * (CELL // 2 + 1))
            if crab.hiding:
                continue
            stealing = next(
                (each for each in ((ahead, at.y // CELL), (ahead, at.y // CELL - 1)) if each in built), None
            )
            if stealing and not held_by(entity):
                for number, brick in enumerate(joined_to(stealing)):
                    hand_over(brick, None if number else entity)
                tick.emit(Stolen(0, *kit.middle_of(ahead), y=at.y))
            if stealing or plate.height(ahead) != at.y:
                crab.way = (-dx, -dz)
            else:
                at.x, at.z = at.x + dx * SPEED, at.z + dz * SPEED


class MeetCrabs(System):
    def process(self, tick: Tick) -> None:
        for crab_entity, (crab, there) in entities(Crab, Position):
            for entity, (seat, at, velocity, _) in entities(
                kit.Seat, Position, kit.Velocity, kit.Body, without=kit.Swimming
            ):
                if not -CELL // 2 < at.y - there.y < HEIGHT or at.distance_to(there) > REACH:
                    continue
                if velocity.airborne and velocity.y < 0 and not esper.has_component(entity, kit.Tumbling):
                    velocity.y, crab.hiding = BOUNCE, HIDING_TICKS
                    for brick in held_by(crab_entity):
                        hand_over(brick, entity)
                    tick.emit(Bopped(seat.number, there.x, there.z, y=there.y))
                elif not (crab.hiding or velocity.airborne) and (entity, at) in kit.bodies_near(there, REACH):
                    kit.knock_over(tick, entity, (at.x - there.x, at.z - there.z), PINCH_POWER, 0)


class ShowCrabs(System):
    def process(self, tick: Tick) -> None:
        loaded = {holder.entity for _, holder in query(Spot, Holder)}
        for entity, crab in entities(Crab):
            walking = (LOADED if entity in loaded else INVITING)[tick.number // 10 % 2]
            show(
                entity, kit.Appearance(shapes.HIDING_CRAB if crab.hiding else walking, "red"), kit.Appearance
            )

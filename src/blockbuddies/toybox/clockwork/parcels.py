"""A brick that is set on a belt rides it as a parcel, and is built again where the belt ends."""

from collections.abc import Iterator
from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.components.island.toys import Belt
from blockbuddies.kit import CELL, Box, Cue, Plate, Position, System, Tick, Tile, entities, every, query, the
from blockbuddies.toybox import shapes
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.bricks import hand_over, held_by, set_tile, show, tile_at
from blockbuddies.toybox.clockwork.palette import DARK, SIDES
from blockbuddies.toybox.crabs import TURNS
from blockbuddies.toybox.parts import Built, Hint, Holder, Spot, Switch

SPEED, FALL_SPEED = 11, 32  # the first is a belt's own
PARCEL = kit.Shape(tuple(box._replace(at=(0, box.at[1] - 0.12, 0)) for box in shapes.BRICK.boxes))
ARROW = kit.Shape(
    (
        Box((0, 0.1, 0), (1.1, 0.16, 1.1), None, 0.06),
        Box((0, 0.22, -0.1), (0.2, 0.08, 0.7), DARK, 0.04, outline=0),
        *(
            Box((0.15 * side, 0.22, 0.22), (0.56, 0.08, 0.2), DARK, 0.04, (0, 45 * side, 0), outline=0)
            for side in SIDES
        ),
    )
)


@dataclass(slots=True)
class Parcel:
    """It is the `Holder` of one brick, which can be called back from it."""

    cell: kit.Cell  # to whose middle it is going
    way: tuple[int, int] = (0, 0)


@dataclass(frozen=True, slots=True)
class Points:
    """A belt that turns to its right while a switch of its paint in its room is down."""

    paint: str
    turn: int  # while none is


class Delivered(kit.Crashed):
    pass


class Returned(kit.Sparkled):
    pass


SOUNDS: dict[type[kit.Event], Cue] = {Delivered: Cue("clack", 0.8), Returned: Cue("bubble")}


def points_on(plate: Plate) -> Iterator[kit.Bundle]:
    for marker in plate.marked("points"):
        points = Points(plate.floor(marker.cell).paint, marker.turn)
        yield [points, Belt(TURNS[marker.turn]), Position(*marker.place)]


@dataclass(eq=False)
class ThrowPoints(System):
    arena: ToyArena

    def process(self, tick: Tick) -> None:
        room_of = self.arena.room_of
        for entity, (points, at) in entities(Points, Position):
            thrown = any(
                switch.down and switch.paint == points.paint and room_of(there.cell) == room_of(at.cell)
                for switch, there in query(Switch, Position)
            )
            turn = (points.turn - thrown) % len(TURNS)
            show(entity, Belt(TURNS[turn]), Belt)
            show(entity, kit.Appearance(ARROW, points.paint, heading=90 * turn, shadow=False), kit.Appearance)


def belt_ways() -> dict[tuple[kit.Cell, int], tuple[int, int]]:
    return {(at.cell, at.y): belt.way for belt, at in query(Belt, Position)}


class LoadBelts(System):
    def process(self, tick: Tick) -> None:
        if not every(Belt):
            return

        ways = belt_ways()
        for brick, (built, spot) in entities(Built, Spot):
            cell, layer = built.voxel
            if (cell, layer * CELL) in ways:
                at = Position(*kit.middle_of(cell), layer * CELL)
                look = kit.Appearance(PARCEL, spot.paint, size=120)
                hand_over(brick, esper.create_entity(Parcel(cell), at, look))
                self._drop_hints(at)

    def _drop_hints(self, at: Position) -> None:
        """No brick stays on a belt, so an arrow there would never go of itself."""
        for entity, (_, there) in entities(Hint, Position):
            if at.distance_to(there) <= CELL:
                esper.delete_entity(entity, immediate=True)


class CarryParcels(System):
    """One that has left the belts slides on over bricks that are level with it, and then drops."""

    def process(self, tick: Tick) -> None:
        for entity, (parcel, at) in entities(Parcel, Position):
            at.was, (x, z) = (at.x, at.z, at.y), kit.middle_of(parcel.cell)
            if not held_by(entity):
                esper.delete_entity(entity, immediate=True)
            elif (at.x, at.z) != (x, z):
                at.x += max(-SPEED, min(SPEED, x - at.x))
                at.z += max(-SPEED, min(SPEED, z - at.z))
            else:
                self._go_on(tick, entity, parcel, at)

    def _go_on(self, tick: Tick, entity: int, parcel: Parcel, at: Position) -> None:
        plate, [brick], layer = the(Plate), held_by(entity), at.y // CELL
        floor = plate.floor_below(at.x, at.z, at.y)
        floor = -CELL if floor is None else floor
        on_a_brick = at.y == floor and Built((parcel.cell, layer - 1)) in every(Built)
        way = belt_ways().get((parcel.cell, at.y), parcel.way if on_a_brick else (0, 0))
        parcel.way, parcel.cell = way, (parcel.cell[0] + way[0], parcel.cell[1] + way[1])
        if not tile_at(plate, (parcel.cell, layer)).hole:  # there is no room for it
            hand_over(brick, None)
            tick.emit(Returned(0, at.x, at.z, y=at.y))
        elif at.y > floor and way == (0, 0):
            at.y = max(floor, at.y - FALL_SPEED)
        elif way == (0, 0):
            esper.remove_component(brick, Holder)
            esper.add_component(brick, Built((parcel.cell, layer)))
            set_tile(plate, (parcel.cell, layer), Tile(esper.component_for_entity(brick, Spot).paint))
            esper.delete_entity(entity, immediate=True)
            tick.emit(Delivered(0, at.x, at.z, y=at.y + CELL))

"""Penguins slide out of an igloo and turn left at whatever they meet. Arrows show where they will go."""

from collections.abc import Iterator
from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import (
    CELL,
    Appearance,
    Box,
    Plate,
    Position,
    Shape,
    System,
    Tick,
    ball,
    entities,
    query,
    the,
)
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.bricks import show
from blockbuddies.toybox.crabs import TURNS
from blockbuddies.toybox.frost.common import (
    CARROT,
    DARK,
    HEADINGS,
    PALE_BLUE,
    SIDES,
    SNOW,
    Way,
    beside,
    centered,
    filled,
    in_shown_room,
    left_of,
    make_solid,
)
from blockbuddies.toybox.frost.walls import Lock, with_symbol

SPEED = CELL // 16  # it divides a cell, so a penguin passes through each one's middle
LONGEST_TRIP = 36  # cells, which ends a trip that goes round in circles

_BODY = (
    ball((0, 0.55, 0), 1.1, DARK, (0.75, 1, 0.7)),
    ball((0, 0.45, 0.2), 0.8, SNOW, (0.72, 1, 0.55))._replace(outline=0),
    *(ball((0.14 * side, 0.88, 0.27), 0.22, SNOW)._replace(outline=0) for side in SIDES),
    *(ball((0.13 * side, 0.88, 0.37), 0.1, DARK)._replace(outline=0) for side in SIDES),
    ball((0, 0.74, 0.42), 0.26, CARROT, (1, 0.5, 1)),
    *(ball((0.18 * side, 0.05, 0.18), 0.32, CARROT, (0.8, 0.35, 1)) for side in SIDES),
)
HAPPY = Shape(
    (*_BODY, *(Box((0.5 * side, 0.75, 0), (0.5, 0.17, 0.2), DARK, 0.08, (0, 0, 40 * side)) for side in SIDES))
)
SLIDING = Shape(
    (
        *(ball((0.17 * side, 0.25, -0.62), 0.32, CARROT, (0.7, 0.5, 1)) for side in SIDES),
        ball((0, 0.2, 0), 1.1, SNOW, (0.7, 0.38, 1)),
        ball((0, 0.36, -0.05), 1.1, DARK, (0.66, 0.48, 1)),
        *(Box((0.48 * side, 0.36, -0.05), (0.5, 0.1, 0.22), DARK, 0.05, (0, 0, 15 * side)) for side in SIDES),
        ball((0, 0.58, 0.38), 0.58, DARK),
        *(ball((0.19 * side, 0.68, 0.52), 0.23, SNOW)._replace(outline=0) for side in SIDES),
        *(ball((0.23 * side, 0.7, 0.6), 0.11, DARK)._replace(outline=0) for side in SIDES),
        ball((0, 0.53, 0.75), 0.32, CARROT, (0.8, 0.45, 1)),
    )
)
IGLOO = Shape(
    (
        ball((0, 0.05, -0.25), 1.9, PALE_BLUE, (1, 1.4, 1))._replace(cut=-1),
        Box((0, 0.4, 0.55), (0.95, 0.85, 0.6), SNOW, 0.28),
        Box((0, 0.33, 0.84), (0.6, 0.6, 0.1), DARK, 0.05, outline=0),
        Box((0, 1.65, -0.25), (0.07, 0.7, 0.07), DARK, 0.03),
        ball((0, 2, -0.25), 0.3, CARROT),
    )
)
FISH = Shape(
    (
        *(
            ball((0.55, 0.7 + 0.14 * side, 0), 0.45, None, (1, 0.5, 0.3))._replace(turn=(0, 0, 40 * side))
            for side in SIDES
        ),
        ball((-0.08, 0.7, 0), 1.05, None, (1, 0.62, 0.35)),
        ball((-0.33, 0.77, 0.2), 0.22, SNOW),
        ball((-0.35, 0.77, 0.3), 0.1, DARK)._replace(outline=0),
    )
)
ARROWHEAD = Shape(
    tuple(
        Box((0.15 * side, 0.13, 0), (0.52, 0.08, 0.17), None, 0.04, (0, 45 * side, 0), outline=0)
        for side in SIDES
    )
)


@dataclass(slots=True)
class Penguin:
    igloo: kit.Marker
    way: Way
    cells: int = 0  # that it has gone on this trip


@dataclass(frozen=True, slots=True)
class Fish:
    """A penguin that reaches it stays there, and opens its `Lock`."""


@dataclass(frozen=True, slots=True)
class TrailMark:
    way: Way


class Turned(kit.IslandEvent):
    pass


class Dived(kit.Crashed):
    pass


class Fed(kit.Sparkled):
    pass


SOUNDS: dict[type[kit.Event], kit.Cue] = {
    Turned: kit.Cue("twang", 1.5),
    Dived: kit.Cue("drip"),
    Fed: kit.Cue("correct"),
}


def things_on(plate: Plate) -> Iterator[kit.Bundle]:
    for marker in plate.marked("igloo"):
        make_solid(plate, marker)
        way = TURNS[marker.turn]
        yield [Position(*marker.place), Appearance(IGLOO, heading=HEADINGS[way], shadow=False)]
        yield [Penguin(marker, way), Position(*marker.place)]
    for marker in plate.marked("fish"):
        paint = plate.floor(marker.cell).paint
        look = Appearance(with_symbol(FISH, paint, (0.14, 0.66, 0.36)), paint, floats=True, size=120)
        yield [Fish(), Lock(paint), Position(*marker.place), look]


def way_on(plate: Plate, cell: kit.Cell, layer: int, way: Way) -> Way | None:
    """The way that a penguin leaves a cell. None if its trip ends there."""
    if filled(plate, cell, layer - 1):
        for _ in TURNS:
            if not filled(plate, beside(cell, way), layer):
                return way
            way = left_of(way)
    return None


def trail_from(plate: Plate, igloo: kit.Marker, ends: set[kit.Cell]) -> Iterator[tuple[kit.Cell, Way]]:
    """Each cell that a penguin will leave, and which way."""
    cell, way = igloo.cell, TURNS[igloo.turn]
    for _ in range(LONGEST_TRIP):
        if cell in ends or not (onward := way_on(plate, cell, igloo.y // CELL, way)):
            return
        if cell != igloo.cell:
            yield cell, onward
        cell, way = beside(cell, onward), onward


def mark_place(cell: kit.Cell, y: int) -> tuple[int, int, int]:
    """A little behind the cell's middle, so that whatever stands there is drawn over the mark."""
    x, z = kit.middle_of(cell)
    return x, z - CELL // 16, y


def send_home(penguin: Penguin, at: Position) -> None:
    (at.x, at.z, at.y), at.was = penguin.igloo.place, None
    penguin.way, penguin.cells = TURNS[penguin.igloo.turn], 0


@dataclass(eq=False)
class SlidePenguins(System):
    arena: ToyArena

    def process(self, tick: Tick) -> None:
        for entity, (penguin, at) in entities(Penguin, Position):
            at.was = at.x, at.z, at.y
            if centered(at):
                way = way_on(the(Plate), at.cell, at.y // CELL, penguin.way)
                if not in_shown_room(self.arena, at) or self._eat(tick, at):
                    way = None
                elif penguin.cells and (not way or penguin.cells == LONGEST_TRIP):
                    way = None
                    tick.emit(Dived(0, at.x, at.z, y=at.y))
                if not way:
                    send_home(penguin, at)
                    show(entity, None, Appearance)
                    continue
                if way != penguin.way:
                    tick.emit(Turned(0, at.x, at.z, y=at.y))
                penguin.way, penguin.cells = way, penguin.cells + 1
                show(entity, Appearance(SLIDING, heading=HEADINGS[way], size=120), Appearance)
            at.x, at.z = at.x + penguin.way[0] * SPEED, at.z + penguin.way[1] * SPEED

    def _eat(self, tick: Tick, at: Position) -> bool:
        for entity, (_, lock, there) in entities(Fish, Lock, Position):
            if there.cell == at.cell:
                lock.is_open = True
                esper.remove_component(entity, Fish)
                show(entity, Appearance(HAPPY, floats=True, size=130), Appearance)
                tick.emit(Fed(0, at.x, at.z, y=at.y))
                return True
        return False


@dataclass(eq=False)
class ShowTrails(System):
    arena: ToyArena

    def process(self, tick: Tick) -> None:
        fish = {at.cell for _, at in query(Fish, Position)}
        wanted = {
            (mark_place(cell, at.y), way)
            for penguin, at in query(Penguin, Position)
            if in_shown_room(self.arena, at)
            for cell, way in trail_from(the(Plate), penguin.igloo, fish)
            if self.arena.room_of(cell) == self.arena.room_of(at.cell)
        }
        shown = {
            ((at.x, at.z, at.y), mark.way): entity for entity, (mark, at) in entities(TrailMark, Position)
        }
        for place, way in sorted(wanted ^ shown.keys()):
            if (place, way) in shown:
                esper.delete_entity(shown[place, way], immediate=True)
            else:
                look = Appearance(ARROWHEAD, "ocean", heading=HEADINGS[way], shadow=False)
                esper.create_entity(TrailMark(way), Position(*place), look)

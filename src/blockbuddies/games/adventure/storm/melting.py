"""A lake of lava. A brick on it or over it soon melts, and is then back in its builder's hands."""

from collections.abc import Iterator
from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.games.adventure.bricks import hand_over, place_of, set_tile, show
from blockbuddies.games.adventure.parts import Built, SetDown
from blockbuddies.games.adventure.storm.ground import covered, singe, walkers
from blockbuddies.kit import CELL, Plate, Position, System, Tick, ball, entities, every, the

MELT_TICKS = kit.ticks(4)
APART_TICKS = kit.ticks(1.1)  # between one builder's bricks, so that quick building is never punished
WARNINGS = {
    kit.ticks(2.4): kit.Tile("orange", cracks=1),
    kit.ticks(1.6): kit.Tile("sun", cracks=2),
    kit.ticks(0.8): kit.Tile("white", cracks=3),
}
BUBBLE = kit.Shape((ball((0, 0.1, 0), 0.7, kit.rgb(0xFF7A50), (1, 0.7, 1))._replace(outline=0),))
BUBBLE_SIZES, BUBBLE_TICKS, BUBBLE_EVERY = (40, 60, 80, 100, 115, 0, 0, 0), 12, 7


@dataclass(frozen=True, slots=True)
class Lake:
    cells: tuple[kit.Cell, ...]  # whose lava is at y 0


@dataclass(frozen=True, slots=True)
class Bubble:
    phase: int


@dataclass(slots=True)
class Melting:
    seat: int  # who set it
    ticks_left: int


class Melted(kit.Sparkled):
    pass


SOUNDS: dict[type[kit.Event], kit.Cue] = {Melted: kit.Cue("drip")}


def lake_on(plate: Plate) -> Iterator[kit.Bundle]:
    if markers := plate.marked("lake"):
        yield [Lake(tuple(each.cell for each in markers))]
    for number, marker in enumerate(markers[::BUBBLE_EVERY]):
        yield [Bubble(3 * number), Position(*marker.place)]


class HeatLake(System):
    """It sends home whoever steps in it, and begins to melt each brick that is set over it."""

    def process(self, tick: Tick) -> None:
        for lake in every(Lake):
            for entity, at, velocity in walkers():
                if not (at.y or velocity.airborne) and at.cell in lake.cells:
                    singe(tick, entity, at)
            for brick, _ in entities(Melting, without=Built):
                esper.remove_component(brick, Melting)
            for event in tick.seen(SetDown):
                cell = kit.cell_at(event.x, event.z)
                brick = covered().get((cell, event.y - CELL // 2), 0)
                if brick and cell in lake.cells:
                    earlier = [
                        each.ticks_left + APART_TICKS for each in every(Melting) if each.seat == event.seat
                    ]
                    esper.add_component(brick, Melting(event.seat, max([MELT_TICKS, *earlier])))


class Melt(System):
    def process(self, tick: Tick) -> None:
        for brick, (melting, built) in entities(Melting, Built):
            melting.ticks_left -= 1
            if melting.ticks_left in WARNINGS:
                set_tile(the(Plate), built.voxel, WARNINGS[melting.ticks_left])
            elif not melting.ticks_left:
                hands = {seat.number: entity for entity, (seat, _) in entities(kit.Seat, kit.Carrying)}
                hand_over(brick, hands.get(melting.seat))
                esper.remove_component(brick, Melting)
                x, z, y = place_of(built.voxel)
                tick.emit(Melted(melting.seat, x, z, y=y))


class ShowBubbles(System):
    def process(self, tick: Tick) -> None:
        if tick.number % BUBBLE_TICKS:
            return
        for entity, bubble in entities(Bubble):
            size = BUBBLE_SIZES[(tick.number // BUBBLE_TICKS + bubble.phase) % len(BUBBLE_SIZES)]
            show(entity, kit.Appearance(BUBBLE, size=size, shadow=False) if size else None, kit.Appearance)

"""A lake of lava. A brick on it or over it soon melts, and is then back in its builder's hands."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import esper

from blockbuddies import kit
from blockbuddies.core.shapes import FLAT
from blockbuddies.core.world import Static
from blockbuddies.kit import CELL, Box, Plate, Position, System, Tick, ball, entities, every, the
from blockbuddies.toybox.bricks import hand_over, place_of, set_tile, show
from blockbuddies.toybox.parts import Built, Holder, SetDown
from blockbuddies.toybox.storm.flights import fly
from blockbuddies.toybox.storm.ground import covered, singe, walkers
from blockbuddies.toybox.storm.lava import GLOW

MELT_TICKS = kit.ticks(4)
APART_TICKS = kit.ticks(1.1)  # between one builder's bricks, so that quick building is never punished
WARNINGS = {
    kit.ticks(2.4): kit.Tile("orange", cracks=1),
    kit.ticks(1.6): kit.Tile("sun", cracks=2),
    kit.ticks(0.8): kit.Tile("white", cracks=3),
}
BUBBLE = kit.Shape((ball((0, 0.2, 0), 0.5, kit.rgb(0xFF7A38), (1, 0.7, 1))._replace(outline=0),))
SHEEN, LONGEST_SKIN = kit.rgb(0xFF8A2A), 3  # cells, beyond which its ends would not meet the next
BUBBLE_SIZES, BUBBLE_TICKS, BUBBLE_EVERY = (40, 60, 80, 100, 115, 0, 0, 0), 12, 7


@dataclass(frozen=True, slots=True)
class Lake:
    heights: dict[kit.Cell, int]  # of its lava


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


@cache
def skin(cells: int) -> kit.Shape:
    """It hides a row's studs, which would be taken for a floor. Its origin is behind them."""
    streaks = (
        Box(
            (n - cells / 2 + 0.5, 0.18, 0.35 + 0.3 * (n % 2)),
            (0.55, 0.02, 0.1),
            SHEEN,
            0.05,
            outline=FLAT,
            sort_at=(0, 3, 3),
        )
        for n in range(cells)
    )
    return kit.Shape((Box((0, 0.08, 0.5), (cells + 0.08, 0.16, 1.1), GLOW, 0.03, outline=FLAT), *streaks))


def lake_on(plate: Plate) -> Iterator[kit.Bundle]:
    markers = plate.marked("lake")
    heights = {each.cell: each.y for each in markers}
    if heights:
        yield [Lake(heights), Static()]
    for number, marker in enumerate(markers[::BUBBLE_EVERY]):
        yield [Bubble(3 * number), Position(*marker.place)]
    bare = dict(heights)
    for marker in markers:
        (x, z), cells = marker.cell, 0
        while cells < LONGEST_SKIN and bare.get((x + cells, z)) == marker.y:
            del bare[x + cells, z]
            cells += 1
        if cells:
            left, middle, y = marker.place
            at = Position(left + (cells - 1) * CELL // 2, middle - CELL // 2, y)
            yield [at, kit.Appearance(skin(cells), shadow=False), Static()]


class HeatLake(System):
    """It sends home whoever steps in it, and begins to melt each brick that is set over it."""

    def process(self, tick: Tick) -> None:
        for lake in every(Lake):
            for entity, at, velocity in walkers():
                if not velocity.airborne and lake.heights.get(at.cell) == at.y:
                    singe(tick, entity, at)
            for brick, _ in entities(Melting, without=Built):
                esper.remove_component(brick, Melting)
            for event in tick.seen(SetDown):
                cell = kit.cell_at(event.x, event.z)
                brick = covered().get((cell, event.y - CELL // 2), 0)
                if brick and cell in lake.heights:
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
                holder = esper.try_component(brick, Holder)
                builder = esper.try_component(holder.entity, Position) if holder else None
                fly(brick, place_of(built.voxel), builder)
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

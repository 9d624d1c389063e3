"""In a room with a windsock, the wind takes bricks from earlier rooms out of everyone's hands.

Lava and water can put a brick out of reach, and only a room's own bricks can be called back in it.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Box, Position, System, Tick, ball, entities, query, the
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.bricks import hand_over, show
from blockbuddies.toybox.parts import Holder, Room, Spot
from blockbuddies.toybox.shapes import WHITE, YELLOW
from blockbuddies.toybox.storm.flights import fly

HUB, GUST_TICKS = (0, 1.35, 0.1), kit.ticks(1.5)


def _pinwheel(degrees: int) -> kit.Shape:
    """A sock on a pole would be taken for the goal's flag."""
    sails = (
        Box(
            (0.17, 1.72, 0.1),
            (0.36, 0.62, 0.06),
            WHITE if n % 2 else None,
            0.03,
            joints=(((0, 0, degrees + 90 * n), HUB),),
        )
        for n in range(4)
    )
    return kit.Shape(
        (Box((0, 0.65, -0.4), (0.1, 1.3, 0.1), WHITE, 0.04), *sails, ball((0, 1.35, 0.5), 0.26, YELLOW))
    )


PINWHEELS = [_pinwheel(degrees) for degrees in range(0, 180, 10)]


@dataclass(slots=True)
class Windsock:
    gust: int = 0  # ticks for which it still whirls


class BlownAway(kit.Crashed):
    pass


SOUNDS: dict[type[kit.Event], kit.Cue] = {BlownAway: kit.Cue("gust")}


def windsocks_on(plate: kit.Plate) -> Iterator[kit.Bundle]:
    for marker in plate.marked("windsock"):
        yield [Windsock(), Position(*marker.place)]


@dataclass(eq=False)
class BlowBricksHome(System):
    arena: ToyArena

    def process(self, tick: Tick) -> None:
        for windsock, sock in query(Windsock, Position):
            room = self.arena.room_of(sock.cell)
            if room != the(Room).number:
                continue
            for brick, (_, holder, spot) in entities(Spot, Holder, Position):
                brought = self.arena.room_of(spot.cell) < room  # the next room's are in reach before it shows
                if brought and esper.has_component(holder.entity, kit.Seat):  # a crab may keep its own
                    at = esper.try_component(holder.entity, Position) or sock
                    fly(brick, (at.x, at.z, at.y + 2 * CELL))
                    hand_over(brick, None)
                    windsock.gust = GUST_TICKS
                    tick.emit(BlownAway(0, sock.x, sock.z, y=sock.y + CELL))


class TurnWindsocks(System):
    def process(self, tick: Tick) -> None:
        for entity, windsock in entities(Windsock):
            windsock.gust = max(0, windsock.gust - 1)
            frame = 2 * tick.number if windsock.gust else tick.number // 6
            show(entity, kit.Appearance(PINWHEELS[frame % len(PINWHEELS)], "sky"), kit.Appearance)

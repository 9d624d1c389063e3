"""A wall of ice shatters for good once all the locks of its paint in its room are open."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from math import degrees
from typing import TYPE_CHECKING

import esper

from blockbuddies import kit
from blockbuddies.core.paints import PAINTS
from blockbuddies.core.symbols import SYMBOLS
from blockbuddies.island.arena import CLIFF
from blockbuddies.kit import Box, Plate, Position, System, Tick, entities, query, the
from blockbuddies.toybox.bricks import hand_over
from blockbuddies.toybox.frost.common import DARK, SNOW, in_shown_room
from blockbuddies.toybox.parts import Built, Cover

if TYPE_CHECKING:
    from blockbuddies.toybox.arena import ToyArena
    from blockbuddies.toybox.route_bot import Presses, RouteBot

SYMBOL_SIZE, LEAN = 0.38, 35  # cells, and degrees back to face the camera


@dataclass(slots=True)
class Lock:
    """On a fish, a campfire or the boss, each of which opens it in its own way."""

    paint: str
    is_open: bool = False


@dataclass(frozen=True, slots=True)
class IceWall:
    """All that stands on its cell's ground. Any treasure there is frozen inside it."""

    paint: str  # of its top


class Shattered(kit.Crashed):
    pass


SOUNDS: dict[type[kit.Event], kit.Cue] = {Shattered: kit.Cue("skittles")}


@cache
def with_symbol(shape: kit.Shape, paint: str, at: tuple[float, float, float]) -> kit.Shape:
    """A lock wears the symbol that is on its wall, for those who cannot tell their colours apart."""
    bars, (x, y, z) = SYMBOLS[PAINTS[paint][1]] if paint else (), at
    if not bars:
        return shape
    leaning = (((-LEAN, 0, 0), at),)
    badge = Box(at, (0.5, 0.5, 0.06), SNOW, 0.03, outline=0.015, joints=leaning)
    symbol = (
        Box(
            (x + bar.x * SYMBOL_SIZE, y - bar.y * SYMBOL_SIZE, z + 0.04),
            (bar.width * SYMBOL_SIZE, bar.height * SYMBOL_SIZE, 0.04),
            DARK,
            0.02,
            (0, 0, -degrees(bar.angle)),
            outline=0,
            joints=leaning,
        )
        for bar in bars
    )
    return kit.Shape((*shape.boxes, badge, *symbol))


def things_on(plate: Plate) -> Iterator[kit.Bundle]:
    for marker in plate.marked("icewall"):
        yield [IceWall(plate.floor(marker.cell).paint), Cover(), Position(*marker.place)]


@dataclass(eq=False)
class ShatterWalls(System):
    arena: ToyArena

    def process(self, tick: Tick) -> None:
        locks = [lock for lock, at in query(Lock, Position) if in_shown_room(self.arena, at)]
        opened = {lock.paint for lock in locks} - {lock.paint for lock in locks if not lock.is_open}
        for entity, (wall, top) in entities(IceWall, Position):
            if wall.paint in opened and in_shown_room(self.arena, top):
                self._clear(top.cell)
                esper.delete_entity(entity, immediate=True)
                tick.emit(Shattered(0, top.x, top.z, y=top.y // 2))

    def _clear(self, cell: kit.Cell) -> None:
        """A brick that was on the wall does not stay in the air."""
        for brick, built in entities(Built):
            if built.voxel[0] == cell:
                hand_over(brick, None)
        plate = the(Plate)
        column = plate.columns.get(cell, ())
        raised_by = len(list(takewhile(lambda tile: tile == CLIFF, (plate.tiles[cell], *column))))
        plate.columns[cell] = column[:raised_by]


def wait_for_thaw(bot: RouteBot, arena: ToyArena, column: str, row: str) -> Presses:
    """`thaw 14 5` waits for the wall there to go."""
    cell = arena.cell(int(column), int(row))
    while any(at.cell == cell for _, at in bot.match.query(IceWall, Position)):
        yield set()

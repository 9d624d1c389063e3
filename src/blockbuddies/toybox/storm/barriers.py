"""A barrier is the stack on its cell. It falls when the storm is driven out of its room."""

from collections.abc import Iterator
from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import Plate, System, Tick, entities, the
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.storm.cloud import GaveWay
from blockbuddies.toybox.storm.ground import clear_bricks


@dataclass(frozen=True, slots=True)
class Barrier:
    cell: kit.Cell
    paint: str


def barriers_on(plate: Plate) -> Iterator[kit.Bundle]:
    for marker in plate.marked("barrier"):
        yield [Barrier(marker.cell, plate.floor(marker.cell).paint)]


@dataclass(eq=False)
class DropBarriers(System):
    arena: ToyArena

    def process(self, tick: Tick) -> None:
        for event in tick.seen(GaveWay):
            plate = the(Plate)
            for entity, barrier in entities(Barrier):
                if self.arena.room_of(barrier.cell) == event.room:
                    clear_bricks(barrier.cell)
                    column = plate.columns.get(barrier.cell, ())
                    plate.columns[barrier.cell] = tuple(
                        each for each in column if each.paint != barrier.paint
                    )
                    x, z, y = plate.top_of(barrier.cell)
                    tick.emit(kit.Crashed(0, x, z, y=y))
                    esper.delete_entity(entity, immediate=True)

"""A rainbow is terrain that grows out of the sea, from the left, once no storm rages."""

from collections.abc import Iterator
from dataclasses import dataclass

from blockbuddies import kit
from blockbuddies.kit import Plate, System, Tick, entities, every, the
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.parts import Room
from blockbuddies.toybox.storm.cloud import Storm
from blockbuddies.toybox.storm.ground import Sunken, clear_bricks, sink, surface

COLUMN_TICKS = 6


@dataclass(frozen=True, slots=True)
class Rainbow:
    cell: kit.Cell


class RainbowGrew(kit.Sparkled):
    pass


SOUNDS: dict[type[kit.Event], kit.Cue] = {RainbowGrew: kit.Cue("chime")}


def rainbow_on(plate: Plate) -> Iterator[kit.Bundle]:
    for marker in plate.marked("rainbow"):
        yield [Rainbow(marker.cell), sink(plate, marker.cell)]


@dataclass(eq=False)
class GrowRainbow(System):
    """It waits until the buddies are in its room to see it."""

    arena: ToyArena

    def process(self, tick: Tick) -> None:
        if tick.number % COLUMN_TICKS or any(storm.doing != "calm" for storm in every(Storm)):
            return
        left = [
            (entity, rainbow.cell)
            for entity, (rainbow, _) in entities(Rainbow, Sunken)
            if self.arena.room_of(rainbow.cell) == the(Room).number
        ]
        column = min((cell[0] for _, cell in left), default=None)
        for entity, cell in left:
            if cell[0] == column:
                clear_bricks(cell)
                surface(the(Plate), entity, cell)
                x, z, y = the(Plate).top_of(cell)
                tick.emit(RainbowGrew(0, x, z, y=y))

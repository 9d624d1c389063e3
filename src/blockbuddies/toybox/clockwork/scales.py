"""Scales are two pans of one paint. The one with more bricks on it sinks, and the other rises high."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Cue, Plate, Position, System, Tick, entities, every, query, the
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.bricks import TOP_LAYER, set_tile
from blockbuddies.toybox.clockwork.palette import BRASS, DARK, SIDES
from blockbuddies.toybox.crabs import TURNS
from blockbuddies.toybox.parts import Built, Room

RISE, SINK = 4, 1  # cells
NOTCH_TICKS = kit.ticks(0.4)  # for each cell, since terrain is dear to draw anew
PISTON = kit.Tile("white")
WEIGHT = kit.Shape(
    (
        kit.Box((0, 0.35, 0), (0.84, 0.7, 0.84), DARK, 0.14),
        kit.disc((0, 0.8, 0), 0.3, 0.2, BRASS),
        kit.ball((0, 1.02, 0), 0.42, BRASS),
    )
)


@dataclass(slots=True)
class Pan:
    """Its position is the middle of its top."""

    paint: str
    cells: tuple[kit.Cell, ...]
    sink: int  # cells, as far as it has room
    rise: int
    lift: int = 0  # cells above where it rests
    waited: int = 0  # ticks since it was last where it should be, or moved


@dataclass(frozen=True, slots=True)
class Weight:
    """As heavy as a brick, and fixed to its pan."""


class Ratcheted(kit.IslandEvent):
    pass


SOUNDS: dict[type[kit.Event], Cue] = {Ratcheted: Cue("clock")}


@cache
def rim(across: int, down: int) -> kit.Shape:
    """It tells two pans apart where they touch."""
    x, z = across / 2 - 0.12, down / 2 - 0.12
    return kit.Shape(
        (
            *(kit.Box((0, 0.06, z * side), (across - 0.1, 0.16, 0.16), BRASS) for side in SIDES),
            *(kit.Box((x * side, 0.06, 0), (0.16, 0.16, down - 0.1), BRASS) for side in SIDES),
        )
    )


def scales_on(plate: Plate) -> Iterator[kit.Bundle]:
    """The cells of a pan touch, are level, have one paint and face one way."""
    left = {each.cell: (plate.floor(each.cell).paint, each.turn, each.y) for each in plate.marked("pan")}
    while left:
        cells = [next(iter(left))]
        paint, _, y = kind = left.pop(cells[0])
        for x, z in cells:  # which grows
            for cell in ((x + dx, z + dz) for dx, dz in TURNS if left.get((x + dx, z + dz)) == kind):
                cells.append(cell)
                del left[cell]
        for voxel in product(cells, range(-1, y // CELL - 1)):
            set_tile(plate, voxel, PISTON)
        x, z = (sum(each) // len(cells) for each in zip(*map(kit.middle_of, cells), strict=True))
        shape = rim(*(len(set(each)) for each in zip(*cells, strict=True)))
        pan = Pan(paint, tuple(cells), min(SINK, y // CELL), max(0, min(RISE, TOP_LAYER - y // CELL)))
        yield [pan, Position(x, z, y), kit.Appearance(shape, shadow=False)]
    for marker in plate.marked("weight"):
        yield [Weight(), Position(*marker.place), kit.Appearance(WEIGHT)]


def shift(pan: Pan, at: Position, up: int) -> None:
    """By one cell, with all that is on it. A buddy is lifted out by the usual collisions."""
    plate = the(Plate)
    for cell in pan.cells:
        column = plate.columns.get(cell, ())
        whole = (PISTON, plate.tiles[cell], *column) if up > 0 else column or (kit.HOLE,)
        plate.tiles[cell], plate.columns[cell] = whole[0], whole[1:]
    for brick, built in entities(Built):
        if built.voxel[0] in pan.cells:
            esper.add_component(brick, Built((built.voxel[0], built.voxel[1] + up)))
    for _, there in query(Weight, Position):
        there.y += up * CELL * (there.cell in pan.cells)
    pan.lift, pan.waited, at.y = pan.lift + up, 0, at.y + up * CELL


def partners_of(entity: int, arena: ToyArena) -> list[int]:
    """The other pans of its paint in its room."""
    kinds = {each: (pan.paint, arena.room_of(at.cell)) for each, (pan, at) in entities(Pan, Position)}
    return [each for each, kind in kinds.items() if kind == kinds[entity] and each != entity]


@dataclass(eq=False)
class Weigh(System):
    """A buddy weighs nothing, so friends cannot upset the scales."""

    arena: ToyArena

    def process(self, tick: Tick) -> None:
        if not (pans := entities(Pan, Position)):
            return
        heavy = [each.voxel[0] for each in every(Built)] + [at.cell for _, at in query(Weight, Position)]
        loads = {entity: sum(cell in pan.cells for cell in heavy) for entity, (pan, _) in pans}
        for entity, (pan, at) in pans:
            load = loads[entity]
            against = sum(loads[each] for each in partners_of(entity, self.arena))
            wanted = pan.rise if load < against else -pan.sink if load > against else 0
            pan.waited = 0 if pan.lift == wanted else pan.waited + 1
            if pan.waited >= NOTCH_TICKS:
                shift(pan, at, 1 if wanted > pan.lift else -1)
                if self.arena.room_of(at.cell) == the(Room).number:
                    tick.emit(Ratcheted(0, at.x, at.z, y=at.y))

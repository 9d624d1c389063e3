"""Scales are two pans of one paint. The one with more bricks on it sinks, and the other rises high."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product

import esper

from blockbuddies import kit
from blockbuddies.games.adventure.bricks import set_tile, show
from blockbuddies.games.adventure.clockwork.palette import BRASS, DARK, SIDES
from blockbuddies.games.adventure.company import in_view
from blockbuddies.games.adventure.parts import Built
from blockbuddies.kit import CELL, Cue, Plate, Position, System, Tick, entities, every, query, the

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
    """The cells of a pan have one paint and face one way. Those of its partner face another."""
    pans: dict[tuple[str, int], list[kit.Marker]] = {}
    for marker in plate.marked("pan"):
        pans.setdefault((plate.floor(marker.cell).paint, marker.turn), []).append(marker)
    for (paint, _), markers in pans.items():
        x, z, y = (sum(each) // len(markers) for each in zip(*(m.place for m in markers), strict=True))
        if y < SINK * CELL:  # it would have nowhere to sink to
            continue
        cells = tuple(each.cell for each in markers)
        for voxel in product(cells, range(-1, y // CELL - 1)):
            set_tile(plate, voxel, PISTON)
        shape = rim(*(len(set(each)) for each in zip(*cells, strict=True)))
        yield [Pan(paint, cells), Position(x, z, y), kit.Appearance(shape, shadow=False)]
    for marker in plate.marked("weight"):
        yield [Weight(), Position(*marker.place), kit.Appearance(WEIGHT)]


def shift(pan: Pan, at: Position, up: int) -> None:
    """By one cell, with all that is on it. A buddy is lifted out by the usual collisions."""
    plate = the(Plate)
    for cell in pan.cells:
        column = plate.columns.get(cell, ())
        whole = (PISTON, plate.tiles[cell], *column) if up > 0 else column
        plate.tiles[cell], plate.columns[cell] = whole[0], whole[1:]
    for brick, built in entities(Built):
        if built.voxel[0] in pan.cells:
            esper.add_component(brick, Built((built.voxel[0], built.voxel[1] + up)))
    for _, there in query(Weight, Position):
        there.y += up * CELL * (there.cell in pan.cells)
    pan.lift, pan.waited, at.y = pan.lift + up, 0, at.y + up * CELL


class Weigh(System):
    """A buddy weighs nothing, so friends cannot upset the scales."""

    def process(self, tick: Tick) -> None:
        if not (pans := entities(Pan, Position)):
            return
        heavy = [each.voxel[0] for each in every(Built)] + [at.cell for _, at in query(Weight, Position)]
        loads = {entity: sum(cell in pan.cells for cell in heavy) for entity, (pan, _) in pans}
        for entity, (pan, at) in pans:
            load, shown = loads[entity], in_view(the(kit.Camera), at)
            against = sum(loads[each] for each, (other, _) in pans if other.paint == pan.paint) - load
            wanted = RISE if load < against else -SINK if load > against else 0
            pan.waited = 0 if pan.lift == wanted else pan.waited + 1
            if pan.waited >= NOTCH_TICKS:
                shift(pan, at, 1 if wanted > pan.lift else -1)
                if shown:
                    tick.emit(Ratcheted(0, at.x, at.z, y=at.y))
            show(
                entity,
                kit.Sign(str(load), pan.paint, size=150, above=5 * CELL // 2) if shown else None,
                kit.Sign,
            )

"""Lava runs from a crater along channels. A brick dams it, and where it meets the sea it makes land."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Box, Cell, Plate, Position, System, Tick, ball, disc, entities, rgb, the
from blockbuddies.toybox.bricks import show
from blockbuddies.toybox.crabs import TURNS
from blockbuddies.toybox.shapes import YELLOW
from blockbuddies.toybox.storm.ground import (
    Singed,
    Sunken,
    built_cells,
    covered,
    singe,
    sink,
    surface,
    walkers,
)

KINDS = ("crater", "channel", "weir", "outlet", "reef")
FLOW_TICKS = 8  # for each cell
GLOW, ROCK, SMOKE = rgb(0xFF4A1C), rgb(0x9AA6C8), rgb(0xD8D4E8)
EMBER = rgb(0xFF8A2A)  # not yellow, or a bubble would be taken for a coin
WEIR = kit.Shape(tuple(Box((0, 0.08, z), (0.9, 0.16, 0.16), ROCK, 0.06) for z in (-0.3, 0, 0.3)))
# Dashes round a cell, since anything solid would invite a jump.
REEF = kit.Shape(
    tuple(
        Box(at, size, EMBER, 0.04, outline=0)
        for side in (-0.5, 0.5)
        for at, size in (((0, 0, side), (0.5, 0.09, 0.09)), ((side, 0, 0), (0.09, 0.09, 0.5)))
    )
)


@dataclass(slots=True)
class Channel:
    kind: str  # one of KINDS
    cell: Cell
    y: int
    turn: int  # the way that its lava falls
    drop: int  # and by how many cells
    full: bool = False


class Cooled(kit.Crashed):
    pass


SOUNDS: dict[type[kit.Event], kit.Cue] = {Cooled: kit.Cue("puddle"), Singed: kit.Cue("spray", 1.6)}


def beside(cell: Cell) -> list[Cell]:
    return [(cell[0] + dx, cell[1] + dz) for dx, dz in TURNS]


def channels_on(plate: Plate) -> Iterator[kit.Bundle]:
    markers = {each.cell: each for each in plate.markers if each.kind in KINDS}
    channels = {}
    for cell, marker in markers.items():
        falls = [
            (marker.y - markers[each].y if each in markers else marker.y + CELL, -turn)
            for turn, each in enumerate(beside(cell))
            if each in markers or (marker.kind == "outlet" and not plate.solid(each))
        ]
        drop, turn = max(falls, default=(0, 0))
        channels[cell] = Channel(marker.kind, cell, marker.y, -turn, max(0, drop // CELL))
    fed = all_fed(channels, dams=[cell for cell, each in channels.items() if each.kind == "reef"])
    for cell, channel in channels.items():
        channel.full = cell in fed
        yield [
            channel,
            Position(*markers[cell].place),
            *([sink(plate, cell)] if channel.kind == "reef" else []),
        ]


def fed_from(crater: Cell, channels: Mapping[Cell, Channel], dams: Collection[Cell]) -> set[Cell]:
    """All that a crater fills. Its lava rises over the next weirs only while it can reach no outlet."""
    fed: set[Cell] = set()
    frontier = [crater]
    while frontier:
        weirs: list[Cell] = []
        while frontier:
            cell = frontier.pop()
            if cell not in fed:
                fed.add(cell)
                for each in beside(cell):
                    if each in channels and each not in dams and each not in fed:
                        (weirs if channels[each].kind == "weir" else frontier).append(each)
        if all(channels[each].kind != "outlet" for each in fed):
            frontier = weirs
    return fed


def all_fed(channels: Mapping[Cell, Channel], dams: Collection[Cell]) -> set[Cell]:
    craters = (cell for cell, each in channels.items() if each.kind == "crater")
    return {cell for crater in craters for cell in fed_from(crater, channels, dams)}


class Flow(System):
    """Lava creeps on by a cell at a time, and drains away from a dam at the same pace."""

    def process(self, tick: Tick) -> None:
        if tick.number % FLOW_TICKS or not (found := entities(Channel)):
            return
        channels, bricks = {each.cell: each for _, each in found}, covered()
        sunken = {each.cell: entity for entity, (each, _) in entities(Channel, Sunken)}
        dams = {cell for cell, each in channels.items() if (cell, each.y) in bricks}
        dams |= sunken.keys() & built_cells()
        fed = all_fed(channels, dams)
        full = {cell for cell, each in channels.items() if each.full}
        flowing, draining = full & fed, full - fed
        for cell, channel in channels.items():
            if cell in draining:
                channel.full = cell not in dams and all(
                    each in draining for each in beside(cell) if each in channels
                )
            elif cell in fed and not channel.full:
                channel.full = channel.kind == "crater" or any(each in flowing for each in beside(cell))
                if channel.full and cell in sunken:
                    surface(the(Plate), sunken[cell], cell)
                    tick.emit(Cooled(0, *kit.middle_of(cell), y=channel.y))


class Scald(System):
    def process(self, tick: Tick) -> None:
        if not (channels := kit.every(Channel)):
            return
        lava = {(each.cell, each.y) for each in channels if each.full}
        for entity, at, _ in walkers():
            if (at.cell, at.y) in lava:
                singe(tick, entity, at)


@cache
def lava_shape(drop: int, phase: int, crater: bool) -> kit.Shape:
    x, z, size = ((-0.2, 0.15, 0.2), (-0.2, 0.15, 0.4), (0.22, -0.2, 0.16), (0.22, -0.2, 0.32))[phase]
    boxes = [
        Box((0, 0.1, 0), (1.04, 0.24, 1.04), GLOW, 0.05, outline=0),
        ball((x, 0.22, z), size, EMBER, (1, 0.6, 1))._replace(outline=0),
    ]
    if drop:
        boxes += [
            Box((0, 0.1 - drop / 2, 0.54), (0.86, drop + 0.2, 0.2), GLOW, 0.08, outline=0),
            Box((x, -drop * (phase + 0.5) / 5, 0.64), (0.12, 0.4, 0.08), YELLOW, 0.04, outline=0),
        ]
    if crater:
        boxes += [
            disc((0, 0.3, 0), 0.8, 0.3, YELLOW),
            *(ball((0.1 * n, 0.7 + 0.55 * n + 0.14 * phase, 0), 0.4 + 0.2 * n, SMOKE) for n in range(2)),
        ]
    return kit.Shape(tuple(boxes))


class ShowLava(System):
    def process(self, tick: Tick) -> None:
        if tick.number % FLOW_TICKS:
            return
        for entity, channel in entities(Channel):
            shape = REEF if esper.has_component(entity, Sunken) else WEIR if channel.kind == "weir" else None
            if channel.full:
                phase = (tick.number // (2 * FLOW_TICKS) + channel.cell[0] + 2 * channel.cell[1]) % 4
                shape = lava_shape(channel.drop, phase, channel.kind == "crater")
            look = (
                kit.Appearance(shape, heading=90 * channel.turn * channel.full, shadow=False)
                if shape
                else None
            )
            show(entity, look, kit.Appearance)

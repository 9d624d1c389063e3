"""Power runs from a battery along wires and through built bricks. A lit bulb works as a switch."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Box, Cue, Plate, Position, Shape, System, Tick, ball, disc, entities, every
from blockbuddies.toybox.bricks import place_of, show
from blockbuddies.toybox.clockwork.palette import BRASS, DARK, GLOW, RED, TIN, WHITE
from blockbuddies.toybox.clockwork.sockets import socket_at
from blockbuddies.toybox.crabs import TURNS
from blockbuddies.toybox.parts import Built, Switch, Voxel

CONDUCTORS = ("battery", "wire", "bulb", "coil")  # marks
CRACKLE_TICKS = 10
GLASS = kit.rgb(0xB4BEDC)
BATTERY = Shape(
    (
        disc((0, 0.45, 0), 1.0, 0.9, RED),
        disc((0, 1.15, 0), 1.0, 0.5, BRASS),
        disc((0, 1.48, 0), 0.4, 0.2, TIN),
        *(
            Box((0, 0.5, 0.5), size, WHITE, 0.03, outline=0)
            for size in ((0.44, 0.13, 0.06), (0.13, 0.44, 0.06))
        ),
    )
)
_HOLDER = (disc((0, 0.15, 0), 1.0, 0.3), disc((0, 0.5, 0), 0.46, 0.4, TIN))
_RAYS = (
    Box((0, 2.1, 0), (0.12, 0.36, 0.12), BRASS, 0.05, joints=(((0, 0, degrees), (0, 1.15, 0)),), outline=0)
    for degrees in range(-90, 91, 45)
)
_FILAMENT = (
    Box((0.1 * n, 1.15, 0.5), (0.07, 0.4, 0.05), DARK, 0.03, (0, 0, 18 * (-1) ** n), outline=0)
    for n in range(-2, 3)
)
DARK_BULB = Shape((*_HOLDER, ball((0, 1.15, 0), 1.05, GLASS), *_FILAMENT))
LIT_BULB = Shape((*_HOLDER, ball((0, 1.15, 0), 1.15, GLOW), *_RAYS))
SPARK = Shape(
    tuple(
        Box((x, y, 0), (0.2, 0.46, 0.2), BRASS, 0.08, (0, 0, lean), outline=0)
        for x, y, lean in ((-0.03, 1.72, -25), (0, 1.53, 80), (0.03, 1.34, -25))
    )
)


@dataclass(slots=True)
class Wire:
    """Anything fixed that conducts."""

    voxel: Voxel
    joins: tuple[tuple[int, int], ...]  # the ways in which it is drawn
    live: bool = False


@dataclass(frozen=True, slots=True)
class Battery:
    pass


@dataclass(slots=True)
class Circuit:
    """The bricks with which the power was last traced, as only they can change it."""

    bricks: tuple[Voxel, ...] | None = None


@dataclass(frozen=True, slots=True)
class Spark:
    """Shown over a live brick."""


class Lit(kit.Sparkled):
    pass


SOUNDS: dict[type[kit.Event], Cue] = {Lit: Cue("ding")}


@cache
def wire_shape(joins: tuple[tuple[int, int], ...], crackle: int = 0) -> Shape:
    """A loose end is a plug, whose prongs point at the gap. With a `crackle` of 1 or 2 it spits sparks."""
    boxes = [
        Box(
            (dx / 4, 0.16, dz / 4), (0.24 + 0.42 * abs(dx), 0.2, 0.24 + 0.42 * abs(dz)), None, 0.09, outline=0
        )
        for dx, dz in joins
    ]
    if len(joins) < 2:
        boxes.append(Box((0, 0.22, 0), (0.56, 0.42, 0.56), None, 0.14))
        for dx, dz in joins or ((1, 0), (-1, 0)):
            size = (0.1 + 0.2 * abs(dx), 0.12, 0.1 + 0.2 * abs(dz))
            boxes += [
                Box((side * dz - 0.38 * dx, 0.22, side * dx - 0.38 * dz), size, TIN, 0.04)
                for side in (-0.14, 0.14)
            ]
        boxes += [
            Box(
                (0, 0.8 + crackle / 8, 0),
                (0.1, 0.34, 0.1),
                GLOW,
                0.04,
                joints=(((0, 0, lean + 15 * crackle), (0, 0.2, 0)),),
            )
            for lean in (-65, -20, 25)
            if crackle
        ]
    return Shape(tuple(boxes))


def wires_on(plate: Plate) -> Iterator[kit.Bundle]:
    markers = [each for each in plate.markers if each.kind in CONDUCTORS]
    cells = {each.cell for each in markers}
    for marker in markers:
        (x, z), _ = voxel = marker.cell, marker.y // CELL
        wire = Wire(voxel, tuple((dx, dz) for dx, dz in TURNS if (x + dx, z + dz) in cells))
        if marker.kind == "battery":
            yield [wire, Battery(), Position(*marker.place), kit.Appearance(BATTERY, size=120)]
        else:
            yield [wire, *(socket_at(plate, marker) if marker.kind == "bulb" else [Position(*marker.place)])]
    if markers:
        yield [Circuit()]


def reached(sources: list[Voxel], conductors: set[Voxel]) -> set[Voxel]:
    """Power passes up and down, and to the next cell within one step of height."""
    found, frontier = set(sources), list(sources)
    while frontier:
        (x, z), layer = frontier.pop()
        beside = {((x + dx, z + dz), layer + up) for dx, dz in (*TURNS, (0, 0)) for up in (-1, 0, 1)}
        frontier += (beside & conductors) - found
        found |= beside & conductors
    return found


class Conduct(System):
    def process(self, tick: Tick) -> None:
        for circuit in every(Circuit):
            bricks = tuple(each.voxel for each in every(Built))
            if bricks != circuit.bricks:
                circuit.bricks = bricks
                sources = [wire.voxel for wire, _ in kit.query(Wire, Battery)]
                live = reached(sources, {*bricks, *(wire.voxel for wire in every(Wire))})
                self._light(tick, live)
                self._spark(
                    [each for each in bricks if each in live and (each[0], each[1] + 1) not in bricks]
                )

    def _light(self, tick: Tick, live: set[Voxel]) -> None:
        for entity, (wire, at, bulb) in entities(Wire, Position, kit.maybe(Switch), without=Battery):
            wire.live = wire.voxel in live
            look = kit.Appearance(wire_shape(wire.joins), "sun" if wire.live else "coal", shadow=False)
            if bulb:
                if wire.live and not bulb.down:
                    tick.emit(Lit(0, at.x, at.z, y=at.y + CELL))
                bulb.down = wire.live
                look = kit.Appearance(LIT_BULB if wire.live else DARK_BULB, bulb.paint, size=115)
            show(entity, look, kit.Appearance)

    def _spark(self, bricks: list[Voxel]) -> None:
        for entity, _ in entities(Spark):
            esper.delete_entity(entity, immediate=True)
        for voxel in bricks:
            look = kit.Appearance(SPARK, floats=True, shadow=False)
            esper.create_entity(Spark(), Position(*place_of(voxel)), look)


class Crackle(System):
    """A live wire's loose end spits, to show how far the power has come."""

    def process(self, tick: Tick) -> None:
        if tick.number % CRACKLE_TICKS:
            return
        bricks = {each.voxel[0] for each in every(Built)}
        for entity, wire in entities(Wire, without=(Battery, Switch)):
            (x, z), _ = wire.voxel
            if wire.live and len(wire.joins) < 2:
                loose = bricks.isdisjoint((x + dx, z + dz) for dx, dz in TURNS)
                shape = wire_shape(wire.joins, loose * (1 + tick.number // CRACKLE_TICKS % 2))
                show(entity, kit.Appearance(shape, "sun", shadow=False), kit.Appearance)

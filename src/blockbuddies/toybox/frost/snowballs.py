"""Snowballs grow as they roll, and pile up behind a brick: as stairs on land, and as a bridge on water."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

import esper

from blockbuddies import kit
from blockbuddies.kit import (
    CELL,
    Appearance,
    Box,
    Plate,
    Position,
    Shape,
    System,
    Tick,
    ball,
    disc,
    entities,
    every,
    query,
    the,
)
from blockbuddies.toybox.bricks import hand_over, set_tile, show
from blockbuddies.toybox.crabs import TURNS
from blockbuddies.toybox.frost.common import (
    DARK,
    HEADINGS,
    PALE_BLUE,
    SCARF,
    SIDES,
    SNOW,
    Way,
    beside,
    centered,
    filled,
    in_shown_room,
    left_of,
    make_solid,
)
from blockbuddies.toybox.parts import Built, Voxel

if TYPE_CHECKING:
    from blockbuddies.toybox.arena import ToyArena
    from blockbuddies.toybox.route_bot import Presses, RouteBot

PERIOD, SPEED = kit.ticks(1.3), CELL // 16
DAMMED_PERIOD = PERIOD // 3  # so that nobody waits long for their stairs
LONGEST_ROLL, TALLEST = 13, 4  # cells
KNOCK_POWER, FLOATING_Y = 55, -CELL * 3 // 4
PACKED_SNOW, FLOE = kit.Tile("white", piece="round"), kit.Tile("white")

SNOWBALL = Shape(
    (
        ball((0, 0.5, 0), 1, SNOW),
        ball((0.18, 0.42, 0.42), 0.24, PALE_BLUE)._replace(outline=0),
        ball((-0.2, 0.72, 0.34), 0.16, PALE_BLUE)._replace(outline=0),
    )
)
CHUTE = Shape(
    (
        *(ball((0.58 * side, 0.3, -0.1), 0.65, DARK, (0.35, 1, 1)) for side in SIDES),
        Box((0, 0.62, 0), (1.05, 1.05, 1.25), SCARF, 0.3),
        Box((0, 0.6, 0.65), (0.95, 0.95, 0.25), kit.rgb(0xFFD42E), 0.12),
        Box((0, 0.6, 0.79), (0.66, 0.66, 0.06), DARK, 0.03, outline=0),
        disc((0, 1.28, -0.1), 1.15, 0.3, kit.rgb(0xFFD42E)),
        *(ball((0.22 * side, 1.55, -0.05), 0.5, SNOW) for side in SIDES),
        ball((0, 1.85, -0.1), 0.5, SNOW),
    )
)


@dataclass(frozen=True, slots=True)
class Chute:
    way: Way


@dataclass(slots=True)
class Snowball:
    way: Way
    cells: int = 0  # that it has rolled


@dataclass(frozen=True, slots=True)
class Drift:
    """A snowball that has stopped, and is terrain for as long as what stopped it is there."""

    voxels: tuple[Voxel, ...]  # the lowest first
    against: Voxel


class Packed(kit.Crashed):
    pass


class Burst(kit.Crashed):
    pass


SOUNDS: dict[type[kit.Event], kit.Cue] = {Packed: kit.Cue("place")}


def things_on(plate: Plate) -> Iterator[kit.Bundle]:
    for marker in plate.marked("chute"):
        make_solid(plate, marker)
        way = TURNS[marker.turn]
        yield [Chute(way), Position(*marker.place), Appearance(CHUTE, heading=HEADINGS[way])]


@dataclass(eq=False)
class DropSnowballs(System):
    arena: ToyArena

    def process(self, tick: Tick) -> None:
        if tick.number % DAMMED_PERIOD:
            return
        drifts = {drift.voxels[0][0] for drift in every(Drift)}
        for chute, at in query(Chute, Position):
            mouth, *lane = (beside(at.cell, chute.way, 1 + cells) for cells in range(LONGEST_ROLL))
            due = tick.number % PERIOD == 0 or not drifts.isdisjoint(lane)
            choked = mouth in drifts or filled(the(Plate), mouth, at.y // CELL)
            if due and not choked and in_shown_room(self.arena, at):
                esper.create_entity(Snowball(chute.way), Position(at.x, at.z, at.y))


def holding() -> set[Voxel]:
    """The bricks and drifts, which are what can stop a snowball."""
    return {built.voxel for built in every(Built)} | {drift.voxels[0] for drift in every(Drift)}


class RollSnowballs(System):
    def process(self, tick: Tick) -> None:
        for entity, (snowball, at) in entities(Snowball, Position):
            if centered(at):
                if snowball.cells and self._stop(tick, snowball, at):
                    esper.delete_entity(entity, immediate=True)
                    continue
                snowball.cells += 1
            (dx, dz), floor = snowball.way, the(Plate).floor_below(at.x, at.z, at.y)
            afloat = floor is None
            at.was = at.x, at.z, at.y
            at.x, at.z = at.x + dx * SPEED, at.z + dz * SPEED
            at.y = max(FLOATING_Y if floor is None else floor, at.y - SPEED)
            size = 110 if afloat else 60 + 14 * min(snowball.cells, 2 * TALLEST)
            show(entity, Appearance(SNOWBALL, size=size, shadow=not afloat), Appearance)
            if not afloat:
                knock_aside(tick, at, snowball.way, CELL // 4)

    def _stop(self, tick: Tick, snowball: Snowball, at: Position) -> bool:
        """Only a brick or a drift holds one. It bursts on anything else."""
        plate, layer = the(Plate), at.y // CELL
        ahead = beside(at.cell, snowball.way), layer
        buried = filled(plate, at.cell, layer)
        if not (buried or filled(plate, *ahead) or snowball.cells == LONGEST_ROLL):
            return False
        if buried or ahead not in holding():
            tick.emit(Burst(0, at.x, at.z, y=at.y))
            return True
        height = 1 if layer < 0 else min(TALLEST, (snowball.cells + 1) // 2)
        voxels = tuple(
            (at.cell, layer + up) for up in range(height) if not filled(plate, at.cell, layer + up)
        )
        for voxel in voxels:
            set_tile(plate, voxel, FLOE if layer < 0 else PACKED_SNOW)
        esper.create_entity(Drift(voxels, ahead))
        tick.emit(Packed(0, at.x, at.z, y=(layer + height) * CELL))
        return True


def knock_aside(tick: Tick, at: Position, way: Way, reach: int) -> None:
    """Out of its path, so that the next one misses."""
    dx, dz = left_of(way)
    for entity, there in kit.bodies_near(at, reach):
        side = 1 if (there.x - at.x) * dx + (there.z - at.z) * dz > 0 else -1
        kit.knock_over(tick, entity, (dx * side, dz * side), KNOCK_POWER, 0)


class MeltDrifts(System):
    """A brick that is left with nothing under it goes back to its spot."""

    def process(self, tick: Tick) -> None:
        for entity, drift in entities(Drift):
            (cell, layer), plate = drift.voxels[0], the(Plate)
            if filled(plate, *drift.against) and (layer < 0 or filled(plate, cell, layer - 1)):
                continue
            for brick, built in entities(Built):
                if built.voxel[0] == cell:
                    hand_over(brick, None)
            for voxel in drift.voxels:
                set_tile(plate, voxel, kit.HOLE)
            esper.delete_entity(entity, immediate=True)
            tick.emit(Burst(0, *kit.middle_of(cell)))


def wait_for_drift(bot: RouteBot, arena: ToyArena, column: str, row: str) -> Presses:
    """`drift 4 4` waits until the snow has piled up as far as there."""
    cell = arena.cell(int(column), int(row))
    while all(drift.voxels[0][0] != cell for drift in bot.match.every(Drift)):
        yield set()

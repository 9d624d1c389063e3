"""The big snowman stamps, and boulders of snow roll at the buddies and sweep their bricks away.

A penguin that is steered into him knocks out one of his three snowballs. Each time he hops to a
place that takes one more turn to reach.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

import esper

from blockbuddies import kit
from blockbuddies.games.adventure.bricks import WAYS, hand_over, joined_to, show
from blockbuddies.games.adventure.frost.common import (
    CARROT,
    DARK,
    SCARF,
    SIDES,
    SNOW,
    WOOD,
    Way,
    beside,
    filled,
    in_shown_room,
)
from blockbuddies.games.adventure.frost.penguins import Penguin, send_home
from blockbuddies.games.adventure.frost.snowballs import SNOWBALL, Burst, knock_aside
from blockbuddies.games.adventure.frost.walls import Lock
from blockbuddies.games.adventure.level import BOSS_HITS
from blockbuddies.games.adventure.parts import Built, Holder, Hurt, Spot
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
    query,
    the,
)

if TYPE_CHECKING:
    from blockbuddies.games.adventure.level import Level
    from blockbuddies.games.adventure.solver import Presses, Solver

REST_TICKS, WARNING_TICKS, HOP_TICKS = kit.ticks(5), kit.ticks(1.5), kit.ticks(1.6)
HIT_REACH, HOP_HEIGHT, BUMP_POWER = 3 * CELL // 2, 4 * CELL, 60
BOULDER_SPEED, LONGEST_RUN_UP = CELL // 8, 6  # the second is in cells
# The lanes of each stage's boulders: the way that one rolls, and how many cells to the right of a buddy.
VOLLEYS = (
    (((0, 1), 0),),
    (((0, 1), 0), ((-1, 0), 0)),
    (((0, 1), 0), ((-1, 0), 0), ((0, 1), -3), ((0, 1), 3)),
)


def _snowman(widths: tuple[float, ...], arms: int, mood: int) -> Shape:
    """`widths` are of the balls under his head. `arms` is in degrees, and a `mood` of 1 smiles."""
    boxes, y = [], 0.0
    for width in widths:
        boxes += [
            ball((0, y + width * 0.42, 0), width, SNOW, (1, 0.88, 1)),
            *(ball((0, y + width * up, width * 0.5), 0.26, DARK) for up in (0.35, 0.55)),
        ]
        y += width * 0.68
    if widths:
        for side in SIDES:
            shoulder = (((0, 0, arms * side), (0.8 * side, y - 0.5, 0)),)
            boxes += [
                Box((1.55 * side, y - 0.5, 0), (1.4, 0.16, 0.16), WOOD, 0.07, joints=shoulder),
                ball((2.3 * side, y - 0.5, 0), 0.55, SCARF)._replace(joints=shoulder),
            ]
    face = (0, y + 1, 1.2)
    return Shape(
        (
            *boxes,
            disc((0, y + 0.18, 0.1), 1.75, 0.36, SCARF),
            ball((0, y + 0.9, 0.25), 1.7, SNOW),
            *(ball((0.32 * side, y + 1.2, 0.98), 0.26, DARK)._replace(sort_at=face) for side in SIDES),
            *(
                Box(
                    (0.34 * side, y + 1.44, 0.92),
                    (0.42, 0.08, 0.08),
                    DARK,
                    0.03,
                    (0, 0, -22 * side * mood),
                    sort_at=face,
                )
                for side in SIDES
            ),
            *(
                ball((0.17 * n, y + 0.68 + mood * 0.04 * (n * n - 2), 1.06), 0.11, DARK)._replace(
                    sort_at=face
                )
                for n in range(-2, 3)
            ),
            ball((0.1, y + 1.02, 1.35), 0.8, CARROT, (0.36, 0.36, 1)),
            disc((0, y + 1.72, 0.1), 1.5, 0.12, DARK)._replace(sort_at=(0, y + 2, 0.4)),
            disc((0, y + 1.88, 0.1), 1, 0.24, SCARF)._replace(sort_at=(0, y + 2.2, 0.4)),
            disc((0, y + 2.25, 0.1), 0.98, 0.6, DARK)._replace(sort_at=(0, y + 2.4, 0.4)),
        )
    )


# For each stage, with his arms down and up.
LOOKS = [[_snowman(widths, arms, -1) for arms in (-15, 50)] for widths in ((2.7, 2.1), (2.2,), ())]
FRIENDLY = _snowman((1.9,), 35, 1)


@dataclass(slots=True)
class Snowman:
    stage: int = 1
    ticks_left: int = REST_TICKS  # until he next stamps
    hopping: int = 0  # ticks left of his hop to this stage's place


@dataclass(slots=True)
class Boulder:
    way: Way
    cells: int  # the length of its lane
    age: int = -WARNING_TICKS  # it falls from the sky until this is 0


@dataclass(slots=True)
class LaneMark:
    ticks_left: int = WARNING_TICKS


class Roared(kit.IslandEvent):
    pass


class Stamped(kit.Crashed):
    pass


SOUNDS: dict[type[kit.Event], kit.Cue] = {Roared: kit.Cue("horn", 0.7), Stamped: kit.Cue("stomp_hit")}


def things_on(plate: Plate) -> Iterator[kit.Bundle]:
    """He stands on each of the marked cells in turn, from the furthest to the nearest."""
    for marker in plate.marked("snowman")[:1]:
        yield [Snowman(), Lock(plate.floor(marker.cell).paint), Position(*marker.place)]


def _clear_cells(plate: Plate, cell: kit.Cell, way: Way) -> int:
    """How far open land goes on from a cell. Bricks do not count as in the way."""
    built = {each.voxel[0] for each in kit.every(Built)}
    for cells in range(LONGEST_RUN_UP):
        ahead = beside(cell, way, cells + 1)
        if ahead not in built and (filled(plate, ahead, 0) or not plate.solid(ahead)):
            return cells
    return LONGEST_RUN_UP


@dataclass(eq=False)
class Stamp(System):
    """He aims at the nearest buddy, who can lead the boulders away from the bricks."""

    level: Level

    def process(self, tick: Tick) -> None:
        for snowman, lock, there in query(Snowman, Lock, Position):
            there.was = there.x, there.z, there.y
            if snowman.hopping:
                self._hop(snowman, there)
            if snowman.hopping or lock.is_open or not in_shown_room(self.level, there):
                continue
            for entity, at in kit.touched(there, CELL):
                kit.knock_over(tick, entity, (at.x - there.x, at.z - there.z), BUMP_POWER, 0)
            snowman.ticks_left -= 1
            buddies = [at for _, at in query(kit.Body, Position, without=kit.Swimming)]
            if snowman.ticks_left == WARNING_TICKS and buddies:
                tick.emit(Roared(0, there.x, there.z))
                for way, aside in VOLLEYS[snowman.stage - 1]:
                    self._aim(beside(min(buddies, key=there.distance_to).cell, (1, 0), aside), way)
            elif snowman.ticks_left == 0:
                tick.emit(Stamped(0, there.x, there.z))
                snowman.ticks_left = REST_TICKS + WARNING_TICKS

    def _hop(self, snowman: Snowman, at: Position) -> None:
        places = the(Plate).marked("snowman")
        x, z, y = places[min(snowman.stage, len(places)) - 1].place
        at.x, at.z = at.x + (x - at.x) // snowman.hopping, at.z + (z - at.z) // snowman.hopping
        snowman.hopping -= 1
        at.y = y + 4 * HOP_HEIGHT * snowman.hopping * (HOP_TICKS - snowman.hopping) // HOP_TICKS**2

    def _aim(self, cell: kit.Cell, way: Way) -> None:
        if not the(Plate).solid(cell):
            return
        before, after = (_clear_cells(the(Plate), cell, each) for each in ((-way[0], -way[1]), way))
        lane = [beside(cell, way, cells) for cells in range(-before, after + 1)]
        esper.create_entity(Boulder(way, len(lane)), Position(*kit.middle_of(lane[0])))
        for each in lane:
            esper.create_entity(LaneMark(), Position(*kit.middle_of(each)), kit.Zone(CELL * 2 // 5))


class RollBoulders(System):
    def process(self, tick: Tick) -> None:
        for entity, mark in entities(LaneMark):
            mark.ticks_left -= 1
            if not mark.ticks_left:
                esper.delete_entity(entity, immediate=True)
        for entity, (boulder, at) in entities(Boulder, Position):
            at.was, boulder.age = (at.x, at.z, at.y), boulder.age + 1
            at.y = max(0, -boulder.age) * CELL // 6
            show(entity, Appearance(SNOWBALL, size=150), Appearance)
            if boulder.age <= 0:
                continue
            at.x, at.z = at.x + boulder.way[0] * BOULDER_SPEED, at.z + boulder.way[1] * BOULDER_SPEED
            knock_aside(tick, at, boulder.way, CELL // 4)
            for brick in joined_to((at.cell, 0)):
                hand_over(brick, None)
                tick.emit(Burst(0, at.x, at.z))
            if boulder.age * BOULDER_SPEED >= (boulder.cells - 1) * CELL:
                tick.emit(Burst(0, at.x, at.z))
                esper.delete_entity(entity, immediate=True)


class BowlOver(System):
    def process(self, tick: Tick) -> None:
        for snowman, lock, there in query(Snowman, Lock, Position):
            for penguin, at in query(Penguin, Position):
                if snowman.hopping or lock.is_open or at.distance_to(there) > HIT_REACH:
                    continue
                send_home(penguin, at)
                tick.emit(Hurt(0, there.x, there.z, y=CELL))
                for brick, _ in entities(Built):
                    hand_over(brick, None)
                for entity, _ in (*entities(Boulder), *entities(LaneMark)):
                    esper.delete_entity(entity, immediate=True)
                lock.is_open = snowman.stage == BOSS_HITS
                snowman.stage = min(BOSS_HITS, snowman.stage + 1)
                snowman.hopping, snowman.ticks_left = HOP_TICKS, REST_TICKS


class ShowSnowman(System):
    def process(self, tick: Tick) -> None:
        for entity, (snowman, lock) in entities(Snowman, Lock):
            winding = snowman.ticks_left <= WARNING_TICKS
            shake = (10 if tick.number // 5 % 2 else -10) * (winding or bool(snowman.hopping))
            look = (
                Appearance(FRIENDLY, floats=True, size=60)
                if lock.is_open
                else Appearance(LOOKS[snowman.stage - 1][winding], heading=shake, size=105)
            )
            show(entity, look, Appearance)


def bowl(solver: Solver, level: Level, column: str, row: str, *bricks: str) -> Presses:
    """`bowl 3 8 10 7 forward` keeps a brick forward of 10 7, and waits at 3 8, until he is hit."""

    def progress() -> list[tuple[int, bool]]:
        return [(snowman.stage, lock.is_open) for snowman, lock in solver.match.query(Snowman, Lock)]

    at_first, refuge = progress(), level.cell(int(column), int(row))
    plan = [
        (level.cell(int(x), int(z)), way)
        for x, z, way in zip(bricks[::3], bricks[1::3], bricks[2::3], strict=True)
    ]
    while progress() == at_first:
        match, at = solver.match, solver.me[0]
        missing = [each for each in plan if not filled(match.the(Plate), beside(each[0], WAYS[each[1]]), 0)]
        loose = [there for _, there in match.query(Spot, Position, without=(Holder, Built))]
        carrying = solver.mine(match, kit.Carrying)
        held = len(carrying.bricks) if carrying else 0
        if held < len(missing) and loose:
            nearest = min(loose, key=at.distance_to)
            yield solver.routes.buttons(match, nearest.x, nearest.z)
        elif held and missing:
            cell, way = missing[0]
            yield from solver.go(*kit.middle_of(cell))
            yield from solver.use(way)
        else:
            yield solver.routes.buttons(match, *kit.middle_of(refuge))

"""Clouds blow gusts that push buddies and put out campfires. Whatever is behind a brick is sheltered."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import TYPE_CHECKING

from blockbuddies import kit
from blockbuddies.island.bot_buttons import stick_towards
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
    rgb,
    the,
)
from blockbuddies.systems.island.collision import push
from blockbuddies.toybox.bricks import show
from blockbuddies.toybox.crabs import TURNS
from blockbuddies.toybox.frost.common import (
    DARK,
    HEADINGS,
    SIDES,
    SNOW,
    WOOD,
    Way,
    beside,
    filled,
    in_shown_room,
    left_of,
)
from blockbuddies.toybox.frost.walls import Lock, with_symbol

if TYPE_CHECKING:
    from blockbuddies.toybox.arena import ToyArena
    from blockbuddies.toybox.route_bot import Presses, RouteBot

CALM_TICKS, GUST_TICKS = kit.ticks(1.7), kit.ticks(2.2)
SPEED = 42  # more than a buddy runs
REACH, LANES, HEIGHT = 12, (-1, 0, 1), 3  # cells
STREAKS, STREAK_SPEED = 3, 64  # in each lane
BLAZE_TICKS = 2 * CALM_TICKS  # so that a fire in the wind never gets there


def _cloud(cheek: float, mouth: float) -> Shape:
    grey = rgb(0xB7C4F2)
    return Shape(
        (
            *(ball((0.95 * side, 0.85, -0.25), 1.15, grey) for side in SIDES),
            *(ball((0.48 * side, 1.6, -0.3), 1.1, grey) for side in SIDES),
            ball((0, 1.05, 0), 1.6, grey),
            *(ball((0.3 * side, 1.45, 0.62), 0.38, SNOW) for side in SIDES),
            *(ball((0.28 * side, 1.45, 0.8), 0.18, DARK)._replace(outline=0) for side in SIDES),
            *(ball((0.52 * side, 0.92, 0.62), cheek, rgb(0xFFBEDC)) for side in SIDES),
            ball((0, 0.88, 0.82), mouth, DARK, (1, 1, 0.5)),
        )
    )


def _fire(flame: float) -> Shape:
    logs = tuple(Box((0, 0.14, 0), (0.95, 0.22, 0.22), WOOD, 0.1, (0, 35 * side, 0)) for side in SIDES)
    tongues = (
        ball(
            (-0.2 * flame * lean, 0.2 + flame * tall / 2, z), flame * tall, rgb(color), (0.42, 1, 0.3)
        )._replace(turn=(0, 0, 24 * lean), outline=0)
        for lean, tall, z, color in (
            (-1, 0.7, 0.1, 0xF0403C),
            (1, 0.75, 0.1, 0xF0403C),
            (0, 1, 0.2, 0xFF9124),
            (0, 0.55, 0.45, 0xFFDC28),
        )
    )
    return Shape((disc((0, 0.05, 0), 1.05, 0.1), *logs, *tongues))


BREATHING_IN, BLOWING = _cloud(0.3, 0.16), _cloud(0.62, 0.4)
FIRES = [_fire(flame) for flame in (0.45, 0.6, 0.75, 0.95, 1.2, 1.6)]
STREAK = Shape(
    (
        Box((0, 0.5, 0), (0.12, 0.12, 1.3), None, 0.06, outline=0),
        Box((0.22, 0.6, -0.3), (0.1, 0.1, 0.7), SNOW, 0.05, outline=0.015),
    )
)


@dataclass(slots=True)
class Cloud:
    way: Way
    lanes: tuple[tuple[kit.Cell, ...], ...] = ()  # the cells that it blows over just now


@dataclass(frozen=True, slots=True)
class Streak:
    """One of the lines that show a gust."""

    cloud: kit.Cell
    lane: int
    number: int


@dataclass(slots=True)
class Campfire:
    burnt: int = 0  # ticks since it was last blown out


class Gusted(kit.IslandEvent):
    pass


class Blazed(kit.Sparkled):
    pass


SOUNDS: dict[type[kit.Event], kit.Cue] = {Gusted: kit.Cue("gust"), Blazed: kit.Cue("chime")}


def cloud_at(cell: kit.Cell, y: int, way: Way) -> Iterator[kit.Bundle]:
    yield [Cloud(way), Position(*kit.middle_of(cell), y)]
    for lane, number in product(range(len(LANES)), range(STREAKS)):
        yield [Streak(cell, lane, number), Position(*kit.middle_of(cell), y)]


def things_on(plate: Plate) -> Iterator[kit.Bundle]:
    for marker in plate.marked("cloud"):
        yield from cloud_at(marker.cell, marker.y, TURNS[marker.turn])
    for marker in plate.marked("campfire"):
        yield [Campfire(), Lock(plate.floor(marker.cell).paint), Position(*marker.place)]


def gust_age(tick_number: int) -> int:
    """Negative in a calm. All clouds keep time, so there is one rhythm to learn."""
    return tick_number % (CALM_TICKS + GUST_TICKS) - CALM_TICKS


def lane_from(plate: Plate, cell: kit.Cell, layer: int, way: Way) -> Iterator[kit.Cell]:
    """It includes the first obstacle, whose top is no shelter."""
    for _ in range(REACH):
        cell = beside(cell, way)
        yield cell
        if filled(plate, cell, layer):
            return


@dataclass(eq=False)
class Blow(System):
    arena: ToyArena

    def process(self, tick: Tick) -> None:
        age = gust_age(tick.number)
        for cloud, there in query(Cloud, Position):
            cloud.lanes = ()
            if age < 0 or not in_shown_room(self.arena, there):
                continue
            plate, (dx, dz) = the(Plate), cloud.way
            cloud.lanes = tuple(
                tuple(
                    lane_from(plate, beside(there.cell, left_of(cloud.way), lane), there.y // CELL, cloud.way)
                )
                for lane in LANES
            )
            if age == 0 and not tick.seen(Gusted):
                tick.emit(Gusted(0, there.x, there.z, y=there.y))
            speed = min(SPEED, 3 * age)  # it builds up, which leaves a moment to act
            for at, body in query(Position, kit.Body, without=kit.Swimming):
                if 0 <= at.y - there.y < HEIGHT * CELL and any(at.cell in lane for lane in cloud.lanes):
                    push(plate, at, body, dx * speed, dz * speed)


@dataclass(eq=False)
class Burn(System):
    """A fire must be sheltered through a gust to blaze, and its lock is open while it does."""

    arena: ToyArena

    def process(self, tick: Tick) -> None:
        for entity, (fire, lock, at) in entities(Campfire, Lock, Position):
            if any(at.cell in lane for cloud in kit.every(Cloud) for lane in cloud.lanes):
                fire.burnt = 0
            elif in_shown_room(self.arena, at):
                fire.burnt = min(BLAZE_TICKS, fire.burnt + 1)
            if fire.burnt == BLAZE_TICKS and not lock.is_open:
                tick.emit(Blazed(0, at.x, at.z, y=at.y))
            lock.is_open = fire.burnt == BLAZE_TICKS
            shape, flicker = FIRES[fire.burnt * (len(FIRES) - 1) // BLAZE_TICKS], tick.number // 8 % 2
            shape = with_symbol(shape, lock.paint, (-0.52, 0.28, 0.5))
            show(entity, Appearance(shape, lock.paint, size=120 + 6 * flicker, shadow=False), Appearance)


class ShowWind(System):
    def process(self, tick: Tick) -> None:
        clouds, age = {}, gust_age(tick.number)
        for entity, (cloud, at) in entities(Cloud, Position):
            clouds[at.cell] = cloud
            # It swells before a gust, and is turned a little so that its face shows.
            size = 112 + 4 * (age // 15) if age < 0 else 100
            heading = {90: 60, 270: 300}.get(HEADINGS[cloud.way], HEADINGS[cloud.way])
            show(
                entity,
                Appearance(BLOWING if age >= 0 else BREATHING_IN, heading=heading, size=size),
                Appearance,
            )
        for entity, (streak, at) in entities(Streak, Position):
            cloud, look = clouds[streak.cloud], None
            if cloud.lanes:
                lane, (dx, dz) = cloud.lanes[streak.lane], cloud.way
                head_start = (
                    (streak.number * len(LANES) + streak.lane) * REACH * CELL // (STREAKS * len(LANES))
                )
                far = (age * STREAK_SPEED + head_start) % (REACH * CELL)
                if far < (len(lane) - 1) * CELL:
                    x, z = kit.middle_of(lane[0])
                    at.x, at.z = x + dx * (far - CELL // 2), z + dz * (far - CELL // 2)
                    at.was = at.x - dx * STREAK_SPEED, at.z - dz * STREAK_SPEED, at.y
                    look = Appearance(STREAK, "ocean", heading=HEADINGS[cloud.way], shadow=False)
            show(entity, look, Appearance)


def wait_for_calm(bot: RouteBot, arena: ToyArena) -> Presses:
    """`calm` waits for the end of the next gust."""
    yield set()
    while gust_age(bot.match.ticks) != -CALM_TICKS:
        yield set()


def sail(bot: RouteBot, arena: ToyArena, column: str, row: str) -> Presses:
    """`sail 7 3` runs onto the spring there as a gust begins, and waits to land."""
    while gust_age(bot.match.ticks):
        yield set()
    while not bot.me[1].airborne:
        yield stick_towards(bot.me[0], *kit.middle_of(arena.cell(int(column), int(row))))
    while bot.me[1].airborne:
        yield set()

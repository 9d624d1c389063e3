"""The words that these toys add to a bot's steps."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from blockbuddies import kit
from blockbuddies.kit import CELL, Position
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.bricks import WAYS
from blockbuddies.toybox.parts import Built, Holder, Spot
from blockbuddies.toybox.storm.bath import Duck
from blockbuddies.toybox.storm.cloud import Storm
from blockbuddies.toybox.storm.fireballs import LEAP_TICKS, PERIOD, Fireball
from blockbuddies.toybox.storm.lava import Channel

if TYPE_CHECKING:
    from blockbuddies.toybox.route_bot import RouteBot

Presses = Iterator[set[str]]
NEAR, JUMP_REACH, RUN_UP_TICKS = CELL // 4, 13 * CELL // 4, 7


def _place(arena: ToyArena, column: str, row: str) -> Position:
    return Position(*kit.middle_of(arena.cell(int(column), int(row))))


def _held(bot: RouteBot) -> int:
    carrying = bot.mine(bot.match, kit.Carrying)
    return len(carrying.bricks) if carrying else 0


def _steer(bot: RouteBot, there: Position, jump: bool = False) -> Presses:
    """Straight there, with no route, since plumes and ducks are not terrain."""
    run = 0
    while bot.me[0].distance_to(there) > NEAR or bot.me[1].airborne:
        (at, velocity), run = bot.me, run + 1
        dx = there.x - at.x - velocity.x * abs(velocity.x) // 6
        dz = there.z - at.z - velocity.z * abs(velocity.z) // 6
        stick = {way for way, (x, z) in WAYS.items() if x * dx + z * dz > CELL // 8}
        yield stick | {"jump"} if jump and run == RUN_UP_TICKS else stick


def _over_lava(bot: RouteBot, there: Position) -> set[str]:
    """The buttons on the way to a place. A route knows nothing of lava."""
    match, (at, velocity) = bot.match, bot.me
    ahead = kit.cell_at(at.x + 5 * velocity.x, at.z + 5 * velocity.z)
    hot = any(each.full and each.cell == ahead for each in match.every(Channel))
    return bot.routes.buttons(match, there.x, there.z) | (
        {"jump"} if hot and not velocity.airborne else set()
    )


def linger(bot: RouteBot, arena: ToyArena, seconds: str) -> Presses:
    yield from [set()] * kit.ticks(float(seconds))


def ride(bot: RouteBot, arena: ToyArena, column: str, row: str) -> Presses:
    """It walks into a geyser, and waits to be at the top."""
    yield from _steer(bot, _place(arena, column, row))
    yield from linger(bot, arena, "0.3")


def vault(bot: RouteBot, arena: ToyArena, column: str, row: str) -> Presses:
    """It jumps to a place, once that is in reach."""
    there = _place(arena, column, row)
    while bot.me[0].distance_to(there) > JUMP_REACH:
        yield set()
    yield from _steer(bot, there, jump=True)
    yield from linger(bot, arena, "0.1")


def board(bot: RouteBot, arena: ToyArena, column: str, row: str) -> Presses:
    """It waits for a duck to be at a place, and jumps on."""
    there = _place(arena, column, row)
    while not (
        near := [at for _, at in bot.match.query(Duck, Position) if at.distance_to(there) < CELL // 2]
    ):
        yield set()
    yield from _steer(bot, near[0], jump=True)


def pave(bot: RouteBot, arena: ToyArena, way: str, cells: str, stacked: int = 1) -> Presses:
    """It sets each brick as soon as it has one, and steps on to it when no fireball is due there."""
    for _ in range(int(cells)):
        (x, z), (dx, dz) = bot.me[0].cell, WAYS[way]
        there = Position(*kit.middle_of((x + dx, z + dz)))
        for _ in range(stacked):
            while not _held(bot):
                yield set()
            yield from bot.use(way)
        while any(
            at.cell == there.cell and not LEAP_TICKS <= fireball.age < PERIOD - kit.ticks(1.4)
            for fireball, at in bot.match.query(Fireball, Position)
        ):
            yield set()
        yield from _steer(bot, there, jump=stacked > 1)


def stairs(bot: RouteBot, arena: ToyArena, way: str, cells: str) -> Presses:
    yield from pave(bot, arena, way, cells, stacked=2)


def defy(bot: RouteBot, arena: ToyArena, *words: str) -> Presses:
    """Until the storm is hurt, it keeps a brick set from each of some places: a column, a row and a way."""
    plan = [(_place(arena, *words[n : n + 2]), words[n + 2]) for n in range(0, len(words), 3)]
    while bot.match.the(Storm).doing != "hurt":
        match, (at, velocity) = bot.match, bot.me
        built, missing = Counter(each.voxel[0] for each in match.every(Built)), []
        for place, way in plan:
            cell = place.cell[0] + WAYS[way][0], place.cell[1] + WAYS[way][1]
            built[cell] -= 1
            if built[cell] < 0:
                missing.append((place, way))
        loose = [
            there
            for _, there in match.query(Spot, Position, without=(Holder, Built))
            if arena.room_of(there.cell) == match.the(Storm).stage
        ]
        if loose and _held(bot) < len(missing):
            nearest = min(loose, key=at.distance_to)
            yield _over_lava(bot, nearest)
        elif not missing:
            yield set()
        elif at.distance_to(missing[0][0]) > CELL // 3 or velocity.airborne:
            yield _over_lava(bot, missing[0][0])
        else:
            yield from bot.use(missing[0][1])
    while bot.match.the(Storm).doing == "hurt":
        yield set()


STEPS: dict[str, Callable[..., Presses]] = {
    step.__name__: step for step in (linger, ride, vault, board, pave, stairs, defy)
}

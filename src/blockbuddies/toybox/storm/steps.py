"""The words that these toys add to a bot's steps."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from blockbuddies import kit
from blockbuddies.island.bot_buttons import stick_towards
from blockbuddies.kit import CELL, Position
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.bricks import WAYS
from blockbuddies.toybox.parts import Built, Holder, Room, Spot
from blockbuddies.toybox.storm.bath import Duck
from blockbuddies.toybox.storm.cloud import Storm
from blockbuddies.toybox.storm.fireballs import LEAP_TICKS, PERIOD, Fireball
from blockbuddies.toybox.storm.lava import Channel
from blockbuddies.toybox.storm.lightning import Bolt

if TYPE_CHECKING:
    from blockbuddies.toybox.route_bot import RouteBot

Presses = Iterator[set[str]]
Plan = list[tuple[Position, str]]  # where to stand, and which way to build
NEAR, RUN_UP_TICKS = CELL // 4, 7
JUMP_REACH, LEAP_REACH = 13 * CELL // 4, 23 * CELL // 8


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
    if velocity.airborne and not (velocity.x or velocity.z):  # a shoulder is caught on a corner
        x, z = kit.middle_of(at.cell)
        if ways := {way for way, (dx, dz) in WAYS.items() if dx * (x - at.x) + dz * (z - at.z) > CELL // 8}:
            return ways
    ahead = kit.cell_at(at.x + 5 * velocity.x, at.z + 5 * velocity.z)
    hot = any(each.full and each.cell == ahead for each in match.every(Channel))
    return bot.routes.buttons(match, there.x, there.z) | (
        {"jump"} if hot and not velocity.airborne else set()
    )


def linger(bot: RouteBot, arena: ToyArena, seconds: str) -> Presses:
    yield from [set()] * kit.ticks(float(seconds))


def hop(bot: RouteBot, arena: ToyArena, column: str, row: str) -> Presses:
    """It goes to a place, and jumps any stream of lava on the way."""
    there = _place(arena, column, row)
    while bot.me[0].cell != there.cell or bot.me[1].airborne:
        yield _over_lava(bot, there)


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


def leap(bot: RouteBot, arena: ToyArena, column: str, row: str) -> Presses:
    """As `vault`, but it runs up to what is out of reach, and does not pause."""
    there = _place(arena, column, row)
    while bot.me[0].distance_to(there) > LEAP_REACH:
        yield stick_towards(bot.me[0], there.x, there.z)
    yield stick_towards(bot.me[0], there.x, there.z) | {"jump"}
    yield from _steer(bot, there)


def soak(bot: RouteBot, arena: ToyArena) -> Presses:
    """It waits until the bath has filled or drained."""
    was = None
    while (now := bot.match.the(kit.Tide).y) != was:
        was = now
        yield set()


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


def bait(bot: RouteBot, arena: ToyArena) -> Presses:
    """It waits for the storm to aim a bolt, after which it has the longest peace."""
    while not any(bolt.ticks_left >= Bolt().ticks_left - 1 for bolt in bot.match.every(Bolt)):
        yield set()


def _plan(arena: ToyArena, words: Sequence[str]) -> Plan:
    return [(_place(arena, *words[n : n + 2]), words[n + 2]) for n in range(0, len(words), 3)]


def _missing(bot: RouteBot, plan: Plan) -> Plan:
    built, missing = Counter(each.voxel[0] for each in bot.match.every(Built)), []
    for place, way in plan:
        cell = place.cell[0] + WAYS[way][0], place.cell[1] + WAYS[way][1]
        built[cell] -= 1
        if built[cell] < 0:
            missing.append((place, way))
    return missing


def _work_on(bot: RouteBot, arena: ToyArena, missing: Plan) -> Presses:
    """One move: towards a loose brick or the first place, or to set a brick there."""
    match, (at, velocity) = bot.match, bot.me
    loose = [
        there
        for _, there in match.query(Spot, Position, without=(Holder, Built))
        if arena.room_of(there.cell) == match.the(Room).number
    ]
    if loose and _held(bot) < len(missing):
        yield _over_lava(bot, min(loose, key=at.distance_to))
    elif not missing:
        yield set()
    elif at.distance_to(missing[0][0]) > CELL // 3 or velocity.airborne:
        yield _over_lava(bot, missing[0][0])
    else:
        yield from bot.use(missing[0][1])


def brave(bot: RouteBot, arena: ToyArena, *words: str) -> Presses:
    """Whatever lightning does, it gets a brick set from each of some places: a column, a row and a way."""
    while missing := _missing(bot, _plan(arena, words)):
        yield from _work_on(bot, arena, missing)


def defy(bot: RouteBot, arena: ToyArena, *words: str) -> Presses:
    """As `brave`, and it keeps them there until the storm is hurt."""
    while bot.match.the(Storm).doing != "hurt":
        yield from _work_on(bot, arena, _missing(bot, _plan(arena, words)))
    while bot.match.the(Storm).doing == "hurt":
        yield set()


STEPS: dict[str, Callable[..., Presses]] = {
    step.__name__: step
    for step in (linger, hop, ride, vault, leap, soak, board, pave, stairs, bait, brave, defy)
}

"""The steps of a solution that fetch bricks for themselves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from blockbuddies import kit
from blockbuddies.kit import Position
from blockbuddies.toybox.bricks import WAYS
from blockbuddies.toybox.frost.common import beside
from blockbuddies.toybox.frost.snowman import Snowman
from blockbuddies.toybox.frost.walls import Lock
from blockbuddies.toybox.frost.wind import Cloud
from blockbuddies.toybox.parts import Builder, Built, Holder, Spot

if TYPE_CHECKING:
    from blockbuddies.toybox.arena import ToyArena
    from blockbuddies.toybox.route_bot import Presses, RouteBot


def claim(bot: RouteBot, arena: ToyArena, column: str, row: str) -> Presses:
    """`claim 3 4` goes to a brick's spot, and calls its pile back if a friend got there first."""
    yield from bot.go(*kit.middle_of(arena.cell(int(column), int(row))))
    yield set()
    builder = bot.mine(bot.match, Builder)
    if builder and builder.action == "call":
        yield from ({"use"}, set())


def _in_a_gust(match: kit.Match, cell: kit.Cell) -> bool:
    return any(cell in lane for cloud in match.every(Cloud) for lane in cloud.lanes)


def bowl(bot: RouteBot, arena: ToyArena, column: str, row: str, *bricks: str) -> Presses:
    """`bowl 3 8 10 7 forward` keeps a brick forward of 10 7, and waits at 3 8, until he is hit."""

    def progress() -> list[tuple[int, bool]]:
        return [(snowman.stage, lock.is_open) for snowman, lock in bot.match.query(Snowman, Lock)]

    at_first, refuge = progress(), arena.cell(int(column), int(row))
    plan = [
        (arena.cell(int(x), int(z)), way)
        for x, z, way in zip(bricks[::3], bricks[1::3], bricks[2::3], strict=True)
    ]
    while progress() == at_first:
        match, at = bot.match, bot.me[0]
        built = {each.voxel[0] for each in match.every(Built)}
        missing = [each for each in plan if beside(each[0], WAYS[each[1]]) not in built]
        hopping = any(snowman.hopping for snowman in match.every(Snowman))
        loose = [there for _, there in match.query(Spot, Position, without=(Holder, Built))]
        carrying = bot.mine(match, kit.Carrying)
        held = len(carrying.bricks) if carrying else 0
        if held < len(missing) and loose:
            nearest = min(loose, key=at.distance_to)
            yield bot.routes.buttons(match, nearest.x, nearest.z)
        elif held and missing and not hopping:
            cell, way = missing[0]
            yield from bot.go(*kit.middle_of(cell))
            while bot.me[1].x or bot.me[1].z or bot.me[1].airborne:
                yield set()
            if bot.me[0].cell == cell and not _in_a_gust(bot.match, cell):
                yield from bot.use(way)
            yield set()
        else:
            yield bot.routes.buttons(match, *kit.middle_of(refuge))

"""The steps of a solution that fetch bricks for themselves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from blockbuddies import kit
from blockbuddies.kit import Plate, Position
from blockbuddies.toybox.bricks import WAYS
from blockbuddies.toybox.frost.common import beside, filled
from blockbuddies.toybox.frost.snowman import Snowman
from blockbuddies.toybox.frost.walls import Lock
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
        missing = [each for each in plan if not filled(match.the(Plate), beside(each[0], WAYS[each[1]]), 0)]
        loose = [there for _, there in match.query(Spot, Position, without=(Holder, Built))]
        carrying = bot.mine(match, kit.Carrying)
        held = len(carrying.bricks) if carrying else 0
        if held < len(missing) and loose:
            nearest = min(loose, key=at.distance_to)
            yield bot.routes.buttons(match, nearest.x, nearest.z)
        elif held and missing:
            cell, way = missing[0]
            yield from bot.go(*kit.middle_of(cell))
            yield from bot.use(way)
        else:
            yield bot.routes.buttons(match, *kit.middle_of(refuge))

"""The words that these toys add to a bot's steps."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from blockbuddies import kit
from blockbuddies.kit import CELL, Position
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.bricks import WAYS
from blockbuddies.toybox.clockwork.parcels import Parcel
from blockbuddies.toybox.clockwork.robots import Robot
from blockbuddies.toybox.clockwork.tin_giant import Giant
from blockbuddies.toybox.parts import Built, Holder, Room, Spot

if TYPE_CHECKING:
    from blockbuddies.toybox.route_bot import Presses, RouteBot


def await_height(bot: RouteBot, arena: ToyArena, column: str, row: str, height: str) -> Presses:
    """Stands still until the top of a cell is so many cells high."""
    while bot.match.the(kit.Plate).height(arena.cell(int(column), int(row))) != int(height) * CELL:
        yield set()


def await_docking(bot: RouteBot, arena: ToyArena, count: str) -> Presses:
    """Stands still until so many of the arena's robots have docked."""
    while sum(robot.docked for robot in bot.match.every(Robot)) < int(count):
        yield set()


def await_parcel(bot: RouteBot, arena: ToyArena, column: str, row: str) -> Presses:
    """Stands still until a parcel makes for a cell, or none is left on the belts."""
    cell = arena.cell(int(column), int(row))
    while (parcels := bot.match.every(Parcel)) and all(each.cell != cell for each in parcels):
        yield set()


def await_robot(bot: RouteBot, arena: ToyArena, column: str, row: str) -> Presses:
    """Stands still until a robot makes for a cell, or all of its room have docked."""
    cell = arena.cell(int(column), int(row))
    while True:
        robots = [each for each in bot.match.every(Robot) if arena.room_of(each.cell) == arena.room_of(cell)]
        if all(each.docked for each in robots) or any(each.cell == cell for each in robots):
            return
        yield set()


def shock(bot: RouteBot, arena: ToyArena, *words: str) -> Presses:
    """Keeps a brick at each column and row, the first first, until the giant has had his next shock."""
    cells = [arena.cell(int(column), int(row)) for column, row in zip(words[::2], words[1::2], strict=True)]
    stage = bot.match.the(Giant).stage
    while bot.match.the(Giant).stage == stage:
        built = {each.voxel[0] for each in bot.match.every(Built)}
        missing = [cell for cell in cells if cell not in built]
        carrying = bot.mine(bot.match, kit.Carrying)
        if not missing:
            yield set()
        elif carrying and carrying.bricks:
            yield from _set_at(bot, missing[0])
        else:
            yield from _fetch(bot, arena)


def _fetch(bot: RouteBot, arena: ToyArena) -> Presses:
    """A step towards the nearest loose brick of the room. With none, it calls one back from a friend."""
    at, room = bot.me[0], bot.match.the(Room).number
    spots = [
        (bool(holder), at.distance_to(there), there.x, there.z)
        for _, there, holder in bot.match.query(Spot, Position, kit.maybe(Holder), without=Built)
        if arena.room_of(there.cell) == room
    ]
    held, far, x, z = min(spots, default=(False, 0, at.x, at.z))
    if held and far < CELL // 2:
        yield from ({"use"}, set())
    else:
        yield bot.routes.buttons(bot.match, x, z)


def _set_at(bot: RouteBot, cell: kit.Cell) -> Presses:
    """One try, from the nearest side that is level with it."""
    plate, at = bot.match.the(kit.Plate), bot.me[0]
    sides = {way: (cell[0] - dx, cell[1] - dz) for way, (dx, dz) in WAYS.items()}
    way = min(
        (way for way, side in sides.items() if plate.height(side) == plate.height(cell)),
        key=lambda way: at.distance_to(Position(*kit.middle_of(sides[way]))),
        default="right",
    )
    yield from bot.go(*kit.middle_of(sides[way]))
    for buttons in bot.use(way):
        if bot.me[0].cell != sides[way]:  # it has been knocked away
            return
        yield buttons
    yield set()


STEPS: dict[str, Callable[..., Presses]] = {
    "await": await_height,
    "parcel": await_parcel,
    "robot": await_robot,
    "docked": await_docking,
    "shock": shock,
}

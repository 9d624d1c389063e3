"""The words that this island adds to a solution."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from blockbuddies import kit
from blockbuddies.games.adventure.bricks import WAYS
from blockbuddies.games.adventure.clockwork.giant import Giant
from blockbuddies.games.adventure.clockwork.robots import Robot
from blockbuddies.games.adventure.level import Level
from blockbuddies.games.adventure.parts import Built, Holder, Room, Spot
from blockbuddies.kit import CELL, Position

if TYPE_CHECKING:
    from blockbuddies.games.adventure.solver import Presses, Solver


def await_height(solver: Solver, level: Level, column: str, row: str, height: str) -> Presses:
    """Stands still until the top of a cell is so many cells high."""
    while solver.match.the(kit.Plate).height(level.cell(int(column), int(row))) != int(height) * CELL:
        yield set()


def await_docking(solver: Solver, level: Level, count: str) -> Presses:
    """Stands still until so many of the level's robots have docked."""
    while sum(robot.docked for robot in solver.match.every(Robot)) < int(count):
        yield set()


def shock(solver: Solver, level: Level, *words: str) -> Presses:
    """Keeps a brick at each column and row, the first first, until the giant has had his next shock."""
    cells = [level.cell(int(column), int(row)) for column, row in zip(words[::2], words[1::2], strict=True)]
    stage = solver.match.the(Giant).stage
    while solver.match.the(Giant).stage == stage:
        built = {each.voxel[0] for each in solver.match.every(Built)}
        missing = [cell for cell in cells if cell not in built]
        carrying = solver.mine(solver.match, kit.Carrying)
        if not missing:
            yield set()
        elif carrying and carrying.bricks:
            yield from _set_at(solver, missing[0])
        else:
            yield from _fetch(solver, level)


def _fetch(solver: Solver, level: Level) -> Presses:
    """A step towards the nearest loose brick of the room. With none, it calls one back from a friend."""
    at, room = solver.me[0], solver.match.the(Room).number
    spots = [
        (bool(holder), at.distance_to(there), there.x, there.z)
        for _, there, holder in solver.match.query(Spot, Position, kit.maybe(Holder), without=Built)
        if level.room_of(there.cell) == room
    ]
    held, far, x, z = min(spots, default=(False, 0, at.x, at.z))
    if held and far < CELL // 2:
        yield from ({"use"}, set())
    else:
        yield solver.routes.buttons(solver.match, x, z)


def _set_at(solver: Solver, cell: kit.Cell) -> Presses:
    """One try, from the nearest side that is level with it."""
    plate, at = solver.match.the(kit.Plate), solver.me[0]
    sides = {way: (cell[0] - dx, cell[1] - dz) for way, (dx, dz) in WAYS.items()}
    way = min(
        (way for way, side in sides.items() if plate.height(side) == plate.height(cell)),
        key=lambda way: at.distance_to(Position(*kit.middle_of(sides[way]))),
        default="right",
    )
    yield from solver.go(*kit.middle_of(sides[way]))
    for buttons in solver.use(way):
        if solver.me[0].cell != sides[way]:  # it has been knocked away
            return
        yield buttons
    yield set()


STEPS: dict[str, Callable[..., Presses]] = {"await": await_height, "docked": await_docking, "shock": shock}

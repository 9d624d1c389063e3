"""The steps of a solution that fetch bricks for themselves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from blockbuddies import kit
from blockbuddies.games.adventure.bricks import WAYS
from blockbuddies.games.adventure.frost.common import beside, filled
from blockbuddies.games.adventure.frost.snowman import Snowman
from blockbuddies.games.adventure.frost.walls import Lock
from blockbuddies.games.adventure.parts import Builder, Built, Holder, Spot
from blockbuddies.kit import Plate, Position

if TYPE_CHECKING:
    from blockbuddies.games.adventure.level import Level
    from blockbuddies.games.adventure.solver import Presses, Solver


def claim(solver: Solver, level: Level, column: str, row: str) -> Presses:
    """`claim 3 4` goes to a brick's spot, and calls its pile back if a friend got there first."""
    yield from solver.go(*kit.middle_of(level.cell(int(column), int(row))))
    yield set()
    builder = solver.mine(solver.match, Builder)
    if builder and builder.action == "call":
        yield from ({"use"}, set())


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

"""The words of a solution that only the storm's island needs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from blockbuddies import kit
from blockbuddies.games.adventure.bricks import WAYS
from blockbuddies.games.adventure.level import Level
from blockbuddies.games.adventure.parts import Built, Holder, Spot
from blockbuddies.games.adventure.storm.bath import Duck
from blockbuddies.games.adventure.storm.cloud import Storm
from blockbuddies.games.adventure.storm.fireballs import LEAP_TICKS, PERIOD, Fireball
from blockbuddies.games.adventure.storm.lava import Channel
from blockbuddies.kit import CELL, Position

if TYPE_CHECKING:
    from blockbuddies.games.adventure.solver import Solver

Presses = Iterator[set[str]]
NEAR, JUMP_REACH, RUN_UP_TICKS = CELL // 4, 13 * CELL // 4, 7


def _place(level: Level, column: str, row: str) -> Position:
    return Position(*kit.middle_of(level.cell(int(column), int(row))))


def _held(solver: Solver) -> int:
    carrying = solver.mine(solver.match, kit.Carrying)
    return len(carrying.bricks) if carrying else 0


def _steer(solver: Solver, there: Position, jump: bool = False) -> Presses:
    """Straight there, with no route, since plumes and ducks are not terrain."""
    run = 0
    while solver.me[0].distance_to(there) > NEAR or solver.me[1].airborne:
        (at, velocity), run = solver.me, run + 1
        dx = there.x - at.x - velocity.x * abs(velocity.x) // 6
        dz = there.z - at.z - velocity.z * abs(velocity.z) // 6
        stick = {way for way, (x, z) in WAYS.items() if x * dx + z * dz > CELL // 8}
        yield stick | {"jump"} if jump and run == RUN_UP_TICKS else stick


def _over_lava(solver: Solver, there: Position) -> set[str]:
    """The buttons on the way to a place. A route knows nothing of lava."""
    match, (at, velocity) = solver.match, solver.me
    ahead = kit.cell_at(at.x + 5 * velocity.x, at.z + 5 * velocity.z)
    hot = any(each.full and each.cell == ahead for each in match.every(Channel))
    return solver.routes.buttons(match, there.x, there.z) | (
        {"jump"} if hot and not velocity.airborne else set()
    )


def linger(solver: Solver, level: Level, seconds: str) -> Presses:
    yield from [set()] * kit.ticks(float(seconds))


def ride(solver: Solver, level: Level, column: str, row: str) -> Presses:
    """It walks into a geyser, and waits to be at the top."""
    yield from _steer(solver, _place(level, column, row))
    yield from linger(solver, level, "0.3")


def vault(solver: Solver, level: Level, column: str, row: str) -> Presses:
    """It jumps to a place, once that is in reach."""
    there = _place(level, column, row)
    while solver.me[0].distance_to(there) > JUMP_REACH:
        yield set()
    yield from _steer(solver, there, jump=True)
    yield from linger(solver, level, "0.1")


def board(solver: Solver, level: Level, column: str, row: str) -> Presses:
    """It waits for a duck to be at a place, and jumps on."""
    there = _place(level, column, row)
    while not (
        near := [at for _, at in solver.match.query(Duck, Position) if at.distance_to(there) < CELL // 2]
    ):
        yield set()
    yield from _steer(solver, near[0], jump=True)


def pave(solver: Solver, level: Level, way: str, cells: str, stacked: int = 1) -> Presses:
    """It sets each brick as soon as it has one, and steps on to it when no fireball is due there."""
    for _ in range(int(cells)):
        (x, z), (dx, dz) = solver.me[0].cell, WAYS[way]
        there = Position(*kit.middle_of((x + dx, z + dz)))
        for _ in range(stacked):
            while not _held(solver):
                yield set()
            yield from solver.use(way)
        while any(
            at.cell == there.cell and not LEAP_TICKS <= fireball.age < PERIOD - kit.ticks(1.4)
            for fireball, at in solver.match.query(Fireball, Position)
        ):
            yield set()
        yield from _steer(solver, there, jump=stacked > 1)


def stairs(solver: Solver, level: Level, way: str, cells: str) -> Presses:
    yield from pave(solver, level, way, cells, stacked=2)


def defy(solver: Solver, level: Level, *words: str) -> Presses:
    """Until the storm is hurt, it keeps a brick set from each of some places: a column, a row and a way."""
    plan = [(_place(level, *words[n : n + 2]), words[n + 2]) for n in range(0, len(words), 3)]
    while solver.match.the(Storm).doing != "hurt":
        match, (at, velocity) = solver.match, solver.me
        built, missing = Counter(each.voxel[0] for each in match.every(Built)), []
        for place, way in plan:
            cell = place.cell[0] + WAYS[way][0], place.cell[1] + WAYS[way][1]
            built[cell] -= 1
            if built[cell] < 0:
                missing.append((place, way))
        loose = [
            there
            for _, there in match.query(Spot, Position, without=(Holder, Built))
            if level.room_of(there.cell) == match.the(Storm).stage
        ]
        if loose and _held(solver) < len(missing):
            nearest = min(loose, key=at.distance_to)
            yield _over_lava(solver, nearest)
        elif not missing:
            yield set()
        elif at.distance_to(missing[0][0]) > CELL // 3 or velocity.airborne:
            yield _over_lava(solver, missing[0][0])
        else:
            yield from solver.use(missing[0][1])
    while solver.match.the(Storm).doing == "hurt":
        yield set()


STEPS: dict[str, Callable[..., Presses]] = {
    step.__name__: step for step in (linger, ride, vault, board, pave, stairs, defy)
}

from itertools import combinations
from math import isqrt

import esper

from blockbuddies.components import Seat
from blockbuddies.components.island import (
    CELL,
    EDGE,
    Body,
    Brick,
    HitStop,
    Plate,
    Position,
    Swimming,
    Tuning,
    Velocity,
    scaled,
)
from blockbuddies.components.island.events import Landed
from blockbuddies.core.system import System, entities, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.island.steer import towards

TOEHOLD = CELL // 5  # a buddy stands on an edge that is this near
STEP_UP = CELL // 3  # from this far down, whatever reaches the floor is on it
MARGIN = CELL // 2  # from a wall
HEARD_FALL = 16  # sub-units a tick; a softer landing is no event, and no bounce


class Move(System):
    """Moves everything that has a velocity: gravity pulls, the floor holds, walls stop, and bricks bounce."""

    def process(self, tick: Tick) -> None:
        tuning, plate = the(Tuning), the(Plate)
        for entity, (at, velocity) in entities(Position, Velocity):
            at.was = (at.x, at.z, at.y)
            if not (at.y or velocity.x or velocity.z or velocity.y) and plate.solid(at.cell):
                continue  # most bricks lie still
            if esper.has_component(entity, HitStop) or esper.has_component(entity, Swimming):
                continue
            brick = esper.try_component(entity, Brick)
            velocity.y -= tuning.gravity
            velocity.airborne += 1
            above = at.y >= -STEP_UP
            at.x, at.z, at.y = at.x + velocity.x, at.z + velocity.z, at.y + velocity.y
            if plate.walls:
                _stay_inside(at, velocity, bouncing=bool(brick))
            if at.y <= 0 and velocity.y < 0 and above and plate.holds(at.x, at.z, 0 if brick else TOEHOLD):
                if velocity.y < -HEARD_FALL:
                    seat = esper.try_component(entity, Seat)
                    tick.emit(Landed(seat.number if seat else 0, at.x, at.z))
                bounce = -velocity.y * 2 // 5 if brick and velocity.y < -HEARD_FALL else 0
                at.y, velocity.y, velocity.airborne = 0, bounce, 0
                if brick:
                    brick.thrower = 0
                    slower = isqrt(velocity.x**2 + velocity.z**2) // (2 if bounce else 1)
                    velocity.x, velocity.z = scaled(velocity.x, velocity.z, towards(slower, 0, tuning.skid))


def _stay_inside(at: Position, velocity: Velocity, bouncing: bool) -> None:
    limit = EDGE - MARGIN
    if abs(at.x) > limit:
        at.x, velocity.x = limit if at.x > 0 else -limit, int(-velocity.x / 2) * bouncing
    if abs(at.z) > limit:
        at.z, velocity.z = limit if at.z > 0 else -limit, int(-velocity.z / 2) * bouncing


class Bump(System):
    """Pushes overlapping bodies apart. All pushes are worked out first, so no seat gains by its turn."""

    def process(self, tick: Tick) -> None:
        bodies = [
            each for entity, each in entities(Position, Body) if not esper.has_component(entity, Swimming)
        ]
        pushes = []
        for (a, a_body), (b, b_body) in combinations(bodies, 2):
            reach, dx, dz = a_body.radius + b_body.radius, b.x - a.x, b.z - a.z
            if dx * dx + dz * dz < reach * reach and abs(a.y - b.y) < CELL:
                overlap, both = reach - isqrt(dx * dx + dz * dz), a_body.weight + b_body.weight
                dx = dx if dx or dz else 1
                pushes.append((a, scaled(-dx, -dz, overlap * b_body.weight // both)))
                pushes.append((b, scaled(dx, dz, overlap * a_body.weight // both)))
        for at, (dx, dz) in pushes:
            at.x, at.z = at.x + dx, at.z + dz

"""The systems that play balls and keep them on a pitch. The usual ones make a ball fly and bounce."""

from functools import lru_cache
from itertools import product
from math import isqrt

import esper

from blockbuddies.components.island import (
    CELL,
    Appearance,
    Body,
    Bouncy,
    Dash,
    Heading,
    Position,
    Swimming,
    Terrain,
    Tuning,
    Velocity,
    cell_at,
    middle_of,
    scaled,
)
from blockbuddies.components.island.compass import degrees_of, turn_between, way_of
from blockbuddies.components.island.events import Exploded
from blockbuddies.components.island.football import Ball, Dribbled, Headed, Keeper, Kicked, Kicker, Rebounded
from blockbuddies.core.color import INK, rgb
from blockbuddies.core.shapes import Box, Shape, disc
from blockbuddies.core.shapes import ball as sphere
from blockbuddies.core.system import System, entities, query, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.island.control import seat_of

KICK_SPEED, KICK_LIFT, KICK_REACH, KICK_HELP = 68, 20, 50, 24  # help is the degrees by which aim may be off
HEADER_SPEED, HEADER_LIFT, HEADER_HELP = 46, 40, 70
DRIBBLE_LEAD = 11  # how much faster than its dribbler a ball leaves
SQUEEZE_LIFT, BLAST_SPEED = 44, 64
WALL_PERCENT, LEAST_REBOUND, LOUD_REBOUND = 85, 9, 20  # the least keeps a ball from lying against a wall
DRAG_TICKS, DRAG_PERCENT = 4, 93
ROLL_STEP, HEADING_STEP = 15, 30  # degrees; each different picture is a model to make

KEEPER_RADIUS, KEEPER_RANGE = 160, 2 * CELL

# A robot on a wheel, with big gloves.
KEEPER = Shape(
    (
        disc((0, 0.12, 0), 1.1, 0.24, rgb(0x9AA6C8)),
        Box((0, 0.7, 0), (0.9, 0.9, 0.7), None, 0.16),
        Box((0, 1.5, 0), (1, 0.72, 0.8), rgb(0xBFD0F0), 0.2),
        *(sphere((x, 1.55, 0.4), 0.2, INK) for x in (-0.22, 0.22)),
        *(sphere((x, 1.1, 0.15), 0.62, rgb(0xFF9124)) for x in (-0.8, 0.8)),
        sphere((0, 2.05, 0), 0.28, rgb(0xF0403C)),
    )
)

Vector = tuple[int, int, int]  # x, z and y


def loose_ball(shape: Shape, radius: int, x: int, z: int, y: int) -> list[object]:
    """The components of a ball."""
    return [Ball(shape, radius), Position(x, z, y), Velocity(), Bouncy(72, 80), Appearance(shape)]


def toy_keeper(paint: str, x: int, z: int, speed: int) -> list[object]:
    """The components of a keeper whose post is there."""
    side = 1 if x > 0 else -1
    parts = Position(x, z), Velocity(), Heading(-side, 0), Body(KEEPER_RADIUS, 300), Kicker((-x, z))
    return [Keeper(x, z, speed), Appearance(KEEPER, paint, heading=-40 * side), *parts]


class KeepGoal(System):
    """A keeper stays level with the nearest ball."""

    def process(self, tick: Tick) -> None:
        for keeper, at, velocity in query(Keeper, Position, Velocity):
            nearest = min((there for _, there in query(Ball, Position)), key=at.distance_to, default=at)
            z = min(max(nearest.z, keeper.z - KEEPER_RANGE), keeper.z + KEEPER_RANGE)
            velocity.x, velocity.z = (
                min(max(way, -keeper.speed), keeper.speed) for way in (keeper.x - at.x, z - at.z)
            )


class PlayBalls(System):
    """Running into a ball dribbles it, a dash kicks it and a jump heads it. Touches in one tick add up."""

    def process(self, tick: Tick) -> None:
        players = entities(Kicker, Position, Body, without=Swimming)
        for ball, at, velocity in query(Ball, Position, Velocity):
            touches = {}
            for entity, (_, there, body) in players:
                level = -2 * ball.radius < at.y - there.y < body.height
                gap = at.distance_to(there) - ball.radius - body.radius
                if level and gap < KICK_REACH and (touch := _touch(tick, entity, at, velocity, gap)):
                    touches[seat_of(entity), gap, there.x, there.z] = touch
            if touches:
                ball.toucher = min(touches, key=lambda each: each[1:])[0]
                x, z, y = (int(sum(part) / len(touches)) for part in zip(*touches.values(), strict=True))
                squeezed = len(touches) > 1 and abs(x) + abs(z) < DRIBBLE_LEAD * 2
                velocity.x, velocity.z, velocity.y = x, z, SQUEEZE_LIFT if squeezed else y
            for blast in tick.seen(Exploded):
                if at.distance_to(Position(blast.x, blast.z)) < blast.radius + ball.radius:
                    velocity.x, velocity.z = scaled(at.x - blast.x, at.z - blast.z, BLAST_SPEED)
                    velocity.y, ball.toucher = SQUEEZE_LIFT, blast.seat


def _touch(tick: Tick, entity: int, at: Position, ball: Velocity, gap: int) -> Vector | None:
    """The speed that one player gives to a ball, if any."""
    parts = esper.try_components(entity, Kicker, Position, Velocity, Heading)
    assert parts
    kicker, there, run, heading = parts
    seat, dash = seat_of(entity), esper.try_component(entity, Dash)
    out_x, out_z = scaled(at.x - there.x, at.z - there.z, 100)
    face_x, face_z = scaled(heading.x * CELL, heading.z * CELL, 200)
    ahead, leaving = face_x * out_x + face_z * out_z > 0, int((ball.x * out_x + ball.z * out_z) / 100)
    # Mostly the way that they face, since a child cannot line two circles up.
    way = degrees_of(out_x + face_x, out_z + face_z)
    target = degrees_of(kicker.target[0] - at.x, kicker.target[1] - at.z)
    off = abs(turn_between(way, target))
    if dash and dash.ticks_left and ahead:
        dash.ticks_left, run.x, run.z = 0, 0, 0
        tick.emit(Kicked(seat, at.x, at.z, y=at.y))
        return *way_of(target if off <= KICK_HELP else way, KICK_SPEED * kicker.power // 100), KICK_LIFT
    if gap >= 0:
        return None
    if run.airborne > 2 and run.y > -HEADER_LIFT and ball.y < HEADER_LIFT // 2:
        tick.emit(Headed(seat, at.x, at.z, y=at.y))
        return *way_of(target if off <= HEADER_HELP else way, HEADER_SPEED * kicker.power // 100), HEADER_LIFT
    speed = isqrt(run.x**2 + run.z**2)
    if ahead and -HEADER_SPEED < leaving < speed and speed > DRIBBLE_LEAD:
        tick.emit(Dribbled(seat, at.x, at.z, y=at.y))
        return *way_of(way, speed + DRIBBLE_LEAD), ball.y
    if leaving < DRIBBLE_LEAD:
        x, z = scaled(out_x, out_z, DRIBBLE_LEAD - leaving * 4 // 3)
        return ball.x + x, ball.z + z, ball.y
    return None


class KeepOnPitch(System):
    """Whatever stands on the ground is a wall of any height, for balls and for those who play them."""

    def process(self, tick: Tick) -> None:
        terrain = the(Terrain)
        for ball, at, velocity in query(Ball, Position, Velocity):
            x, z = scaled(*_push_out(terrain, at, ball.radius), 100)
            if (x or z) and (closing := int(-(velocity.x * x + velocity.z * z) / 100)) >= 0:
                dx, dz = scaled(x, z, closing + max(LEAST_REBOUND, closing * WALL_PERCENT // 100))
                velocity.x, velocity.z = velocity.x + dx, velocity.z + dz
                if closing > LOUD_REBOUND:
                    tick.emit(Rebounded(0, at.x, at.z, y=at.y))
        for _, at, body in query(Kicker, Position, Body):
            _push_out(terrain, at, body.radius)


def _push_out(terrain: Terrain, at: Position, radius: int) -> tuple[int, int]:
    """Move a circle out of the walls that it overlaps, and return by how much."""
    start_x, start_z = at.x, at.z
    (left, far), (right, near) = cell_at(at.x - radius, at.z - radius), cell_at(at.x + radius, at.z + radius)
    walls = [
        middle_of(cell)
        for cell in product(range(left, right + 1), range(far, near + 1))
        if not terrain.solid(cell) or ((column := terrain.columns.get(cell)) and not column[0].hole)
    ]
    # The nearest goes first, so that the joints of a flat wall are not felt.
    for x, z in sorted(walls, key=lambda wall: abs(wall[0] - start_x) + abs(wall[1] - start_z)):
        dx = at.x - min(max(at.x, x - CELL // 2), x + CELL // 2)
        dz = at.z - min(max(at.z, z - CELL // 2), z + CELL // 2)
        if (depth := radius - isqrt(dx * dx + dz * dz)) > 0:
            if not (dx or dz) and at.was:  # its middle is inside, so it goes back the way it came
                dx, dz = at.was[0] - at.x, at.was[1] - at.z
            dx, dz = scaled(dx * CELL, dz * CELL, depth)
            at.x, at.z = at.x + dx, at.z + dz
    return at.x - start_x, at.z - start_z


class RollBalls(System):
    """A ball floats a little, slows on the ground, and turns by as much as it has travelled."""

    def process(self, tick: Tick) -> None:
        for entity, (ball, velocity, look) in entities(Ball, Velocity, Appearance):
            if velocity.airborne:
                velocity.y += the(Tuning).gravity // 3
            elif tick.number % DRAG_TICKS == 0:
                velocity.x, velocity.z = (int(each * DRAG_PERCENT / 100) for each in (velocity.x, velocity.z))
            if not (speed := isqrt(velocity.x**2 + velocity.z**2)):
                continue
            # One that comes straight back keeps its heading, and rolls backwards.
            backwards, step = divmod(degrees_of(velocity.x, velocity.z) + HEADING_STEP // 2, 180)
            ball.rolled += -speed if backwards == 1 else speed
            roll = ball.rolled * 57 // ball.radius // ROLL_STEP * ROLL_STEP % 360
            shape, heading = _rolled(ball.shape, ball.radius, roll), step // HEADING_STEP * HEADING_STEP
            if (shape, heading) != (look.shape, look.heading):
                esper.add_component(entity, Appearance(shape, heading=heading))


@lru_cache(maxsize=256)
def _rolled(shape: Shape, radius: int, degrees: int) -> Shape:
    joint = ((degrees, 0, 0), (0, radius / CELL, 0))
    return Shape(tuple(box._replace(joints=(*box.joints, joint)) for box in shape.boxes))

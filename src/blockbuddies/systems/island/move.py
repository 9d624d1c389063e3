"""The systems that move whatever has a velocity, in the order in which they run."""

from functools import cache
from math import isqrt

import esper

from blockbuddies.components.island import (
    CELL,
    Body,
    Bouncy,
    Brick,
    Cell,
    Friction,
    HitStop,
    Position,
    Swimming,
    Terrain,
    Tuning,
    Velocity,
    middle_of,
    scaled,
)
from blockbuddies.components.island.events import Landed
from blockbuddies.core.system import System, entities, maybe, query, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.island.collision import STEP, size_of, travel
from blockbuddies.systems.island.control import seat_of

TOEHOLD = CELL // 5  # on a flat plate, a buddy stands on an edge that is this near
CATCH = CELL // 3  # a falling body that meets an edge from this far down is on top of it
HARD_LANDING = 16  # sub-units a tick; a softer one is no event, and no bounce
HELD_STILL = (HitStop, Swimming)


class EquipBricks(System):
    """Makes each new brick bounce and slide, whichever game made it."""

    def process(self, tick: Tick) -> None:
        for entity, _ in entities(Brick, without=Bouncy):
            esper.add_component(entity, Bouncy())
            esper.add_component(entity, Friction())


class BeginMoves(System):
    """Notes where each move starts, and forgets the last tick's impacts."""

    def process(self, tick: Tick) -> None:
        for at, velocity in query(Position, Velocity):
            at.was, velocity.impact = (at.x, at.z, at.y), None


class ApplyGravity(System):
    """Everything is airborne from here until it lands, except what plainly lies still."""

    def process(self, tick: Tick) -> None:
        gravity, terrain = the(Tuning).gravity, the(Terrain)
        for at, velocity, body in query(Position, Velocity, maybe(Body), without=HELD_STILL):
            if velocity.x or velocity.z or velocity.y or not _rests(terrain, at, body):
                velocity.y -= gravity
                velocity.airborne += 1


def _rests(terrain: Terrain, at: Position, body: Body | None) -> bool:
    if not terrain.columns:
        return not at.y and terrain.holds(at.x, at.z)
    return not body and terrain.floor_below(at.x, at.z, at.y) == at.y


class ApplyVelocity(System):
    def process(self, tick: Tick) -> None:
        for at, velocity in query(Position, Velocity, without=HELD_STILL):
            if velocity.airborne:
                at.x, at.z, at.y = at.x + velocity.x, at.z + velocity.z, at.y + velocity.y


class StopAtWalls(System):
    """Keeps everything inside the walls round a terrain."""

    def process(self, tick: Tick) -> None:
        terrain = the(Terrain)
        if not terrain.walls:
            return
        left, far, right, near = _limits(terrain.bounds)
        for at, velocity in query(Position, Velocity, without=HELD_STILL):
            if velocity.airborne and not (left <= at.x <= right and far <= at.z <= near):
                x, z = min(max(at.x, left), right), min(max(at.z, far), near)
                _stop(velocity, x != at.x, z != at.z, False)
                at.x, at.z = x, z


@cache
def _limits(bounds: tuple[Cell, Cell]) -> tuple[int, int, int, int]:
    return *middle_of(bounds[0]), *middle_of(bounds[1])


class LandOnPlate(System):
    """A flat plate has only a top, so what has fallen past its edge goes on into the water."""

    def process(self, tick: Tick) -> None:
        terrain = the(Terrain)
        if terrain.columns:
            return
        for at, velocity, brick in query(Position, Velocity, maybe(Brick), without=HELD_STILL):
            reaching = velocity.y < 0 and velocity.y - CATCH <= at.y <= 0
            if reaching and terrain.holds(at.x, at.z, 0 if brick else TOEHOLD):
                at.y, velocity.airborne = 0, 0
                _stop(velocity, False, False, True)


class CollideWithTerrain(System):
    """Where there is height, follows each move and cuts it short at walls, floors and ceilings."""

    def process(self, tick: Tick) -> None:
        terrain = the(Terrain)
        if not terrain.columns:
            return
        # What is held still has no move to follow, but is lifted out if terrain has appeared round it.
        for at, velocity, body in query(Position, Velocity, maybe(Body), without=Swimming):
            assert at.was
            if not (body or velocity.airborne):
                continue
            falling = velocity.y < 0
            walking = falling and velocity.airborne == 1
            step = 0  # how high a ledge it gets onto without a jump
            if body and falling:
                step = STEP if walking else CATCH
            way = (at.x - at.was[0], at.z - at.was[1], at.y - at.was[2])
            end = travel(terrain, size_of(body), at.was, way, step, walking)
            at.x, at.z, at.y = end.x, end.z, end.y
            if end.stopped_y:  # a bumped head also ends the moment in which a late jump is allowed
                velocity.airborne = 0 if falling else velocity.airborne + the(Tuning).coyote_ticks
            # A body that rises along a wall keeps its speed, which carries it over the top.
            slowed = falling or not body
            _stop(velocity, end.stopped_x and slowed, end.stopped_z and slowed, end.stopped_y)


def _stop(velocity: Velocity, along_x: bool, along_z: bool, along_y: bool) -> None:
    x, z, y = velocity.impact or (0, 0, 0)
    if along_x:
        x, velocity.x = x + velocity.x, 0
    if along_z:
        z, velocity.z = z + velocity.z, 0
    if along_y:
        y, velocity.y = velocity.y, 0
    velocity.impact = x, z, y


class ReportLandings(System):
    def process(self, tick: Tick) -> None:
        for entity, (at, velocity) in entities(Position, Velocity):
            if velocity.impact and velocity.impact[2] < -HARD_LANDING:
                tick.emit(Landed(seat_of(entity), at.x, at.z, y=at.y))


class Bounce(System):
    def process(self, tick: Tick) -> None:
        for bouncy, velocity in query(Bouncy, Velocity):
            if velocity.impact:
                x, z, y = velocity.impact
                velocity.x -= int(x * bouncy.off_walls / 100)
                velocity.z -= int(z * bouncy.off_walls / 100)
                if y < -HARD_LANDING:
                    velocity.y = -y * bouncy.off_floors // 100


class ApplyFriction(System):
    """Slows what slides along a floor. A bounce costs it half its speed as well."""

    def process(self, tick: Tick) -> None:
        for _, velocity in query(Friction, Velocity):
            if velocity.impact and not velocity.airborne:
                speed = isqrt(velocity.x**2 + velocity.z**2) // (2 if velocity.y else 1)
                velocity.x, velocity.z = scaled(velocity.x, velocity.z, max(0, speed - the(Tuning).skid))


def movement() -> list[System]:
    return [
        EquipBricks(),
        BeginMoves(),
        ApplyGravity(),
        ApplyVelocity(),
        StopAtWalls(),
        LandOnPlate(),
        CollideWithTerrain(),
        ReportLandings(),
        Bounce(),
        ApplyFriction(),
    ]

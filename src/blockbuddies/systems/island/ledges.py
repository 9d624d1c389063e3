"""Help for a buddy who has only just missed: a ledge, or a doorway."""

from itertools import product
from math import isqrt

from blockbuddies.components import Buttons
from blockbuddies.components.island import CELL, Body, Position, Terrain, Tuning, Velocity
from blockbuddies.core.system import System, query, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.island.collision import STEP, push, room_at, size_of
from blockbuddies.systems.island.control import in_play
from blockbuddies.systems.island.steer import OFF_THEIR_FEET, stick_of

GRAB = CELL * 5 // 8  # above their feet. With a jump, that reaches a cell and a half but never two
ARM = CELL // 8  # how far ahead they feel for a wall
SLIPS = (CELL * 3 // 16, CELL * 3 // 8)  # how far aside they feel for an opening
SLIP_SPEED = 12


class Climb(System):
    """A buddy in the air who steers at a ledge within reach pulls themselves up onto it."""

    def process(self, tick: Tick) -> None:
        terrain = the(Terrain)
        if not (terrain.columns and in_play()):
            return
        gravity = the(Tuning).gravity
        for buttons, at, velocity, body in query(Buttons, Position, Velocity, Body, without=OFF_THEIR_FEET):
            x, z = stick_of(buttons)
            if not (velocity.airborne and (x or z)):
                continue
            size = size_of(body)
            ledge = room_at(terrain, size, at.x + x * ARM, at.z + z * ARM, at.y, GRAB)
            rise = ledge.floor - at.y if ledge else 0
            # A slope that is just as near is no ledge: they land on it.
            if rise > ARM and room_at(terrain, size, at.x, at.z, at.y + rise):
                velocity.y = max(velocity.y, isqrt(2 * gravity * rise) + gravity)


class SlipRoundCorners(System):
    """A buddy who walks straight into the very edge of a wall slides round it."""

    def process(self, tick: Tick) -> None:
        terrain = the(Terrain)
        if not (terrain.columns and in_play()):
            return
        for buttons, at, velocity, body in query(Buttons, Position, Velocity, Body, without=OFF_THEIR_FEET):
            x, z = stick_of(buttons)
            size, ahead_x, ahead_z = size_of(body), at.x + x * ARM, at.z + z * ARM
            if (
                velocity.airborne
                or bool(x) == bool(z)
                or room_at(terrain, size, ahead_x, ahead_z, at.y, STEP)
            ):
                continue
            for aside, side in product(SLIPS, (-1, 1)):
                room = room_at(
                    terrain, size, ahead_x + side * z * aside, ahead_z + side * x * aside, at.y, STEP
                )
                if room and room.floor >= at.y:  # never off an edge
                    push(terrain, at, body, side * z * SLIP_SPEED, side * x * SLIP_SPEED)
                    break

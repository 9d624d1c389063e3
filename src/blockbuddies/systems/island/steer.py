from functools import lru_cache

import esper

from blockbuddies.components import Boost, Buttons, Seat
from blockbuddies.components.island import (
    Body,
    Carrying,
    Dash,
    Heading,
    Position,
    Terrain,
    Tumbling,
    Tuning,
    Velocity,
    scaled,
)
from blockbuddies.components.island.carts import Cart
from blockbuddies.components.island.events import Jumped
from blockbuddies.components.island.pace import Pace
from blockbuddies.core.controls import AT_REST, FULL_LEAN
from blockbuddies.core.system import System, entities, maybe, query, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.island.collision import push
from blockbuddies.systems.island.control import HELPLESS, in_play

OFF_THEIR_FEET = (*HELPLESS, Cart)


def stick_of(buttons: Buttons) -> tuple[int, int]:
    """The nearest of eight directions. Its x and z are each -1, 0 or 1."""
    if buttons.lean != AT_REST:
        x, z = buttons.lean
        least = max(abs(x), abs(z)) * 41 // 100  # the tangent of half of 45 degrees
        return (x > least) - (x < -least), (z > least) - (z < -least)
    down = buttons.held + buttons.pressed
    return ("right" in down) - ("left" in down), ("back" in down) - ("forward" in down)


def lean_of(buttons: Buttons) -> tuple[int, int]:
    """The x and z of the stick, up to 100 long. Keys give eight directions, at the full length."""
    x, z = buttons.lean
    if not (x or z):
        return along(*stick_of(buttons), FULL_LEAN)
    return scaled(x * 100, z * 100, FULL_LEAN) if x * x + z * z > FULL_LEAN**2 else (x, z)


@lru_cache(maxsize=256)
def along(x: int, z: int, speed: int) -> tuple[int, int]:
    """The velocity for a stick or a heading."""
    return scaled(x * 100, z * 100, speed)


def towards(value: int, goal: int, step: int) -> int:
    return min(value + step, goal) if value < goal else max(value - step, goal)


class Run(System):
    """Turns the stick into a heading and a speed. Bricks slow a buddy, and a boost quickens them."""

    def process(self, tick: Tick) -> None:
        tuning = the(Tuning)
        if not in_play():
            return
        runners = entities(
            Buttons, Velocity, Heading, maybe(Dash), maybe(Boost), maybe(Carrying), without=OFF_THEIR_FEET
        )
        for entity, (buttons, velocity, heading, dash, boost, carrying) in runners:
            if dash and dash.ticks_left:
                continue
            x, z = stick_of(buttons)
            if x or z:
                heading.x, heading.z, speed = x, z, run_speed(tuning, boost, carrying)
                if pace := esper.try_component(entity, Pace):
                    speed = speed * pace.percent // 100
                x, z = along(x, z, speed)
                if dash and dash.charge:
                    x, z = scaled(x, z, (100 - dash.charge // 2) * speed // 100)
            if x != velocity.x or z != velocity.z:
                grip = tuning.air_grip if velocity.airborne else tuning.grip
                velocity.x, velocity.z = towards(velocity.x, x, grip), towards(velocity.z, z, grip)


def run_speed(tuning: Tuning, boost: Boost | None, carrying: Carrying | None) -> int:
    percent = tuning.boost_percents[boost.level - 1] if boost else 100
    burden = min(75, tuning.burden_percent * len(carrying.bricks)) if carrying else 0
    return tuning.run_speed * percent * (100 - burden) // 10_000


class Skid(System):
    """A body that tumbles slides to a stop, as does everyone before the start and after the bell."""

    def process(self, tick: Tick) -> None:
        helpless: type = Tumbling if in_play() else Buttons
        for _, velocity, dash in query(helpless, Velocity, maybe(Dash)):
            if not (velocity.airborne or (dash and dash.ticks_left)):
                skid = the(Tuning).skid
                velocity.x, velocity.z = towards(velocity.x, 0, skid), towards(velocity.z, 0, skid)


class Jump(System):
    """A press jumps, even a moment after the ground has gone, and then from the height of that ground."""

    def process(self, tick: Tick) -> None:
        for seat, buttons, at, velocity, body in query(
            Seat, Buttons, Position, Velocity, maybe(Body), without=HELPLESS
        ):
            if "jump" not in buttons.pressed or not in_play():
                continue
            tuning, terrain = the(Tuning), the(Terrain)
            if velocity.airborne <= tuning.coyote_ticks and velocity.y <= 0:
                fallen = -velocity.y * (velocity.airborne + 1) // 2 if terrain.columns else max(0, -at.y)
                push(terrain, at, body, 0, 0, fallen)
                velocity.y = tuning.jump_speed
                tick.emit(Jumped(seat.number, at.x, at.z, y=at.y))

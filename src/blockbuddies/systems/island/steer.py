import esper

from blockbuddies.components import Buttons, Seat
from blockbuddies.components.island import Carrying, Dash, Heading, Position, Tuning, Velocity, scaled
from blockbuddies.components.island.events import Jumped
from blockbuddies.core.system import System, entities, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.island.control import boost_of, in_control


def stick_of(buttons: Buttons) -> tuple[int, int]:
    down = buttons.held + buttons.pressed
    return ("right" in down) - ("left" in down), ("back" in down) - ("forward" in down)


def towards(value: int, goal: int, step: int) -> int:
    return min(value + step, goal) if value < goal else max(value - step, goal)


class Run(System):
    """Turns the stick into a heading and a speed. Bricks slow a buddy, and a boost quickens them."""

    def process(self, tick: Tick) -> None:
        tuning = the(Tuning)
        for entity, (buttons, velocity, heading, dash) in entities(Buttons, Velocity, Heading, Dash):
            if dash.ticks_left:
                continue
            x, z, grip = 0, 0, 0 if velocity.airborne else tuning.skid
            if in_control(entity):
                x, z = stick_of(buttons)
                grip = tuning.air_grip if velocity.airborne else tuning.grip
            if x or z:
                heading.x, heading.z = x, z
                x, z = scaled(x * 100, z * 100, _speed(entity, tuning))
                x, z = (
                    scaled(x, z, (100 - dash.charge // 2) * _speed(entity, tuning) // 100)
                    if dash.charge
                    else (x, z)
                )
            velocity.x, velocity.z = towards(velocity.x, x, grip), towards(velocity.z, z, grip)


def _speed(entity: int, tuning: Tuning) -> int:
    level, carrying = boost_of(entity), esper.try_component(entity, Carrying)
    percent = tuning.boost_percents[level - 1] if level else 100
    burden = min(75, tuning.burden_percent * len(carrying.bricks)) if carrying else 0
    return tuning.run_speed * percent * (100 - burden) // 10_000


class Jump(System):
    """A press jumps, even a moment after the ground has gone."""

    def process(self, tick: Tick) -> None:
        tuning = the(Tuning)
        for entity, (seat, buttons, at, velocity) in entities(Seat, Buttons, Position, Velocity):
            footing = velocity.airborne <= tuning.coyote_ticks and velocity.y <= 0
            if "jump" in buttons.pressed and footing and in_control(entity):
                at.y, velocity.y = max(at.y, 0), tuning.jump_speed
                tick.emit(Jumped(seat.number, at.x, at.z))

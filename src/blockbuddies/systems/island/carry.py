import esper

from blockbuddies.components import Buttons, Seat
from blockbuddies.components.island import CELL, Brick, Carrying, Heading, Position, Tuning, Velocity, scaled
from blockbuddies.components.island.events import PickedUp, Threw
from blockbuddies.core.system import System, entities, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.island.control import in_control


def take_press(buttons: Buttons) -> None:
    """Keep this press of `use` from the systems that follow."""
    buttons.pressed = [button for button in buttons.pressed if button != "use"]


def lies_free(brick: Brick, at: Position) -> bool:
    return not brick.thrower and 0 <= at.y < CELL


class PickUp(System):
    """`use` lifts the nearest brick within reach, and goes on doing so while it is held.

    If two want one, the nearer gets it.
    """

    def process(self, tick: Tick) -> None:
        reach, wishes = the(Tuning).reach, []
        for entity, (buttons, at, carrying) in entities(Buttons, Position, Carrying):
            if (
                ("use" in buttons.pressed or "use" in buttons.held)
                and len(carrying.bricks) < carrying.capacity
                and in_control(entity)
            ):
                wishes += [
                    (distance, each, entity)
                    for each, (brick, there) in entities(Brick, Position)
                    if lies_free(brick, there) and (distance := at.distance_to(there)) <= reach
                ]
        served = set()
        for _, brick_entity, entity in sorted(wishes):
            buttons, at = (
                esper.component_for_entity(entity, Buttons),
                esper.component_for_entity(entity, Position),
            )
            if entity not in served and esper.entity_exists(brick_entity):
                served.add(entity)
                take_press(buttons)
                paint = esper.component_for_entity(brick_entity, Brick).paint
                esper.component_for_entity(entity, Carrying).bricks.append(paint)
                esper.delete_entity(brick_entity, immediate=True)
                tick.emit(PickedUp(esper.component_for_entity(entity, Seat).number, at.x, at.z))


class Throw(System):
    """With a brick in hand, `use` throws it ahead."""

    def process(self, tick: Tick) -> None:
        tuning = the(Tuning)
        for entity, (buttons, at, heading, carrying) in entities(Buttons, Position, Heading, Carrying):
            if "use" in buttons.pressed and carrying.bricks and in_control(entity):
                take_press(buttons)
                seat = esper.component_for_entity(entity, Seat).number
                flight = Velocity(
                    *scaled(heading.x * 100, heading.z * 100, tuning.throw_speed), tuning.throw_lift
                )
                esper.create_entity(
                    Brick(carrying.bricks.pop(), seat), Position(at.x, at.z, at.y + CELL), flight
                )
                tick.emit(Threw(seat, at.x, at.z))

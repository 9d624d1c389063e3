import esper

from blockbuddies.components import Buttons, Seat
from blockbuddies.components.island import (
    CELL,
    Brick,
    Carrying,
    Heading,
    Position,
    Terrain,
    Tuning,
    Velocity,
    scaled,
)
from blockbuddies.components.island.events import PickedUp, Threw
from blockbuddies.core.system import System, entities, query, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.island.control import HELPLESS, in_play


def take_press(buttons: Buttons) -> None:
    """Keep this press of `use` from the systems that follow."""
    buttons.pressed = [button for button in buttons.pressed if button != "use"]


def can_pick_up(terrain: Terrain, at: Position, brick: Brick, there: Position) -> bool:
    """Whether a brick is loose, and at a height that a buddy can reach. On a flat plate, that is near it."""
    level = abs(there.y - at.y) <= CELL if terrain.columns else 0 <= there.y < CELL
    return level and not brick.thrower


class PickUp(System):
    """`use` lifts the nearest brick within reach, and goes on doing so while it is held.

    If two want one, the nearer gets it.
    """

    def process(self, tick: Tick) -> None:
        hands, wishes = query(Seat, Buttons, Position, Carrying, without=HELPLESS), []
        for number, (_, buttons, at, carrying) in enumerate(hands):
            wanting = "use" in buttons.pressed or "use" in buttons.held
            if wanting and len(carrying.bricks) < carrying.capacity and in_play():
                reach, terrain = the(Tuning).reach, the(Terrain)
                wishes += [
                    (distance, entity, number, brick.paint)
                    for entity, (brick, there) in entities(Brick, Position)
                    if (distance := at.distance_to(there)) <= reach and can_pick_up(terrain, at, brick, there)
                ]
        served = set()
        for _, entity, number, paint in sorted(wishes):
            seat, buttons, at, carrying = hands[number]
            if seat not in served and esper.entity_exists(entity):
                served.add(seat)
                take_press(buttons)
                carrying.bricks.append(paint)
                esper.delete_entity(entity, immediate=True)
                tick.emit(PickedUp(seat.number, at.x, at.z, y=at.y))


class Throw(System):
    """With a brick in hand, `use` throws it ahead."""

    def process(self, tick: Tick) -> None:
        for seat, buttons, at, heading, carrying in query(
            Seat, Buttons, Position, Heading, Carrying, without=HELPLESS
        ):
            if "use" in buttons.pressed and carrying.bricks and in_play():
                take_press(buttons)
                tuning = the(Tuning)
                flight = Velocity(
                    *scaled(heading.x * 100, heading.z * 100, tuning.throw_speed), tuning.throw_lift
                )
                esper.create_entity(
                    Brick(carrying.bricks.pop(), seat.number), Position(at.x, at.z, at.y + CELL), flight
                )
                tick.emit(Threw(seat.number, at.x, at.z, y=at.y))

"""Items drop in, are picked up, and are used. What they do then is in `gadgets.py`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import esper

from blockbuddies.components import Buttons, Clock, Dice, Seat
from blockbuddies.components.island import (
    CELL,
    Bouncy,
    Friction,
    Heading,
    Position,
    Swimming,
    Team,
    Terrain,
    Tuning,
    Velocity,
    Zone,
    scaled,
)
from blockbuddies.components.island.events import Collected, Used
from blockbuddies.components.island.items import (
    Bowling,
    Expiring,
    Freezing,
    Fuse,
    Holding,
    Item,
    Magnetic,
    Pickup,
    Pounding,
    Slippery,
)
from blockbuddies.core.system import System, entities, every, maybe, query, the
from blockbuddies.core.tick import Tick, ticks
from blockbuddies.systems.count_down import count_down
from blockbuddies.systems.island.arcs import upward_speed_for
from blockbuddies.systems.island.carry import take_press
from blockbuddies.systems.island.control import HELPLESS, in_play, seat_of

DROP_HEIGHT = 5 * CELL
WAITING_TICKS = ticks(12)  # for which an item lies about
TOUCH, AIM_REACH = 5 * CELL // 4, 7 * CELL
BOMB_RADIUS, BOMB_TICKS, BOMB_RANGE, BOMB_FLIGHT = 2 * CELL, ticks(1.1), 4 * CELL, 28
BOMB_DROP = CELL * 9 // 10  # from the hands that throw it to just above the floor
ICE_SPEED, BALL_SPEED = 60, 42
SPRING_PERCENT = 160  # of a jump's speed


@dataclass(eq=False)
class DropItems(System):
    """Drops one of some kinds of item on a cell that is marked `item`, more often for more players."""

    kinds: Sequence[str]
    period: int  # ticks, for two players

    def process(self, tick: Tick) -> None:
        if (the(Clock).elapsed + 1) % max(1, self.period * 6 // (4 + len(every(Seat)))):
            return
        terrain, dice = the(Terrain), the(Dice)
        taken = {at.cell for _, at in query(Pickup, Position)}
        free = [
            each.cell
            for each in terrain.marked("item")
            if each.cell not in taken and terrain.solids(each.cell)
        ]
        if free:
            x, z, y = terrain.top_of(dice.pick(free))
            item = Item(dice.pick(self.kinds))
            esper.create_entity(
                item, Pickup(), Position(x, z, y + DROP_HEIGHT), Velocity(), Expiring(WAITING_TICKS)
            )


class CollectItems(System):
    """The nearest buddy who touches an item, and has none, takes it."""

    def process(self, tick: Tick) -> None:
        for entity, (_, item, there) in entities(Pickup, Item, Position):
            near = [
                (distance, at.x, at.z, buddy)
                for buddy, (_, at) in entities(Seat, Position, without=(Holding, *HELPLESS))
                if abs(at.y - there.y) <= CELL and (distance := at.distance_to(there)) < TOUCH
            ]
            if near:
                *_, buddy = min(near)
                esper.add_component(buddy, Holding(item.kind))
                esper.delete_entity(entity, immediate=True)
                tick.emit(Collected(seat_of(buddy), there.x, there.z, y=there.y))


class UseItems(System):
    """With an item in hand, `use` sets it off."""

    def process(self, tick: Tick) -> None:
        for entity, (holding, seat, buttons, at) in entities(
            Holding, Seat, Buttons, Position, without=HELPLESS
        ):
            if "use" in buttons.pressed and in_play():
                take_press(buttons)
                buttons.held = [each for each in buttons.held if each != "use"]  # or letting go might dash
                esper.remove_component(entity, Holding)
                USES[holding.kind](entity, Item(holding.kind, seat.number), at)
                tick.emit(Used(seat.number, at.x, at.z, holding.kind, y=at.y))


class Expire(System):
    def process(self, tick: Tick) -> None:
        for entity in count_down(Expiring):
            esper.delete_entity(entity, immediate=True)


def aim(entity: int, at: Position, reach: int) -> tuple[int, int]:
    """The way to the nearest rival who is roughly ahead, or else so far straight ahead.

    A stick has only eight directions, and a child should hit what they look at.
    """
    heading, team = esper.component_for_entity(entity, Heading), esper.try_component(entity, Team)
    ahead_x, ahead_z = scaled(heading.x * CELL, heading.z * CELL, reach)
    ways = [
        (at.distance_to(there), there.x - at.x, there.z - at.z)
        for _, there, theirs in query(Seat, Position, maybe(Team), without=Swimming)
        if there is not at and not (team and theirs == team)
    ]
    in_sight = (
        (distance, x, z)
        for distance, x, z in ways
        if 0 < distance < AIM_REACH and 5 * (x * ahead_x + z * ahead_z) > 4 * distance * reach
    )
    _, x, z = min(in_sight, default=(0, ahead_x, ahead_z))
    return x, z


def _throw_bomb(entity: int, item: Item, at: Position) -> None:
    x, z = aim(entity, at, BOMB_RANGE)
    lift = upward_speed_for(BOMB_FLIGHT, -BOMB_DROP)
    flight = Velocity(int(x / (BOMB_FLIGHT + 4)), int(z / (BOMB_FLIGHT + 4)), lift)
    start = Position(at.x, at.z, at.y + CELL)
    esper.create_entity(item, start, flight, Bouncy(25), Friction(), Fuse(BOMB_TICKS), Zone(BOMB_RADIUS))


def _drop_banana(entity: int, item: Item, at: Position) -> None:
    esper.create_entity(item, Position(at.x, at.z, at.y), Velocity(y=20), Slippery(), Expiring(ticks(20)))


def _throw_ice(entity: int, item: Item, at: Position) -> None:
    flight = Velocity(*scaled(*aim(entity, at, CELL), ICE_SPEED), the(Tuning).gravity * 8)
    esper.create_entity(
        item, Position(at.x, at.z, at.y + CELL // 2), flight, Freezing(), Expiring(ticks(0.7))
    )


def _roll_ball(entity: int, item: Item, at: Position) -> None:
    roll = Velocity(*scaled(*aim(entity, at, CELL), BALL_SPEED), 10)
    esper.create_entity(item, Position(at.x, at.z, at.y), roll, Bouncy(0, 100), Bowling(), Expiring(ticks(3)))


def _raise_magnet(entity: int, item: Item, at: Position) -> None:
    esper.add_component(entity, Magnetic(ticks(3)))


def _spring_up(entity: int, item: Item, at: Position) -> None:
    velocity, tuning = esper.component_for_entity(entity, Velocity), the(Tuning)
    velocity.y, velocity.airborne = tuning.jump_speed * SPRING_PERCENT // 100, tuning.coyote_ticks + 1
    esper.add_component(entity, Pounding())


USES: dict[str, Callable[[int, Item, Position], None]] = {
    "bomb": _throw_bomb,
    "banana": _drop_banana,
    "ice": _throw_ice,
    "ball": _roll_ball,
    "magnet": _raise_magnet,
    "spring": _spring_up,
}

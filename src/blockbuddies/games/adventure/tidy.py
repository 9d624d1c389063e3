"""A long press of `use` starts a room afresh, so no brick is ever out of reach and no buddy stuck."""

from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.games.adventure.level import OWN, Level
from blockbuddies.games.adventure.parts import Joined, Tally
from blockbuddies.kit import Position, System, Tick, entities, the
from blockbuddies.toybox.bricks import HELPLESS, hand_over
from blockbuddies.toybox.parts import Builder, Built, Holder, Room, Spot

HOLD_TICKS = kit.ticks(2)


@dataclass(frozen=True, slots=True)
class Brought:
    """On a brick: the furthest room into which it has been carried."""

    room: int


def _is_standing(buddy: int) -> bool:
    helpless = any(esper.has_component(buddy, kind) for kind in HELPLESS)
    return not (helpless or esper.component_for_entity(buddy, kit.Velocity).airborne)


def holds(match: kit.Match, seat: int) -> list[str]:
    """A tap that had nothing else to do may stand for the long press, until another control is touched."""
    for own, builder, buttons in match.query(kit.Seat, Builder, kit.Buttons):
        if own.number == seat and builder.in_vain and builder.action != "throw":
            return ["use"] if buttons.held == ["use"] and builder.pressing < HOLD_TICKS else []
    return []


@dataclass(eq=False)
class TidyRoom(System):
    """The room's own bricks go to their spots, and those that were brought to the hands of whoever asked."""

    level: Level

    def process(self, tick: Tick) -> None:
        room = the(Room).number
        for brick, (_, spot, brought) in entities(Holder, Position, kit.maybe(Brought)):
            if room > (brought.room if brought else self.level.room_of(spot.cell)):
                esper.add_component(brick, Brought(room))
        for entity, (builder, seat, buttons, at) in entities(Builder, kit.Seat, kit.Buttons, Position):
            if "use" in buttons.pressed:
                builder.in_vain = builder.action in ("", "lift") and _is_standing(entity)
            builder.pressing = builder.pressing + 1 if "use" in buttons.held else 0
            if builder.pressing == HOLD_TICKS and not esper.has_component(entity, kit.Rooted):
                self._put_back(room, entity)
                kit.put_in_bubble(entity)
                tick.emit(Joined(seat.number, at.x, at.z, y=at.y))

    def _put_back(self, room: int, buddy: int) -> None:
        room_of, strangers = self.level.room_of, []
        in_order = the(Tally).level != OWN  # a player's course may run either way
        for brick, (_, spot, built, brought) in entities(
            Spot, Position, kit.maybe(Built), kit.maybe(Brought)
        ):
            is_ahead = (
                in_order and room_of(spot.cell) > room and not (built and room_of(built.voxel[0]) > room)
            )
            if room_of(spot.cell) == room or is_ahead:
                hand_over(brick, None)
            elif brought == Brought(room) or (built and room_of(built.voxel[0]) == room):
                strangers.append(brick)
        for brick in strangers:  # once the hands are free
            hand_over(brick, buddy)

"""On ice a buddy slides straight on until something stops them. They can still jump and build."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

import esper

from blockbuddies import kit
from blockbuddies.core.world import Static
from blockbuddies.kit import CELL, Plate, Position, System, Tick, Velocity, entities, every, the
from blockbuddies.systems.island.collision import push
from blockbuddies.toybox.bricks import HELPLESS, WAYS, hand_over, held_by, joined_to, place_of
from blockbuddies.toybox.frost.common import Way, beside, filled, in_shown_room
from blockbuddies.toybox.parts import Builder, Built, Hint, Switch

if TYPE_CHECKING:
    from blockbuddies.toybox.arena import ToyArena
    from blockbuddies.toybox.route_bot import Presses, RouteBot

SPEED, CENTERING_SPEED = 18, 12
TEACHING_SPEEDS = (3, 9)  # one and two cells before a hint, to leave time to build in mid-slide
PUSH_OFF_TICKS = 9  # a shorter tap only turns a buddy, so that they can aim a brick


@dataclass(frozen=True, slots=True)
class Ice:
    floors: frozenset[tuple[kit.Cell, int]]  # each with its y


@dataclass(slots=True)
class OnIce:
    """It keeps its own x and z, so that neither the stick nor a friend moves a buddy off their line."""

    x: int
    z: int
    way: Way | None  # None at rest
    leaning: int = 0  # ticks for which the stick has been held, at rest


class Slipped(kit.IslandEvent):
    pass


class Stopped(kit.Crashed):
    pass


SOUNDS: dict[type[kit.Event], kit.Cue] = {Slipped: kit.Cue("swish"), Stopped: kit.Cue("thud")}


def things_on(plate: Plate) -> Iterator[kit.Bundle]:
    if markers := plate.marked("ice"):
        yield [Ice(frozenset((each.cell, each.y) for each in markers)), Static()]


class StepOnIce(System):
    """A slide begins on touching ice, and lasts through a jump until there is other ground underfoot."""

    def process(self, tick: Tick) -> None:
        for ice in every(Ice):
            for entity, (builder, seat, at, velocity, on_ice) in entities(
                Builder, kit.Seat, kit.maybe(Position), kit.maybe(Velocity), kit.maybe(OnIce)
            ):
                if not (at and velocity) or any(esper.has_component(entity, kind) for kind in HELPLESS):
                    esper.try_remove_component(entity, OnIce)
                elif on_ice and at.distance_to(Position(on_ice.x, on_ice.z)) > CELL:  # put elsewhere
                    esper.remove_component(entity, OnIce)
                elif velocity.airborne:
                    continue
                elif (at.cell, at.y) in ice.floors:
                    if not on_ice:
                        esper.add_component(entity, OnIce(at.x, at.z, _main_way(velocity) or builder.way))
                        tick.emit(Slipped(seat.number, at.x, at.z, y=at.y))
                elif on_ice and filled(the(Plate), at.cell, (at.y - 1) // CELL):
                    esper.remove_component(entity, OnIce)


def _main_way(velocity: Velocity) -> Way | None:
    if abs(velocity.x) == abs(velocity.z):
        return None
    if abs(velocity.x) > abs(velocity.z):
        return (1 if velocity.x > 0 else -1), 0
    return 0, (1 if velocity.z > 0 else -1)


def speed_at(cell: kit.Cell, way: Way) -> int:
    """For someone with a brick in hand."""
    hinted = {hint.voxel[0] for hint in every(Hint) if not filled(the(Plate), *hint.voxel)}
    slow = (speed for cells, speed in enumerate(TEACHING_SPEEDS, 1) if beside(cell, way, cells) in hinted)
    return next(slow, SPEED)


class Slide(System):
    def process(self, tick: Tick) -> None:
        for entity, (on_ice, builder, buttons, at, velocity, body) in entities(
            OnIce, Builder, kit.Buttons, Position, Velocity, kit.Body
        ):
            at.x, at.z, velocity.x, velocity.z = on_ice.x, on_ice.z, 0, 0
            at.was = at.x, at.z, at.was[2] if at.was else at.y
            resting = not on_ice.way
            on_ice.leaning = on_ice.leaning + 1 if resting and any(kit.stick_of(buttons)) else 0
            way = builder.way if on_ice.leaning >= PUSH_OFF_TICKS else on_ice.way
            if not way:
                continue
            teaching = held_by(entity) and not velocity.airborne
            speed = speed_at(at.cell, way) if teaching else SPEED
            dx, dz = (
                part * speed or max(-CENTERING_SPEED, min(CENTERING_SPEED, middle - now))
                for part, middle, now in zip(way, kit.middle_of(at.cell), (at.x, at.z), strict=True)
            )
            push(the(Plate), at, body, dx, dz)
            moved = (at.x, at.z) != (on_ice.x, on_ice.z)
            on_ice.x, on_ice.z, on_ice.way = at.x, at.z, way if moved or velocity.airborne else None
            if resting == bool(on_ice.way):
                tick.emit((Slipped if resting else Stopped)(0, at.x, at.z, y=at.y))


@dataclass(eq=False)
class ReturnBrakes(System):
    """Whoever falls in gets back the bricks that were left on the ice, unless one is on a switch."""

    arena: ToyArena

    def process(self, tick: Tick) -> None:
        fallen = {splash.seat for splash in tick.seen(kit.Splashed)}
        if not fallen or kit.query(
            OnIce, Position, without=kit.Swimming
        ):  # a friend may be resting against one
            return
        switches = {at.cell for _, at in kit.query(Switch, Position)}
        floors = {floor for ice in every(Ice) for floor in ice.floors if floor[0] not in switches}
        for entity, (seat, _) in entities(kit.Seat, kit.Carrying):
            if seat.number not in fallen:
                continue
            for built in every(Built):
                at = Position(*place_of(built.voxel))
                if (at.cell, at.y) in floors and in_shown_room(self.arena, at):
                    for brick in joined_to(built.voxel):
                        hand_over(brick, entity)


def slide(bot: RouteBot, arena: ToyArena, way: str, *presses: str) -> Presses:
    """`slide right jump 7 3 use 9 3` pushes off, presses each button in its cell, and waits to stop."""

    def sliding() -> bool:
        on_ice = bot.mine(bot.match, OnIce)
        return bool(on_ice and on_ice.way == WAYS[way])

    while not sliding():
        yield {way}
    for button, column, row in zip(presses[::3], presses[1::3], presses[2::3], strict=True):
        while bot.me[0].cell != arena.cell(int(column), int(row)) or bot.me[1].airborne:
            yield set()
        yield from [set()] * (CELL // 2 // SPEED)
        yield {button}
    while sliding():
        yield set()

"""Coins and the golden brick, and the bushes and chests that hide them."""

from collections.abc import Iterator
from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.core.language import counted
from blockbuddies.games.adventure.level import Level
from blockbuddies.games.adventure.parts import Coin, Gold
from blockbuddies.kit import CELL, Appearance, Plate, Position, System, Tick, entities, query, the
from blockbuddies.toybox import shapes
from blockbuddies.toybox.bricks import show
from blockbuddies.toybox.parts import Cover

COVERS = ("bush", "chest", "icewall")  # marks
RUSTLE_REACH = CELL * 3 // 8  # beyond a buddy's body
LEAP_TICKS, LEAP_HEIGHT = kit.ticks(0.35), 3 * CELL // 2
GLINT_PERIOD = kit.ticks(2)
GLINTS = [Appearance(shape, shadow=False) for shape in shapes.GLINTS]


@dataclass(frozen=True, slots=True)
class Bush:
    pass


@dataclass(frozen=True, slots=True)
class Chest:
    """It opens when no coin is left in sight in its room, and its sign counts them down."""


@dataclass(frozen=True, slots=True)
class Hidden:
    pass


@dataclass(slots=True)
class Leaping:
    """Out of its hiding place. It is a `Coin` only once it has landed, so that it is seen first."""

    floor: int
    ticks_left: int = LEAP_TICKS


class Rustled(kit.Crashed):
    pass


class Unlocked(kit.Sparkled):
    pass


SOUNDS: dict[type[kit.Event], kit.Cue] = {Rustled: kit.Cue("swish"), Unlocked: kit.Cue("chime")}


def look_of(gold: bool) -> Appearance:
    return Appearance(shapes.GOLD if gold else shapes.COIN, floats=True)


def things_on(plate: Plate) -> Iterator[kit.Bundle]:
    covered = {marker.cell for marker in plate.markers if marker.kind in COVERS}
    for marker in plate.markers:
        at, gold = Position(*marker.place), marker.kind == "gold"
        match marker.kind:
            case "coin" | "gold":
                parts = [Hidden(), at] if marker.cell in covered else [Coin(), at, look_of(gold)]
                yield [*parts, Gold()] if gold else parts
            case "bush":
                snowy = plate.floor(marker.cell).paint in ("white", "ice")
                yield [Cover(), Bush(), at, Appearance(shapes.BUSH, "white" if snowy else "berry")]
            case "chest":
                yield [Cover(), Chest(), at, Appearance(shapes.CHEST)]


class Rustle(System):
    """A bush bursts at a touch."""

    def process(self, tick: Tick) -> None:
        for entity, (_, there) in entities(Bush, Position):
            if kit.bodies_near(there, RUSTLE_REACH):
                esper.delete_entity(entity, immediate=True)
                tick.emit(Rustled(0, there.x, there.z, y=there.y + CELL // 2))


@dataclass(eq=False)
class OpenChests(System):
    level: Level

    def process(self, tick: Tick) -> None:
        for entity, (_, _, there) in entities(Chest, Cover, Position):
            room = self.level.room_of(there.cell)
            left = sum(self.level.room_of(at.cell) == room for _, at in query(Coin, Position, without=Gold))
            sign = kit.Sign(
                counted("{count} more coin", "{count} more coins", left), "sun", above=3 * CELL // 2
            )
            show(entity, sign if left else None, kit.Sign)
            if not left:
                esper.remove_component(entity, Cover)
                show(entity, Appearance(shapes.OPEN_CHEST), Appearance)
                tick.emit(Unlocked(0, there.x, there.z, y=there.y))


class Reveal(System):
    """Treasure leaps out when its cover goes. Until then, a golden brick glints now and then."""

    def process(self, tick: Tick) -> None:
        covered, moment = {at.cell for _, at in query(Cover, Position)}, tick.number % GLINT_PERIOD // 6
        for entity, (_, at, gold) in entities(Hidden, Position, kit.maybe(Gold)):
            if at.cell not in covered:
                esper.remove_component(entity, Hidden)
                esper.add_component(entity, Leaping(the(Plate).top_of(at.cell)[2]))
                show(entity, look_of(bool(gold)), Appearance)
            elif gold:
                show(entity, GLINTS[moment] if moment < len(GLINTS) else None, Appearance)


class Leap(System):
    def process(self, tick: Tick) -> None:
        for entity, (leap, at) in entities(Leaping, Position):
            at.was, leap.ticks_left = (at.x, at.z, at.y), leap.ticks_left - 1
            at.y = (
                leap.floor
                + 4 * LEAP_HEIGHT * leap.ticks_left * (LEAP_TICKS - leap.ticks_left) // LEAP_TICKS**2
            )
            if not leap.ticks_left:
                at.was = None
                esper.remove_component(entity, Leaping)
                esper.add_component(entity, Coin())


def systems(level: Level) -> list[System]:
    return [Rustle(), OpenChests(level), Reveal(), Leap()] if level.has_any(*COVERS) else []

"""On the map the storm makes off for the last island, whirling a brick for each level that is left."""

from collections.abc import Iterator
from dataclasses import dataclass

from blockbuddies import kit
from blockbuddies.games.adventure import shapes
from blockbuddies.games.adventure.doors import doors_of
from blockbuddies.games.adventure.level import FINISHED, Rules
from blockbuddies.games.adventure.storm import cloud_shapes
from blockbuddies.kit import CELL, Position, System, Tick, query

GLOATING_TICKS, SPEED, HEAD_START, HOVER = kit.ticks(3), 9, 5 * CELL, 7 * CELL // 2
PAINTS = ("sky", "mint", "sun", "berry", "orange")
SOUNDS: dict[type[kit.Event], kit.Cue] = {}


@dataclass(frozen=True, slots=True)
class Thief:
    lair: int  # the x at which it stops


@dataclass(frozen=True, slots=True)
class Loot:
    degrees: int  # round the thief, at first
    drop: int  # below it


def story_on(plate: kit.Plate, rules: Rules, start_x: int) -> Iterator[kit.Bundle]:
    if not (doors := doors_of(plate)):
        return
    left = len(doors) - sum(FINISHED in stars for stars in rules.earned.values())
    (lair, z, _), mood = doors[-1].place, cloud_shapes.CROSS if left else cloud_shapes.HAPPY
    at = (min(start_x + HEAD_START, lair), z - 2 * CELL, HOVER)
    yield [
        Thief(lair),
        Position(*at),
        kit.Appearance(mood, "stone" if left else "white", size=80, shadow=False),
    ]
    for number in range(left):
        look = kit.Appearance(shapes.BRICK, PAINTS[number % len(PAINTS)], size=60, shadow=False)
        yield [Loot(360 * number // left, number % 2 * CELL // 2), Position(*at), look]


class MakeOff(System):
    def process(self, tick: Tick) -> None:
        for thief, cloud in query(Thief, Position):
            cloud.was = cloud.x, cloud.z, cloud.y
            cloud.x = min(thief.lair, cloud.x + SPEED * (tick.number > GLOATING_TICKS))
            for loot, at in query(Loot, Position):
                dx, dz = kit.way_of(loot.degrees + 2 * tick.number, 9 * CELL // 4)
                at.was = at.x, at.z, at.y
                at.x, at.z, at.y = cloud.x + dx, cloud.z + dz, cloud.y - loot.drop


def systems() -> list[System]:
    return [MakeOff()]

"""The story, which the map tells in pictures.

A storm takes the twenty bricks of the buddies' house, and each level that is finished sends one home.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from blockbuddies import kit
from blockbuddies.core.game import MAP
from blockbuddies.games.adventure.doors import doors_of
from blockbuddies.games.adventure.level import FINISHED, LEVELS_AN_ISLAND, NAMES, Rules, has_boss
from blockbuddies.kit import CELL, Box, Position, System, Tick, ball, query, rgb, ticks
from blockbuddies.toybox import shapes
from blockbuddies.toybox.storm import cloud_shapes

Chapter = Literal["", "theft", "island", "ending"]

ARRIVING_TICKS, GLOATING_TICKS, CHEERING_TICKS = ticks(2), ticks(7), ticks(9)
THEFT_TICKS = ticks(5.5)  # until the last brick has gone
FLIGHT_TICKS, APART_TICKS = ticks(0.8), 9  # of a brick's shortest flight, and between two
SPEED, FLIGHT_SPEED, HEAD_START, APPROACH = 9, CELL // 3, 5 * CELL, 16 * CELL
HOVER, ORBIT, ARC = 4 * CELL, 2 * CELL, CELL
# From the ground up, with a letter for each brick's paint. It has a brick for each level.
HOUSE = ("sy ms", "ms ys", "rrrrrr", "rrrr", "rr")
PAINTS = {"s": "sky", "y": "sun", "m": "mint", "r": "red"}
BRICK_WIDTH, BRICK_HEIGHT = CELL * 74 // 100, CELL * 6 // 10
FRONT_DOOR = kit.Shape(
    (Box((0, 0.72, 0), (0.72, 1.2, 0.3), rgb(0xA8683A), 0.1), ball((0.2, 0.7, 0.2), 0.16, rgb(0xFFD42E)))
)


@dataclass(frozen=True, slots=True)
class Story:
    chapter: Chapter


@dataclass(frozen=True, slots=True)
class Thief:
    """The x at which it starts, at which it gloats, and at which it stops."""

    start: int
    pause: int
    lair: int


@dataclass(frozen=True, slots=True)
class Loot:
    """A brick of the house that whirls round the thief, at least for a while."""

    number: int
    home: tuple[int, int, int]
    takes_off: int = 0  # the tick
    flight_ticks: int = 1
    homeward: bool = False


class Snatched(kit.Crashed):
    pass


class Restored(kit.Sparkled):
    pass


class Thundered(kit.Event):
    pass


class Cheered(kit.Event):
    pass


SOUNDS: dict[type[kit.Event], kit.Cue] = {
    Snatched: kit.Cue("whoosh"),
    Restored: kit.Cue("clack"),
    Thundered: kit.Cue("boom"),
    Cheered: kit.Cue("fanfare"),
}


def chapter_of(rules: Rules) -> Chapter:
    """The first and the last are told at home, where a map starts when nobody comes from a level."""
    if rules.coming_from != MAP:
        beaten = has_boss(rules.coming_from) and FINISHED in rules.earned.get(rules.coming_from, ())
        return "island" if beaten else ""
    if FINISHED in rules.earned.get(len(NAMES), ()):
        return "ending"
    return "" if rules.earned else "theft"


def mood_in(story: Story, tick: int) -> str:
    """What a buddy does who stands still."""
    if story.chapter == "theft":
        return "dancing" if tick < ARRIVING_TICKS else "sulking" if tick < GLOATING_TICKS else ""
    return "dancing" if story.chapter and tick < CHEERING_TICKS else ""


def story_on(plate: kit.Plate, rules: Rules, start_x: int) -> Iterator[kit.Bundle]:
    if not ((doors := doors_of(plate)) and plate.marked("bricks")):
        return
    house, chapter = plate.marked("bricks")[0].place, chapter_of(rules)
    finished = {level for level, stars in rules.earned.items() if FINISHED in stars}
    lair, calm = doors[-1].place[0], len(NAMES) in finished
    pause = house[0] + HEAD_START if rules.coming_from == MAP else min(start_x + HEAD_START // 2, lair)
    start = pause + APPROACH if chapter in ("theft", "ending") else pause
    thief = Thief(start, pause, pause if calm else lair)
    shape, paint = (cloud_shapes.HAPPY, "white") if calm else (cloud_shapes.CROSS, "stone")
    cloud = thief.start, house[1] - CELL, HOVER
    yield [Story(chapter)]
    yield [thief, Position(*cloud), kit.Appearance(shape, paint, size=70, shadow=False)]
    yield [Position(*house), kit.Appearance(FRONT_DOOR)]
    last = len(NAMES) if chapter == "ending" else rules.coming_from
    returning = range(last + 1 - (LEVELS_AN_ISLAND if chapter else 1), last + 1)
    for level, (home, paint) in enumerate(_bricks_of(*house), start=1):
        look = kit.Appearance(shapes.BRICK, paint, shadow=False)
        if chapter == "theft":
            begins = ARRIVING_TICKS + APART_TICKS * (len(NAMES) - level)
            yield [Loot(level, home, begins, FLIGHT_TICKS), Position(*home), look]
        elif level not in finished and not calm:
            yield [Loot(level, home), Position(*cloud), look]
        elif level in returning:
            begins = ARRIVING_TICKS + 3 * APART_TICKS * returning.index(level)
            length = FLIGHT_TICKS + abs(pause - home[0]) // FLIGHT_SPEED
            yield [Loot(level, home, begins, length, homeward=True), Position(*cloud), look]
        else:
            yield [Position(*home), look]


def _bricks_of(x: int, z: int, y: int) -> Iterator[tuple[tuple[int, int, int], str]]:
    for layer, row in enumerate(HOUSE):
        for place, letter in enumerate(row):
            if letter in PAINTS:
                across = (2 * place + 1 - len(row)) * BRICK_WIDTH // 2
                yield (x + across, z, y + layer * BRICK_HEIGHT), PAINTS[letter]


class MoveThief(System):
    def process(self, tick: Tick) -> None:
        for thief, cloud in query(Thief, Position):
            cloud.was, early = (cloud.x, cloud.z, cloud.y), max(0, ARRIVING_TICKS - tick.number)
            cloud.x = min(thief.lair, thief.pause + SPEED * max(0, tick.number - GLOATING_TICKS))
            cloud.x += (thief.start - thief.pause) * early**2 // ARRIVING_TICKS**2


class WhirlBricks(System):
    def process(self, tick: Tick) -> None:
        for _, cloud in query(Thief, Position):
            for loot, at in query(Loot, Position):
                dx, dz = kit.way_of(137 * loot.number + 2 * tick.number, ORBIT)
                whirling = cloud.x + dx, cloud.z + dz, cloud.y - CELL // 2 - loot.number % 2 * CELL // 2
                start, end = (whirling, loot.home) if loot.homeward else (loot.home, whirling)
                length = loot.flight_ticks
                flown = max(0, min(length, tick.number + 1 - loot.takes_off))
                at.was = at.x, at.z, at.y
                at.x, at.z, at.y = (a + (b - a) * flown // length for a, b in zip(start, end, strict=True))
                at.y += 4 * ARC * flown * (length - flown) // length**2
                if loot.takes_off and tick.number == loot.takes_off + length * loot.homeward:
                    tick.emit((Restored if loot.homeward else Snatched)(0, at.x, at.z, y=at.y))


class SoundTheChapter(System):
    def process(self, tick: Tick) -> None:
        for story in kit.every(Story):
            if story.chapter and tick.number == ARRIVING_TICKS // 2:
                tick.emit(Thundered() if story.chapter == "theft" else Cheered())


def systems() -> list[System]:
    return [MoveThief(), WhirlBricks(), SoundTheChapter()]

"""A level: an arena that is a row of rooms, with a challenge and a solution."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Annotated, ClassVar, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from blockbuddies import kit
from blockbuddies.assets import asset
from blockbuddies.core.game import MAP
from blockbuddies.kit import N_, NC_
from blockbuddies.toybox.arena import ToyArena

ROOM = 16  # cells across, which the camera shows at once
MOST_ROOMS = 7
SEATS = 4
LEVELS_AN_ISLAND = 5  # an island's last level has its boss
OWN = -1  # in the place of a level's number, for a course that a player made
MARKS = ("coin", "gold", "door", "bush", "chest", "blueprint")  # besides those of the toys

# A level's number is stored with its stars, so this order never changes.
NAMES = (
    NC_("level", "First Steps"),
    NC_("level", "Mind the Gap"),
    NC_("level", "Crab Cove"),
    NC_("level", "Heavy Going"),
    NC_("level", "King Crab"),
    NC_("level", "Slip and Slide"),
    NC_("level", "Penguin Lunch"),
    NC_("level", "Snowball Stairs"),
    NC_("level", "Huff and Puff"),
    NC_("level", "Big Snowman"),
    NC_("level", "Special Delivery"),
    NC_("level", "Wind-Up Walk"),
    NC_("level", "Live Wire"),
    NC_("level", "Up and Down"),
    NC_("level", "Tin Giant"),
    NC_("level", "Full Steam"),
    NC_("level", "Lava Lanes"),
    NC_("level", "Meltaway"),
    NC_("level", "Bath Time"),
    NC_("level", "The Storm"),
)

StarName = Literal["finished", "gold", "challenge"]
STARS: tuple[StarName, ...] = get_args(StarName)
FINISHED, GOLD, CHALLENGE = STARS
Number = Annotated[int, Meta(ge=MAP, le=len(NAMES))]


class Challenge(Struct, frozen=True, forbid_unknown_fields=True):
    """What earns the third star: all the coins, or no more than so many seconds, swims or bricks set."""

    kind: Literal["coins", "seconds", "swims", "bricks"] = "coins"
    most: Annotated[int, Meta(ge=0, le=3600)] = 0


class Level(ToyArena, frozen=True, forbid_unknown_fields=True):
    known_marks: ClassVar[tuple[str, ...]] = (*ToyArena.known_marks, *MARKS)
    most_columns: ClassVar[int] = MOST_ROOMS * ROOM

    tune: Literal[
        "blocks",
        "island",
        "reef",
        "tiptoe",
        "tinker",
        "workday",
        "factory",
        "space",
        "volcano",
        "summit",
        "musicbox",
        "masquerade",
        "doodle",
        "bubbles",
        "stomp",
        "siege",
    ] = "island"
    challenge: Challenge = Challenge()
    solution: Annotated[str, Meta(max_length=10_000)] = ""

    def room_of(self, cell: kit.Cell) -> int:
        """From 0."""
        return max(0, min(cell[0] - self.corner[0], len(self.map.split(maxsplit=1)[0]) - 1)) // ROOM


class Rules(kit.IslandRules, frozen=True, kw_only=True):
    """A replay holds its whole level, so one can be redrawn without changing how a replay ends."""

    round_ticks: Annotated[int, Meta(ge=1, le=kit.ticks(3600))] = kit.ticks(3600)
    count_in_ticks: kit.Delay = 0
    tuning: kit.Tuning = kit.Tuning(burden_percent=0, away_ticks=kit.ticks(0.6))

    level: Annotated[int, Meta(ge=OWN, le=len(NAMES))] = 1
    course: Level
    present: Annotated[tuple[int, ...], Meta(max_length=SEATS)] = ()  # the seats that start on land
    earned: dict[int, tuple[str, ...]] = msgspec.field(default_factory=dict)  # for the map to show
    coming_from: Number = MAP  # the level at whose door they start, on the map
    start: kit.Cell | None = None  # if not at the first checkpoint

    def __post_init__(self) -> None:
        if self.level == OWN:
            if not self.start:
                raise ValueError("a course needs a start")
            return
        terrain = self.course.terrain()
        rooms = sorted(self.course.room_of(each.cell) for each in terrain.marked("checkpoint"))
        if rooms != list(range(self.course.room_of((kit.SKY, 0)) + 1)):
            raise ValueError(f"each {ROOM} columns of a level's map need one checkpoint")


def has_boss(number: int) -> bool:
    return number > MAP and number % LEVELS_AN_ISLAND == 0


def title_of(number: int) -> str:
    return NAMES[number - 1] if number else N_("Walk to a flag to play")


@cache
def shipped(number: int) -> Level:
    name = f"{number:02}.toml" if number else "map.toml"
    return msgspec.convert(tomllib.loads(asset("levels", name).read_text("utf-8")), Level)


def usual_rules(chosen: Mapping[str, object]) -> Mapping[str, object]:
    number = chosen.get("level", 1)
    return {"course": shipped(number if isinstance(number, int) and MAP <= number <= len(NAMES) else MAP)}

"""Courses as something to share, and those that come with the game."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from blockbuddies.assets import asset
from blockbuddies.core.creations import CreationKind
from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_, NC_
from blockbuddies.core.steps import Steps
from blockbuddies.games import race
from blockbuddies.games.adventure.level import Rules as AdventureRules
from blockbuddies.games.blocks.course import rows
from blockbuddies.games.blocks.course.courses import SHELF, Course, Run
from blockbuddies.games.blocks.course.levels import Layout, course_from, reaches_the_flag
from blockbuddies.games.blocks.course.plot import CHECKPOINT, GOAL, START
from blockbuddies.games.blocks.packing import Grid, grid_of
from blockbuddies.games.blocks.race_courses import RACE, finding_race_rules
from blockbuddies.island.toys import TOYS

SHIPPED_NAMES = (NC_("level", "Boing Bay"), NC_("level", "Crab Castle"), NC_("level", "Night Express"))
IN_A_RACE = (START, GOAL, CHECKPOINT, *TOYS, "coin", "gold")  # where the treasure is left out
NOT_FINISHED = N_("Nobody has reached its flag yet.")


class PackedCourse(Struct, array_like=True, forbid_unknown_fields=True):
    name: str
    maker: str
    setting: str
    grid: Grid
    run: Run | None


class Courses(CreationKind[Course]):
    id, title, packed = "course", NC_("something built", "Course"), PackedCourse

    def resembles(self, text: str) -> bool:
        return bool(re.search(r'"(pieces|toys|setting)"\s*:', text)) and text.lstrip().startswith("{")

    def load(self, path: Path) -> Course:
        return SHELF.load(path)

    def listed(self) -> list[Path]:
        return SHELF.listed()

    def keep(self, thing: Course) -> Path:
        return SHELF.add(thing)

    def pack(self, thing: Course) -> PackedCourse:
        grid = grid_of(rows.blocks_from(thing.pieces, thing.toys))
        return PackedCourse(thing.name, thing.maker, thing.setting, grid, thing.best)

    def unpack(self, packed: PackedCourse) -> Course:
        pieces, toys = rows.rows_from({block.cell: block for block in packed.grid.blocks()})
        fields = asdict(packed) | {
            "grid": None,
            "pieces": list(map(tuple, pieces)),
            "toys": list(map(tuple, toys)),
        }
        return msgspec.convert(fields, Course)

    def faults(self, thing: Course) -> list[str]:
        try:
            if lacks := Layout(thing).lacks():
                return lacks
        except UserError as error:
            return [str(error)]
        if not thing.best:
            return [NOT_FINISHED]
        return [] if reaches_the_flag(thing, thing.best) else ["Its stored run does not reach its flag."]

    def finding_rules(self, thing: Course, game: str, rules: type[Struct]) -> Steps[Mapping[str, object]]:
        if rules is not AdventureRules and game != RACE:
            return (yield from super().finding_rules(thing, game, rules))
        try:
            layout = Layout(thing)
        except UserError as error:
            raise ValueError(str(error)) from error
        if game != RACE:
            chosen = layout.rules(present=())
            return asdict(chosen) | {
                "course": replace(chosen.course, solution=layout.straight_for_the_flag())
            }
        if unknown := {toy.mark for toy in thing.toys} - set(IN_A_RACE):
            raise ValueError(f"a race has no {min(unknown)}")
        yield
        level = layout.level()
        yield
        return (yield from finding_race_rules(level.terrain(), thing.name, thing.maker, thing.setting))

    def suits_a_party(self, thing: Course) -> bool:
        return bool(thing.best)

    def is_same(self, one: Course, other: Course) -> bool:
        """A race tells neither where on its plot a course lay, nor where its coins were."""
        return len(one.pieces) == len(other.pieces) and _shape_of(one) == _shape_of(other)

    def played_on(self, rules: Struct) -> Course | None:
        if not (isinstance(rules, race.Rules) and rules.arena) or rules.arena.maker is None:
            return None
        try:
            course = course_from(rules.arena, rules.arena.name)
            return msgspec.convert(msgspec.to_builtins(course) | {"maker": rules.arena.maker}, Course)
        except ValueError:  # somebody typed it, and it does not fit the plot
            return None


def _shape_of(course: Course) -> list[tuple[object, ...]]:
    left, back = (
        min((row.x for row in course.pieces), default=0),
        min((row.z for row in course.pieces), default=0),
    )
    return [(row.x - left, row.y, row.z - back, row.color) for row in course.pieces]


@cache
def shipped() -> dict[str, Course]:
    """By their names, which can be translated."""
    courses = [SHELF.load(path) for path in sorted(asset("courses").glob("*.json"))]
    return dict(zip(SHIPPED_NAMES, courses, strict=True))

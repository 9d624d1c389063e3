"""Courses as something to share, and those that come with the game."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from blockbuddies.assets import asset
from blockbuddies.core.creations import Creation, CreationKind
from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_, NC_
from blockbuddies.core.steps import Steps
from blockbuddies.games.adventure.level import Rules as AdventureRules
from blockbuddies.games.blocks.arena_codes import original_in
from blockbuddies.games.blocks.course import rows
from blockbuddies.games.blocks.course.courses import SHELF, Course, Run
from blockbuddies.games.blocks.course.levels import Layout, reaches_the_flag
from blockbuddies.games.blocks.course.plot import CHECKPOINT, GOAL, START
from blockbuddies.games.blocks.packing import Grid, grid_of
from blockbuddies.games.blocks.race_courses import RACE, finding_race_rules
from blockbuddies.island.arena import LONGEST_CODE
from blockbuddies.island.toys import TOYS
from blockbuddies.storage.codes import code_of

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
        code = self._short_code(thing)
        yield
        return (yield from finding_race_rules(level.terrain(), thing.name, thing.maker, thing.setting, code))

    def suits_a_party(self, thing: Course) -> bool:
        return bool(thing.best)

    def is_repeat(self, thing: Course, own: Course) -> bool:
        """One that comes back with a quicker ghost is news."""
        quicker = thing.best and (not own.best or thing.best.ticks < own.best.ticks)
        return not quicker and replace(thing, run=own.run) == own

    def played_on(self, rules: Struct) -> Course | None:
        return original_in(rules, self)

    def _short_code(self, course: Course) -> str:
        """One that an arena can hold. Only a run of many thousands of presses has to stay behind."""
        codes = (code_of(Creation(self, each)) for each in (course, replace(course, run=None)))
        return next((code for code in codes if len(code) <= LONGEST_CODE), "")


@cache
def shipped() -> dict[str, Course]:
    """By their names, which can be translated."""
    courses = [SHELF.load(path) for path in sorted(asset("courses").glob("*.json"))]
    return dict(zip(SHIPPED_NAMES, courses, strict=True))

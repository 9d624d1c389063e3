"""The declaration of the adventure."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from blockbuddies import kit
from blockbuddies.components.island import Venue
from blockbuddies.core.controls import PARTY_KEYS, Controls, Held, Stick
from blockbuddies.core.game import DEFAULT_MODE, HUMAN, Ends, Report, RuleOptions
from blockbuddies.core.world import Static
from blockbuddies.games.adventure import blueprints, company, doors, parts, stars, story, tidy, treasure
from blockbuddies.games.adventure.campaign import CAMPAIGN, WAITS_FOR_NOBODY
from blockbuddies.games.adventure.level import NAMES, OWN, SEATS, Rules, usual_rules
from blockbuddies.games.adventure.solver import Solver
from blockbuddies.kit import N_, NC_, Cue
from blockbuddies.storage.level_stars import STARS_BY_PLAYER
from blockbuddies.toybox import toys
from blockbuddies.toybox.parts import Builder

if TYPE_CHECKING:
    from blockbuddies.app.presentation import Presentation
    from blockbuddies.bench.measure import Scene

SOUNDS: dict[type[kit.Event], Cue] = {
    **toys.sounds(),
    parts.Joined: Cue("bubble"),
    parts.CoinFound: Cue("point"),
    parts.GoldFound: Cue("gold_taken"),
    **story.SOUNDS,
    **treasure.SOUNDS,
}


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    level, plate = rules.course, rules.course.terrain()
    start = plate.top_of(rules.start) if rules.start else company.checkpoint(level, plate, 0)
    for door in doors.doors_of(plate)[max(0, rules.coming_from - 1) : rules.coming_from]:
        start = plate.top_of((door.cell[0] + 1, door.cell[1] + 1))
    room = level.room_of(kit.cell_at(*start[:2]))
    tally = parts.Tally(rules.level, level.challenge, len(plate.marked("coin")))
    yield [plate, company.view_of(level, plate, room), tally, kit.Stars(), Venue(level.name, level.setting)]
    yield [parts.Script(level), Static()]
    yield from (
        *stars.prizes_on(plate),
        *(stars.checkpoint_flags(plate) if rules.level == OWN else ()),
        *toys.things_on(plate, room),
        *blueprints.things_on(plate),
        *doors.doors_on(plate, rules),
        *story.story_on(plate, rules, start[0]),
    )
    for seat in range(1, seats + 1):
        body = company.body_for(seat, *start) if seat in rules.present else []
        yield [kit.Seat(seat), kit.Score(seat), kit.Buttons(), Builder(), *body]


def systems(rules: Rules) -> list[kit.System]:
    opening = story.THEFT_TICKS if story.chapter_of(rules) == "theft" else 0
    on_the_map = [doors.OpenDoors(opening), *story.systems()] if rules.course.has_any("door") else []
    return [
        company.DropOut(),
        company.DropIn(rules.course),
        company.CarryFriends(),
        *toys.systems(rules.course),
        company.FollowRooms(rules.course),
        tidy.TidyRoom(rules.course),
        kit.Respawn(),
        kit.CarryBubbles(),
        *treasure.systems(rules.course),
        blueprints.ShowBlueprints(),
        stars.Collect(),
        stars.ReachFlag(),
        *on_the_map,
    ]


def report(match: kit.Match) -> dict[str, object]:
    level = match.the(parts.Tally).level
    return {"level": None if level == OWN else level, "stars": match.the(kit.Stars).count}


def summary(report: Report) -> str:
    name = "course" if report["level"] is None else f"level {report['level']}"
    return f"{name}: {report['stars']} of 3 stars"


def _presentation(mode: str) -> Presentation:
    from blockbuddies.games.adventure.ui.presentation import PRESENTATION

    return PRESENTATION


def _bench_scenes() -> Mapping[str, Scene]:
    from blockbuddies.games.adventure.ui.bench import SCENES

    return SCENES


_ON_THE_ISLAND = kit.island_game(
    "adventure",
    N_("Adventure"),
    goal=N_("Build steps and bridges to reach the flag. Friends can join at any time."),
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [*toys.using(), company.LiftFriends()],
    systems=systems,
    bot=Solver,
    seats=range(1, SEATS + 1),
    sounds=SOUNDS,
    cooperative=True,
)
ADVENTURE = kit.Game(
    _ON_THE_ISLAND.id,
    _ON_THE_ISLAND.title,
    pitch=_ON_THE_ISLAND.pitch,
    controls=Controls(
        Stick(),
        Held("jump"),
        Held("use", NC_("set a brick down", "Build"), icon="place"),
        key_table=PARTY_KEYS,
        more=frozenset({company.LEAVE}),
        holds=tidy.holds,
    ),
    presentation=_presentation,
    default_seats=(HUMAN,),
    progress={"adventure": STARS_BY_PLAYER},
    campaign=CAMPAIGN,
    bench_scenes=_bench_scenes,
    modes=[
        replace(
            _ON_THE_ISLAND.mode(DEFAULT_MODE),
            report=report,
            summary=summary,
            options=RuleOptions(usual_rules, levels=len(NAMES)),
            ends=Ends.WHEN_SOLVED,
            knockout=WAITS_FOR_NOBODY,
            cup=None,
            stand_ins=False,
        )
    ],
)

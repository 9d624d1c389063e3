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
from blockbuddies.games.adventure import (
    boss,
    bricks,
    company,
    crabs,
    doors,
    machines,
    parts,
    shapes,
    stars,
    story,
)
from blockbuddies.games.adventure.campaign import CAMPAIGN, WAITS_FOR_NOBODY
from blockbuddies.games.adventure.islands import LATER_ISLANDS
from blockbuddies.games.adventure.level import NAMES, SEATS, Rules, usual_rules
from blockbuddies.games.adventure.solver import Solver
from blockbuddies.kit import N_, NC_, Cue, Position
from blockbuddies.storage.level_stars import STARS_BY_PLAYER

if TYPE_CHECKING:
    from blockbuddies.app.presentation import Presentation
    from blockbuddies.bench.measure import Scene

BRICK_PAINT = "orange"
SOUNDS: dict[type[kit.Event], Cue] = {
    parts.Gathered: Cue("choose"),
    parts.SetDown: Cue("clack"),
    parts.Refused: Cue("refuse"),
    parts.Joined: Cue("bubble"),
    parts.CoinFound: Cue("point"),
    parts.GoldFound: Cue("gold_taken"),
    parts.Clicked: Cue("tick"),
    parts.GateMoved: Cue("creak"),
    parts.Stolen: Cue("sneak"),
    parts.Bopped: Cue("spring"),
    parts.Slammed: Cue("stomp_hit"),
    parts.Hurt: Cue("gong"),
    **{event: cue for island in LATER_ISLANDS for event, cue in island.SOUNDS.items()},
}


def things_on(plate: kit.Plate) -> Iterator[kit.Bundle]:
    for marker in plate.markers:
        at = Position(*marker.place)
        match marker.kind:
            case "brick":
                yield [parts.Spot(BRICK_PAINT), at]
            case "hint":
                voxel = bricks.place_ahead(plate, at, crabs.TURNS[marker.turn])
                yield [parts.Hint(voxel), Position(*bricks.place_of(voxel))]
            case "coin":
                yield [parts.Coin(), at, kit.Appearance(shapes.COIN, floats=True)]
            case "gold":
                yield [parts.Coin(), parts.Gold(), at, kit.Appearance(shapes.GOLD, floats=True)]
            case "goal":
                yield [at, kit.Appearance(shapes.FLAG, "berry", size=140)]
            case "crab":
                yield crabs.crab_at(marker)
            case "boss":
                yield from boss.boss_at(marker)


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    level, plate = rules.course, rules.course.terrain()
    start = company.checkpoint(level, plate, 0)
    for door in doors.doors_of(plate)[max(0, rules.coming_from - 1) : rules.coming_from]:
        start = plate.top_of((door.cell[0] + 1, door.cell[1] + 1))
    room = parts.Room(level.room_of(kit.cell_at(*start[:2])))
    tally = parts.Tally(rules.level, level.challenge, len(plate.marked("coin")))
    yield [
        plate,
        room,
        company.view_of(level, plate, room.number),
        tally,
        kit.Stars(),
        Venue(level.name, level.setting),
    ]
    yield [parts.Script(level), Static()]
    yield from (
        *things_on(plate),
        *(thing for island in LATER_ISLANDS for thing in island.things_on(plate)),
        *machines.machines_on(plate),
        *kit.set_toys(plate),
        *doors.doors_on(plate, rules),
        *story.story_on(plate, rules, start[0]),
    )
    for seat in range(1, seats + 1):
        body = company.body_for(seat, *start) if seat in rules.present else []
        yield [kit.Seat(seat), kit.Score(seat), kit.Buttons(), parts.Builder(), *body]


def systems(rules: Rules) -> list[kit.System]:
    return [
        company.DropOut(),
        company.DropIn(rules.course),
        company.CarryFriends(),
        bricks.Gather(),
        *kit.toy_systems(),
        crabs.Pace(),
        crabs.MeetCrabs(),
        boss.Fight(),
        *(system for island in LATER_ISLANDS for system in island.systems(rules.course)),
        machines.PressSwitches(),
        machines.MoveGates(rules.course),
        company.FollowRooms(rules.course),
        kit.Respawn(),
        kit.Float(),
        stars.Collect(),
        stars.ReachFlag(),
        doors.OpenDoors(),
        story.MakeOff(),
        bricks.ShowBricks(),
        crabs.ShowCrabs(),
        boss.ShowBoss(),
    ]


def report(match: kit.Match) -> dict[str, object]:
    return {"level": match.the(parts.Tally).level, "stars": match.the(kit.Stars).count}


def summary(report: Report) -> str:
    return f"level {report['level']}: {report['stars']} of 3 stars"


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
    using=lambda rules: [bricks.Aim(), bricks.Build(), company.LiftFriends()],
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

"""The game's declaration, and its first entities."""

from collections.abc import Iterator

from blockbuddies import kit
from blockbuddies.games.traps.bot import Trapper
from blockbuddies.games.traps.parts import Course, Placed, Refused, Rules, Trapped
from blockbuddies.games.traps.shapes import FLAG
from blockbuddies.games.traps.systems import (
    Announce,
    HoldPieces,
    HoldStill,
    LineUp,
    PlacePieces,
    ScoreRun,
    around,
    building_sites,
)
from blockbuddies.kit import N_, NC_, Position


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    assert rules.arena
    plate = rules.arena.terrain()
    goals, toys = plate.marked("goal"), kit.place_toys(plate)
    barred = {at.cell for toy in toys for at in toy if isinstance(at, Position)}
    phases = {
        "build": rules.build_ticks,
        "ready": kit.ticks(1.5),
        "run": rules.run_ticks,
        "result": kit.ticks(1.5),
    }
    course = Course(around(marker.cell for marker in plate.markers), barred)
    yield [plate, course, kit.Rounds(rules.rounds, phases)]
    yield from toys
    yield [kit.Appearance(FLAG), Position(*goals[0].place)]
    for marker in plate.marked("checkpoint"):
        yield [kit.Appearance(FLAG, size=40), Position(*marker.place)]
    for seat, place in enumerate(building_sites(plate, course, dice)[:seats], start=1):
        yield kit.buddy(seat, *place)


TRAPS = kit.island_game(
    "traps",
    N_("Trap Track"),
    goal=N_("Place a trap, then race! Score for each victim, for being first, and for finishing in time."),
    use=N_("Place/Dash"),
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [PlacePieces()],
    systems=lambda rules: [
        kit.RunRounds(),
        LineUp(),
        HoldPieces(),
        kit.PassCheckpoints(),
        kit.Respawn(),
        kit.During("run", *kit.toy_systems(), kit.ReachGoal()),
        ScoreRun(rules),
        HoldStill(),
        Announce(),
    ],
    bot=Trapper,
    arenas=[NC_("arena", "Boardwalk"), NC_("arena", "Two Ways"), NC_("arena", "Hairpin")],
    twists=["ice", "moon", "turbo", "wind"],
    genre="race",
    final=True,
    tune="tinker",
    sounds={Placed: kit.Cue("clack"), Refused: kit.Cue("refuse"), Trapped: kit.Cue("point")},
    feats=[
        kit.Feat(
            "trapped",
            N_("Trapper"),
            kit.plural("{count} victim", "{count} victims"),
            lambda event: event.seat if isinstance(event, Trapped) else None,
        )
    ],
)

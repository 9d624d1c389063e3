"""All the toys and creatures, as a game takes them: their entities, their systems and their sounds."""

from collections.abc import Iterator

from blockbuddies import kit
from blockbuddies.island.toys import TOYS
from blockbuddies.kit import Cue
from blockbuddies.toybox import boss, boss_looks, bricks, cables, crabs, machines, parts, spans
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.clockwork import toys as clockwork
from blockbuddies.toybox.clockwork.marks import MARKS as CLOCKWORK_MARKS
from blockbuddies.toybox.frost import toys as frost
from blockbuddies.toybox.frost.marks import MARKS as FROST_MARKS
from blockbuddies.toybox.storm import toys as storm
from blockbuddies.toybox.storm.marks import MARKS as STORM_MARKS

# Each set of toys, with the marks that call for its systems.
SETS = ((frost, FROST_MARKS), (clockwork, (*CLOCKWORK_MARKS, "belt")), (storm, STORM_MARKS))
_SHARED_SOUNDS: dict[type[kit.Event], Cue] = {
    parts.Gathered: Cue("choose"),
    parts.SetDown: Cue("clack"),
    parts.Refused: Cue("refuse"),
    parts.Clicked: Cue("tick"),
    parts.GateMoved: Cue("creak"),
    parts.Stolen: Cue("sneak"),
    parts.Bopped: Cue("spring"),
    parts.Slammed: Cue("stomp_hit"),
    parts.Swept: Cue("whoosh"),
    parts.Hurt: Cue("gong"),
}


def sounds() -> dict[type[kit.Event], Cue]:
    return _SHARED_SOUNDS | {event: cue for toys, _ in SETS for event, cue in toys.SOUNDS.items()}


def things_on(plate: kit.Plate, room: int = 0) -> Iterator[kit.Bundle]:
    """The toy of each marker. Some change the terrain on which they stand."""
    yield [parts.Room(room)]
    yield from bricks.bricks_on(plate)
    yield from crabs.crabs_on(plate)
    for marker in plate.marked("boss"):
        yield from boss.boss_at(marker)
    for toys, _ in SETS:
        yield from toys.things_on(plate)
    yield from machines.machines_on(plate)
    yield from kit.place_toys(plate)


def using() -> list[kit.System]:
    """The systems that build with the second button."""
    return [bricks.Aim(), bricks.Build()]


def systems(arena: ToyArena) -> list[kit.System]:
    """Only those for which the arena has a mark, since even an idle system takes time in each tick."""
    schedule: list[kit.System] = [bricks.Gather()]
    if arena.has_any(*TOYS, "points"):
        schedule += kit.toy_systems()
    if arena.has_any("crab", "boss"):
        schedule += [crabs.ClaimBricks(), crabs.Pace(), crabs.MeetCrabs()]
        schedule += [boss.Fight(), crabs.ShowCrabs(), boss_looks.ShowBoss()]
    for toys, marks in SETS:
        if arena.has_any(*marks):
            schedule += toys.systems(arena)
    if arena.has_any("switch", "dock", "bulb"):
        schedule += [cables.LayCables(arena), cables.ShowCurrent(), spans.ShowSpans()]
    return [*schedule, machines.PressSwitches(), machines.MoveGates(arena), bricks.ShowBricks()]

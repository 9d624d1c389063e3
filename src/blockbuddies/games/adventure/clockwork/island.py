"""All that the island adds to the game."""

from collections.abc import Iterator

from blockbuddies import kit
from blockbuddies.games.adventure.arena import ToyArena
from blockbuddies.games.adventure.clockwork import (
    beams,
    giant,
    hatches,
    landings,
    ornaments,
    parcels,
    robots,
    scales,
    steps,
    wires,
)

SOUNDS = parcels.SOUNDS | hatches.SOUNDS | robots.SOUNDS | wires.SOUNDS | scales.SOUNDS | giant.SOUNDS
STEPS = steps.STEPS


def things_on(plate: kit.Plate) -> Iterator[kit.Bundle]:
    yield from parcels.points_on(plate)
    yield from hatches.hatches_on(plate)
    yield from robots.robots_on(plate)
    yield from wires.wires_on(plate)
    yield from scales.scales_on(plate)
    yield from giant.giant_on(plate)
    yield from ornaments.ornaments_on(plate)


def systems(level: ToyArena) -> list[kit.System]:
    return [
        parcels.ThrowPoints(level),
        parcels.LoadBelts(),
        parcels.CarryParcels(),
        hatches.Bounce(),
        robots.March(level),
        wires.Conduct(),
        scales.Weigh(level),
        giant.Stride(),
        giant.Shock(),
        giant.Rampage(level),
        robots.ShowRobots(level),
        giant.ShowGiant(),
        landings.ShowLandings(),
        wires.Crackle(),
        beams.ShowBeams(level),
        ornaments.TurnCogs(),
    ]

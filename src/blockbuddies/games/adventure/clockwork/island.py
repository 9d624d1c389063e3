"""All that the island adds to the game."""

from collections.abc import Iterator

from blockbuddies import kit
from blockbuddies.games.adventure.clockwork import giant, ornaments, parcels, robots, scales, steps, wires
from blockbuddies.games.adventure.level import Level

SOUNDS = parcels.SOUNDS | robots.SOUNDS | wires.SOUNDS | scales.SOUNDS | giant.SOUNDS
STEPS = steps.STEPS


def things_on(plate: kit.Plate) -> Iterator[kit.Bundle]:
    yield from parcels.belts_on(plate)
    yield from robots.robots_on(plate)
    yield from wires.wires_on(plate)
    yield from scales.scales_on(plate)
    yield from giant.giant_on(plate)
    yield from ornaments.ornaments_on(plate)


def systems(level: Level) -> list[kit.System]:
    return [
        parcels.ThrowPoints(level),
        parcels.LoadBelts(),
        parcels.CarryParcels(),
        robots.March(level),
        wires.Conduct(),
        scales.Weigh(),
        giant.Stride(),
        giant.Shock(),
        giant.Rampage(),
        robots.ShowRobots(level),
        giant.ShowGiant(),
        ornaments.TurnCogs(),
    ]

"""This set of toys, as a game takes it."""

from collections.abc import Iterator

from blockbuddies import kit
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.clockwork import (
    beams,
    hatches,
    landings,
    ornaments,
    parcels,
    robots,
    scales,
    steps,
    tin_giant,
    wires,
)

SOUNDS = parcels.SOUNDS | hatches.SOUNDS | robots.SOUNDS | wires.SOUNDS | scales.SOUNDS | tin_giant.SOUNDS
STEPS = steps.STEPS


def things_on(plate: kit.Plate) -> Iterator[kit.Bundle]:
    yield from parcels.points_on(plate)
    yield from hatches.hatches_on(plate)
    yield from robots.robots_on(plate)
    yield from wires.wires_on(plate)
    yield from scales.scales_on(plate)
    yield from tin_giant.giant_on(plate)
    yield from ornaments.ornaments_on(plate)


def systems(arena: ToyArena) -> list[kit.System]:
    return [
        parcels.ThrowPoints(arena),
        parcels.LoadBelts(),
        parcels.CarryParcels(),
        hatches.Bounce(),
        robots.March(arena),
        wires.Conduct(),
        scales.Weigh(arena),
        tin_giant.Stride(),
        tin_giant.Shock(),
        tin_giant.Rampage(arena),
        robots.ShowRobots(arena),
        tin_giant.ShowGiant(),
        landings.ShowLandings(),
        wires.Crackle(),
        beams.ShowBeams(arena),
        ornaments.TurnCogs(),
    ]

"""All that the island adds to the adventure."""

from collections.abc import Callable, Iterator

from blockbuddies import kit
from blockbuddies.games.adventure.frost import boulders, ice, penguins, snowballs, snowman, steps, walls, wind
from blockbuddies.games.adventure.level import Level

SOUNDS = ice.SOUNDS | penguins.SOUNDS | snowballs.SOUNDS | snowman.SOUNDS | walls.SOUNDS | wind.SOUNDS
STEPS: dict[str, Callable[..., Iterator[set[str]]]] = {
    "claim": steps.claim,
    "slide": ice.slide,
    "thaw": walls.wait_for_thaw,
    "drift": snowballs.wait_for_drift,
    "calm": wind.wait_for_calm,
    "bowl": steps.bowl,
}


def things_on(plate: kit.Plate) -> Iterator[kit.Bundle]:
    for toy in (ice, walls, penguins, snowballs, wind, snowman):
        yield from toy.things_on(plate)


def systems(level: Level) -> list[kit.System]:
    return [
        ice.StepOnIce(),
        ice.Slide(),
        ice.ReturnBrakes(level),
        penguins.SlidePenguins(level),
        penguins.ShowTrails(level),
        snowballs.DropSnowballs(level),
        snowballs.RollSnowballs(),
        snowballs.MeltDrifts(),
        wind.Blow(level),
        wind.Burn(level),
        wind.ShowWind(),
        snowman.Stamp(level),
        boulders.RollBoulders(),
        snowman.BowlOver(level),
        snowman.ShowSnowman(),
        walls.ShatterWalls(level),
    ]

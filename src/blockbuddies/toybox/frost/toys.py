"""This set of toys, as a game takes it."""

from collections.abc import Callable, Iterator

from blockbuddies import kit
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.frost import boulders, ice, penguins, snowballs, snowman, steps, walls, wind

SOUNDS = ice.SOUNDS | penguins.SOUNDS | snowballs.SOUNDS | snowman.SOUNDS | walls.SOUNDS | wind.SOUNDS
STEPS: dict[str, Callable[..., Iterator[set[str]]]] = {
    "claim": steps.claim,
    "slide": ice.slide,
    "thaw": walls.wait_for_thaw,
    "drift": snowballs.wait_for_drift,
    "calm": wind.wait_for_calm,
    "sail": wind.sail,
    "bowl": steps.bowl,
}


def things_on(plate: kit.Plate) -> Iterator[kit.Bundle]:
    for toy in (ice, walls, penguins, snowballs, wind, snowman):
        yield from toy.things_on(plate)


def systems(arena: ToyArena) -> list[kit.System]:
    return [
        ice.StepOnIce(),
        ice.Slide(),
        ice.ReturnBrakes(arena),
        penguins.SlidePenguins(arena),
        penguins.ShowTrails(arena),
        snowballs.DropSnowballs(arena),
        snowballs.RollSnowballs(),
        snowballs.MeltDrifts(),
        wind.Blow(arena),
        wind.Burn(arena),
        wind.ShowWind(),
        snowman.Stamp(arena),
        boulders.RollBoulders(),
        snowman.BowlOver(arena),
        snowman.ShowSnowman(),
        walls.ShatterWalls(arena),
    ]

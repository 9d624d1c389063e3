"""A pile of bricks of one colour, such as a tower."""

from functools import lru_cache

from blockbuddies.core.color import WHITE, Color, mixed
from blockbuddies.core.shapes import Box, disc
from blockbuddies.render.solids import Model, model_of
from blockbuddies.render.world.director import PITCH


@lru_cache(maxsize=1024)
def pile_model(color: Color, width: float, depth: float, bricks: int, step: float, stud: bool) -> Model:
    """`step` is the height of each brick."""
    pile = model_of(
        [Box((0, bricks * step / 2, 0), (width, bricks * step, depth), None, 0.07)],
        color,
        0,
        PITCH,
        course=step,
    )
    if not stud:
        return pile
    knob = disc((0, bricks * step + 0.05, 0), width / 2, 0.2)._replace(outline=0.02)
    return pile + model_of([knob], color if bricks % 2 else mixed(color, WHITE, 0.25), 0, PITCH)

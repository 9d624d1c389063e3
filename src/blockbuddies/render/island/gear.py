"""What a buddy carries, wears or sits on, besides their hat."""

from __future__ import annotations

import math
from functools import cache, lru_cache

from blockbuddies.components.island import Team
from blockbuddies.core.color import WHITE, Color, rgb
from blockbuddies.core.paints import PAINTS
from blockbuddies.core.shapes import FLAT, Box, Shape
from blockbuddies.core.symbols import ANGULAR
from blockbuddies.render.buddy import BODY, BODY_SIZE, HEAD, HEAD_SIZE, HEIGHT, ink_on, symbol_boxes
from blockbuddies.render.island.props import BRICK, BRICK_HEIGHT
from blockbuddies.render.solids import Model, model_of
from blockbuddies.render.world.frame import FACING_PITCH

RAFT = Shape(tuple(Box((0, -0.1, z), (1.5, 0.34, 0.4), None, 0.17) for z in (-0.4, 0, 0.4)))
BANNER = (0.72, 2, 0.01)


@lru_cache(maxsize=512)
def load_model(paints: tuple[str, ...]) -> Model:
    """Bricks on a head."""
    model: Model = ()
    for level, paint in enumerate(paints):
        raised = (
            box._replace(at=(0, box.at[1] + HEIGHT + BRICK_HEIGHT * (level + 0.5), 0)) for box in BRICK.boxes
        )
        model += model_of(raised, PAINTS[paint][0], 12 * (-1) ** level, FACING_PITCH)
    return model


@lru_cache(maxsize=32)
def banner_model(team: Team) -> Model:
    """A team's banner on a buddy's back. It always faces the eye, and is square for an angular symbol."""
    color = PAINTS[team.paint][0]
    pole = Box((0.5, 1.2, -0.1), (0.08, 1.4, 0.08), PAINTS["wood"][0], 0.04, (0, 0, -16), outline=0.025)
    cloth = Box(
        BANNER, (0.66, 0.66, 0.66), color, 0.08 if team.symbol in ANGULAR else 0.4, squash=(1, 1, 0.1)
    )
    symbol = symbol_boxes(team.symbol, BANNER, 0.42, ink_on(color), BANNER)
    return model_of([pole, cloth, *symbol], color, 0, FACING_PITCH)


@lru_cache(maxsize=32)
def outline_model(color: Color) -> Model:
    """What shows of a buddy through whatever hides them."""
    boxes = (Box(BODY, BODY_SIZE, None, 0.17, outline=0.06), Box(HEAD, HEAD_SIZE, None, 0.2, outline=0.06))
    return model_of(boxes, color, 0, FACING_PITCH)


@lru_cache(maxsize=32)
def mask_model(heading: int) -> Model:
    """A mask over the eyes of a buddy who stands upright, if their face is on show."""
    if math.cos(math.radians(heading)) < 0.1:
        return ()
    band = Box((0, HEAD[1] + 0.05, HEAD_SIZE[2] / 2), (1, 0.34, 0.4), PAINTS["plum"][0], 0.17)
    band = band._replace(squash=(1, 1, 0.02), outline=FLAT, sort_at=HEAD)
    eyes = (band._replace(at=(x, *band.at[1:]), size=(0.19, 0.19, 0.4), color=WHITE) for x in (-0.2, 0.2))
    return model_of([band, *eyes], WHITE, heading, FACING_PITCH)


@cache
def ice_model() -> Model:
    """A block of ice that reaches up to a buddy's chin."""
    return model_of([Box((0, 0.42, 0), (1.2, 0.9, 1), rgb(0xA6ECFF), 0.12)], heading=20, pitch=FACING_PITCH)

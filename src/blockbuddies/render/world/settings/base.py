"""What a setting is made of.

Places are in cells from the middle of a 16 x 16 plate, and move outwards round a larger terrain.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from blockbuddies.core.color import WHITE, Color
from blockbuddies.core.shapes import Point3
from blockbuddies.render.world.bricks import Brick

if TYPE_CHECKING:
    from blockbuddies.render.world.frame import Frame

Life = Callable[["Frame", Point3], None]  # it adds what moves to each frame, given where its prop stands


class Prop(NamedTuple):
    """A tree or a house: bricks round an origin on the ground, and any part of it that moves."""

    bricks: Sequence[tuple[Brick, Point3]] = ()
    life: Life | None = None


class Mound(NamedTuple):
    """A round piece of land that rises in terraces."""

    x: float
    z: float
    width: float  # from its middle to its edge
    depth: float
    height: float  # of its top, above the plate
    steepness: float = 2  # at 1 it is a cone, and with more its top is flat


class Setting(NamedTuple):
    deep: Color  # the water
    shallow: Color
    fog: Color
    ground: tuple[Color, Color]  # plain tiles, in a check that is calm enough for all eight buddies to show
    cliff: Color
    terraces: Sequence[Color]  # from the beach up, one for each half cell; the last goes on to the top
    wall: Sequence[Color]  # round a plate that has one
    mounds: Sequence[Mound]
    landmarks: Sequence[tuple[Prop, float, float]]  # each with its x and z
    trees: Sequence[Prop]  # scattered where they hide no play
    plants: Sequence[Prop]  # and these, which are low, anywhere
    foam: Color = WHITE
    to_sun: Point3 = (-0.53, 0.79, 0.3)
    sunlight: Point3 = (1.02, 1.01, 0.97)  # what the sun, and the shade, leave of a colour
    skylight: Point3 = (0.6, 0.66, 0.86)
    gloom: float = 0  # how much darker the land is than what moves on it, up to 1


def darkened(light: Sequence[float], gloom: float) -> Point3:
    """Blue lasts the longest."""
    return light[0] * (1 - gloom), light[1] * (1 - 0.95 * gloom), light[2] * (1 - 0.75 * gloom)

"""The faces of one cell of ground: its top, and the cliffs that its neighbours leave bare."""

from __future__ import annotations

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from blockbuddies.core.color import BLACK, INK, Color, mixed
from blockbuddies.render.world.atlas import SIDE, STUD
from blockbuddies.render.world.bricks import Mesh, quad

SEA = -18 / 14  # the water's height, which world.glsl stores as 0
TURF = 0.3  # how far down a cliff the top's colour goes
CORNER_SHADE = 0.13  # where the top meets something higher
# The normal of each cliff that can be seen, and the x and z of its left and right ends.
_CLIFFS = (
    ((-1, 0, 0), (-0.5, -0.5), (-0.5, 0.5)),
    ((0, 0, 1), (-0.5, 0.5), (0.5, 0.5)),
    ((1, 0, 0), (0.5, 0.5), (0.5, -0.5)),
)


class Ground(NamedTuple):
    """A colour whose alpha is under 1 glows."""

    height: float
    top: Color
    cliff: Color
    mark: str = STUD
    cracks: int = 0


@lru_cache(maxsize=8192)
def ground_mesh(ground: Ground, beside: tuple[float, float, float], hemmed_in: tuple[bool, ...]) -> Mesh:
    """`beside` has the heights to its left, front and right. `hemmed_in` says which corners are dim."""
    y, dim = ground.height, mixed(ground.top, (*INK[:3], ground.top[3]), CORNER_SHADE)
    corners = ((-0.5, y, 0.5), (0.5, y, 0.5), (0.5, y, -0.5), (-0.5, y, -0.5))
    colors = [dim if each else ground.top for each in hemmed_in]
    mesh = quad(corners, (0, 1, 0), colors, ground.mark, ground.cracks) if ground.mark else ()
    for (normal, (ax, az), (bx, bz)), foot in zip(_CLIFFS, beside, strict=True):
        if foot >= y:
            continue
        courses = [each for each in range(math.ceil(y - TURF - 0.3) - 1, -1, -1) if each > foot]
        turf = y - TURF if y <= 0 or (y % 0.5 == 0 and y > 0.5) else 0  # a low wall is one colour
        levels = [
            y,
            *([turf] if turf > foot + 0.21 else []),
            *(each for each in courses if each < turf),
            foot,
        ]
        for number, (upper, lower) in enumerate(pairwise(levels)):
            color = mixed(ground.cliff, BLACK, 0.07 * (math.ceil(upper) % 2)) if number else ground.top
            damp = mixed(color, INK, 0.25) if lower == SEA else color
            corners = ((ax, lower, az), (bx, lower, bz), (bx, upper, bz), (ax, upper, az))
            mesh += quad(corners, normal, (damp, damp, color, color), SIDE)
    return mesh

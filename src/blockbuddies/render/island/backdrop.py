"""All that lies round the plate and never moves: the sea, the beach, the wall, trees and fog."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import product
from random import Random

from panda3d.core import NodePath, PandaNode

from blockbuddies.components.island import SIDE
from blockbuddies.core.color import BLACK, WHITE, faded, mixed, rgb
from blockbuddies.core.paints import BRICK_PAINTS, PAINTS
from blockbuddies.core.shapes import Box, Shape, disc
from blockbuddies.render.island.camera import PITCH, IslandCamera
from blockbuddies.render.island.settings import Setting
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.solids import Solids, shape_model
from blockbuddies.render.viewport import Rect

HALF = SIDE / 2
SHADOW = rgb(0x0B1650, 0.24)

TREE = Shape(
    (
        Box((0, 0.5, 0), (0.45, 1, 0.45), PAINTS["wood"][0], 0.12),
        Box((0, 1.4, 0), (1.8, 1, 1.8), None, 0.3),
        Box((0, 2.25, 0), (1.15, 0.85, 1.15), None, 0.26),
        disc((0, 2.74, 0), 0.5, 0.26),
    )
)
ROCK = Shape((Box((0, 0.22, 0), (0.8, 0.5, 0.7), PAINTS["stone"][0], 0.2),))
FLOWER = Shape((Box((0, 0.2, 0), (0.08, 0.4, 0.08), PAINTS["mint"][0]), disc((0, 0.45, 0), 0.4, 0.24)))
_WALL = Shape(
    (
        Box((0, 0.16, 0), (0.98, 0.34, 0.42), None, 0.07, outline=0.025),
        *(disc((x, 0.36, 0), 0.24, 0.13)._replace(outline=0.015, sort_at=(0, 1, 0)) for x in (-0.25, 0.25)),
    )
)
# The x, z and radius of each islet, in cells.
ISLETS = (
    (-12.4, -4.5, 2.3),
    (12.6, -5.5, 2.1),
    (-11.9, 5, 1.7),
    (12.3, 3.4, 2.3),
    (-17, 0, 2),
    (17.5, -1, 1.8),
    (-5, -14, 2.2),
    (5, 13, 2.2),
    (4, -17, 1.8),
    (-5, 16, 1.9),
)


PLINTHS = ((11.3, -5.2), (11.3, 7.6), (-11.3, 8.2), (-11.3, -6))  # clear of the party's own panels
Exhibit = Callable[[Pen, Rect], None]  # it draws itself within a box


def build_backdrop(
    root: NodePath[PandaNode],
    camera: IslandCamera,
    setting: Setting,
    walls: bool,
    exhibits: Sequence[Exhibit] = (),
) -> None:
    """Each exhibit gets an islet of its own."""
    area, random = camera.viewport.area, Random(1)
    things: list[tuple[float, float, Shape, tuple[float, float, float, float], float]] = []
    with Sketch(root).redraw() as pen:
        pen.gradient(area, setting.water, setting.water)
        _draw_waves(pen, camera, random)
        islets: Sequence[tuple[float, float, float]] = ISLETS
        if exhibits:
            islets = tuple(each for each in ISLETS if all(math.dist(each[:2], at) > 5 for at in PLINTHS))
        for exhibit, (x, z) in zip(exhibits, PLINTHS, strict=False):
            _draw_land(pen, camera, setting, (x, z), (1.75, 1.4), 1.4)
            (left, top), (right, bottom) = (
                camera.project(x - 1.6, z + 0.9, 3.6),
                camera.project(x + 1.6, z + 0.9),
            )
            exhibit(pen, Rect(left, top, right, bottom))
        for x, z, radius in islets:
            _draw_land(pen, camera, setting, (x, z), (radius, radius * 0.9), radius)
            things.append((z - 0.3, x - 0.2, TREE, setting.leaves, 25))
            things.append((z + radius * 0.4, x + radius * 0.5, ROCK, WHITE, 30))
            things.append(
                (z + radius * 0.5, x - radius * 0.45, FLOWER, PAINTS[random.choice(BRICK_PAINTS)][0], 0)
            )
            pen.box(
                camera.project(x + 0.3, z), (2.2 * camera.unit, 1.7 * camera.row), SHADOW, radius=99, blur=8
            )
        if walls:
            _draw_land(pen, camera, setting, (0, 0), (HALF + 1.2, HALF + 1.3), 1.8)
    for number, side in product(range(SIDE) if walls else (), (-1, 1)):
        along, color = number + 0.5 - HALF, PAINTS[("white", "berry", "white", "sky")[number % 4]][0]
        things += (
            (side * (HALF + 0.45 * (side > 0) + 0.22 * (side < 0)), along, _WALL, color, 0),
            (along, side * (HALF + 0.24), _WALL, color, 90),
        )
    with Solids(root, light=setting.light).redraw() as batch:
        for z, x, shape, color, heading in sorted(things, key=lambda thing: thing[:2]):
            batch.add(shape_model(shape, color, heading, PITCH), camera.project(x, z), camera.unit)
    with Sketch(root).redraw() as pen:  # it ends above the plate, whose holes must match the sea
        pen.gradient(
            area._replace(bottom=max(1, camera.plate.top)), faded(setting.fog, 0.85), faded(setting.fog, 0)
        )


def _draw_waves(pen: Pen, camera: IslandCamera, random: Random) -> None:
    for _ in range(260):
        x, z = random.uniform(-24, 24), random.uniform(-26, 26)
        if max(abs(x), abs(z)) > HALF + 1.4:
            size = (random.uniform(0.5, 1.2) * camera.unit, 0.11 * camera.unit)
            pen.box(camera.project(x, z), size, faded(WHITE, random.uniform(0.12, 0.34)), radius=9)


def _draw_land(
    pen: Pen,
    camera: IslandCamera,
    setting: Setting,
    at: tuple[float, float],
    half: tuple[float, float],
    corner: float,
) -> None:
    """Shallows, foam, a bank and its top."""
    layers = (
        (0.75, -0.3, mixed(setting.water, WHITE, 0.22)),
        (0.2, -0.3, mixed(setting.water, WHITE, 0.75)),
        (0, -0.3, mixed(setting.sand, BLACK, 0.22)),
        (0, 0, setting.sand),
    )
    for more, height, color in layers:
        size = (2 * (half[0] + more) * camera.unit, 2 * (half[1] + more) * camera.row)
        pen.box(camera.project(*at, height), size, color, radius=(corner + more) * camera.row)

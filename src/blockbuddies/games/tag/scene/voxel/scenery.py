"""An arena of Quick Tag: sky, clouds, drifting woods and blocky platforms."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise, product
from random import Random

from blockbuddies.core.color import BLACK, WHITE, Color, mixed, rgb
from blockbuddies.core.shapes import Point3
from blockbuddies.games.tag.scene import obstacles
from blockbuddies.games.tag.scene.style import FRINGE, ArenaFrame
from blockbuddies.games.tag.scene.voxel import props
from blockbuddies.games.tag.scene.voxel.settings import INKS, SETTINGS
from blockbuddies.games.tag.scene.voxel.solids import pixels, solid
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.viewport import Point, Rect

SKY, HAZE = rgb(0x6CC6FF), rgb(0xCDEEFF)
CLOUD_SHADES = (WHITE, rgb(0xF2F9FF), rgb(0xDCEDFF))
HORIZON = 4.2  # tiles up
EYE_HEIGHT, EYE_DISTANCE = 24, 52  # the camera looks down a little on every platform
DEPTH, THICKNESS, TURF = 0.65, 0.8, 0.26  # a platform reaches DEPTH before and behind the players
OUTLINE = 0.06
MARGIN = 1  # tiles drawn beyond the window, for the shake


class Outdoors:
    def __init__(self, frame: ArenaFrame) -> None:
        self._frame, self._view = frame, frame.view.inset(-MARGIN)
        self._setting = setting = SETTINGS.get(frame.look, SETTINGS["meadow"])
        self._drifting: list[tuple[Sketch, float, float]] = []
        view = self._view
        with Sketch(frame.root, hard=True).redraw() as pen:
            pen.gradient(view._replace(bottom=-HORIZON), SKY, HAZE)
        self._add_layer(_clouds, period=36, speed=0.45)
        with Sketch(frame.root, hard=True).redraw() as pen:
            pen.gradient(
                view._replace(top=-HORIZON, bottom=-1), mixed(setting.distance, HAZE, 0.4), setting.distance
            )
            pixels(pen, setting.landmark, (frame.terrain.size[0] * 0.7, 0.2 - HORIZON), 0.56, _hazy(0.42))
        self._add_layer(
            partial(self._woods, foot=3.1, size=0.19, haze=0.66, trees=5), period=16.5, speed=0.12
        )
        self._add_layer(partial(self._woods, foot=2.2, size=0.3, haze=0.54, trees=3), period=16.5, speed=0.3)
        self._add_layer(partial(self._woods, foot=1.4, size=0.44, haze=0.42, trees=4), period=33, speed=0.6)
        with Sketch(frame.root, hard=True).redraw() as pen:
            self._platforms(pen)
            props.draw_bases(pen, self._project, frame.terrain)
        self.props = obstacles.Props(
            partial(props.spring_pad, self._project), partial(props.portal_sparks, self._project)
        )
        with Sketch(frame.root, FRINGE).redraw() as pen:
            obstacles.draw_still(pen, frame.terrain, frame.view)

    def animate(self, time: float) -> None:
        for sketch, period, speed in self._drifting:
            sketch.node.set_x(-(time * speed % period))

    def close(self) -> None:
        pass

    def _add_layer(self, draw: Callable[[Pen, float, float], None], period: float, speed: float) -> None:
        """A strip that repeats, so that it can drift for ever."""
        sketch = Sketch(self._frame.root, hard=True)
        with sketch.redraw() as pen:
            for repeat in range(math.ceil(self._view.width / period) + 1):
                draw(pen, self._view.left + repeat * period, period)
        self._drifting.append((sketch, period, speed))

    def _woods(
        self, pen: Pen, left: float, width: float, *, foot: float, size: float, haze: float, trees: int
    ) -> None:
        random, land = Random(trees), mixed(self._setting.land, HAZE, haze * 0.7)
        pen.gradient(Rect(left, -foot, left + width, -foot + 1), land, land)
        for tree in range(trees):
            x = left + width * (tree + random.uniform(0.25, 0.75)) / trees
            rise = size * random.randint(0, 2)
            pen.gradient(Rect(x - 7 * size, -foot - rise, x + 7 * size, -foot), land, land)
            pixels(pen, self._setting.tree, (x, -foot - rise), size, _hazy(haze))

    def _project(self, point: Point3) -> Point:
        x, y, z = point
        eye_x, shrink = self._frame.terrain.size[0] / 2, EYE_DISTANCE / (EYE_DISTANCE + z)
        return eye_x + (x - eye_x) * shrink, -EYE_HEIGHT - (y - EYE_HEIGHT) * shrink

    def _platforms(self, pen: Pen) -> None:
        view, random = self._view, Random(0)
        floor = [(x, 1) for x in range(math.floor(view.left), math.ceil(view.right))]
        deep = mixed(self._setting.soil, BLACK, 0.15)
        pen.gradient(view._replace(top=-0.5), deep, mixed(deep, BLACK, 0.3))
        eye_x = self._frame.terrain.size[0] / 2
        outline = mixed(self._setting.soil, BLACK, 0.65)  # parts what can be stood on from the scenery
        slabs = [(each.left, each.right, each.top) for each in self._frame.terrain.platforms if each.top > 1]
        for start, end, top in (*slabs, (view.left, view.right, 1)):
            low, high = (
                (start - OUTLINE, top - THICKNESS - OUTLINE, -DEPTH),
                (end + OUTLINE, top + OUTLINE, DEPTH),
            )
            solid(pen, self._project, low, high, outline, lit=False)
        # From the edges inwards, so that each block covers its neighbour's side.
        for x, top in sorted(
            {*floor, *self._frame.terrain.tops}, key=lambda tile: (-abs(tile[0] + 0.5 - eye_x), tile)
        ):
            turf = mixed(self._setting.turf, BLACK, 0.07 * (x % 2))
            soil = mixed(self._setting.soil, BLACK, 0.08 * (x % 2))
            solid(pen, self._project, (x, top - THICKNESS, -DEPTH), (x + 1, top - TURF, DEPTH), soil)
            solid(pen, self._project, (x, top - TURF, -DEPTH), (x + 1, top, DEPTH), turf)
            for column, row in random.sample(list(product(range(5), range(3))), 3):
                left, upper = self._project((x + column / 5, top - TURF - row * 0.18, -DEPTH))
                speck = mixed(soil, WHITE, 0.2) if row else turf
                pen.gradient(Rect(left, upper, left + 0.2, upper + 0.18), speck, speck)


def _hazy(share: float) -> dict[str, Color]:
    return {letter: mixed(color, HAZE, share) for letter, color in INKS.items()}


def _clouds(pen: Pen, left: float, width: float) -> None:
    random = Random(2)
    for cloud, height in enumerate((12.6, 9, 13.6, 10.6)):
        x, size = left + width * (cloud + 0.5) / 4, random.uniform(0.8, 1.2)
        for dx, reach in ((-1.5, 1.2), (1.6, 1.3), (0, 1.8)):
            middle = (x + dx * size, -height)
            angles = [
                math.pi * (corner + random.uniform(-0.2, 0.2) * (0 < corner < 5)) / 5 for corner in range(6)
            ]
            rim = [
                (middle[0] - reach * size * math.cos(a), -height - reach * size * 0.8 * math.sin(a))
                for a in angles
            ]
            for number, (a, b) in enumerate(pairwise(rim)):
                pen.facet((middle, a, b, b), CLOUD_SHADES[number * 3 // 5])
            belly = (middle[0] + 0.2, -height + 0.35 * size)
            pen.facet((rim[0], rim[-1], belly, belly), CLOUD_SHADES[2])

"""Where the workshop's camera is, and where it is gliding to."""

import math
from collections.abc import Collection
from typing import NamedTuple

from blockbuddies.components.blocks import Plot
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.shapes import Point3
from blockbuddies.games.blocks.scene.framing import MIDDLE, PITCH, TURN
from blockbuddies.render.camera import PerspectiveCamera
from blockbuddies.render.viewport import Rect

TURN_STEP = 45  # degrees
DEGREES_A_UNIT = 0.3
PITCHES, ZOOMS = (15, 80), (1, 3.4)
ZOOM_STEP = 1.5
ROOM = (24.4, 18.6)  # cells across and up the window that the board needs, from any side
MARGIN = 0.7  # cells round a model
RAISED = 0.9  # cells, since the near corner matters more than the sky
CATCH_UP_PER_SECOND = 16
CLOSE_ENOUGH = (0.6, 0.6, 0.02, 0.1, 0.1, 0.1)
_CLOCKWISE = ("forward", "right", "back", "left")


class Viewpoint(NamedTuple):
    turn: float = TURN
    pitch: float = PITCH
    zoom: float = 1
    x: float = MIDDLE[0]  # of what it zooms in on
    y: float = MIDDLE[1]
    z: float = MIDDLE[2]


class Orbit:
    def __init__(self) -> None:
        self.now = self.goal = Viewpoint()
        self.jumps = False  # for those whom a gliding camera upsets

    def turn(self, degrees: float, pitch: float = 0) -> None:
        goal = self.goal
        self.goal = goal._replace(
            turn=goal.turn + degrees, pitch=min(max(goal.pitch + pitch, PITCHES[0]), PITCHES[1])
        )

    def look_aside(self, way: int) -> None:
        """To the left, or with -1 to the right."""
        self.turn(way * TURN_STEP)

    def drag(self, across: float, down: float) -> None:
        """By so many of the window's units."""
        self.turn(across * DEGREES_A_UNIT, down * DEGREES_A_UNIT)

    def zoom(self, steps: int) -> None:
        self.goal = self.goal._replace(zoom=min(max(self.goal.zoom * ZOOM_STEP**steps, ZOOMS[0]), ZOOMS[1]))

    def focus_on(self, point: Point3) -> None:
        self.goal = Viewpoint(*self.goal[:3], *point)

    def start_near(self, cells: Collection[Cell]) -> None:
        """As close as keeps these cells in view from every side."""
        reach = max(math.hypot(x + 0.5 - MIDDLE[0], z + 0.5 - MIDDLE[2]) for x, _, z in cells) + MARGIN
        height = max(y for _, y, _ in cells) + 1
        tall = 2 * reach * math.sin(math.radians(PITCH)) + 1.6 * height
        self.goal = Viewpoint(zoom=max(1, min(ROOM[0] / (2 * reach), ROOM[1] / tall, ZOOM_STEP**2)))

    def turned(self, action: str) -> str:
        """The step that leads on screen where this one does from the usual view."""
        if action not in _CLOCKWISE:
            return action
        return _CLOCKWISE[(_CLOCKWISE.index(action) + math.floor(self.goal.turn / 90 + 0.5)) % 4]

    def glide(self, seconds: float) -> bool:
        """Returns whether it moved."""
        if self.now == self.goal:
            return False
        left = 0 if self.jumps else math.exp(-CATCH_UP_PER_SECOND * seconds)
        gaps = [(now - goal) * left for now, goal in zip(self.now, self.goal, strict=True)]
        if all(abs(gap) < close for gap, close in zip(gaps, CLOSE_ENOUGH, strict=True)):
            self.now = self.goal
        else:
            self.now = Viewpoint(*(goal + gap for goal, gap in zip(self.goal, gaps, strict=True)))
        return True

    def aim(self, camera: PerspectiveCamera, area: Rect) -> None:
        """Zoomed out it looks at the middle. As it zooms in, its focus stays where it was on screen."""
        turn, pitch, zoom, *focus = self.now
        x, y, z = (middle + (at - middle) * (1 - 1 / zoom) for middle, at in zip(MIDDLE, focus, strict=True))
        camera.look_at((x, y, z), turn, pitch)
        unit = max(1, min(area.width / ROOM[0], area.height / ROOM[1]))
        camera.center((area.center[0], area.center[1] - unit * RAISED), zoom * unit)


class Dolly(Orbit):
    """The camera of a long plot, which slides along it where the other turns."""

    PITCH, TURN = 42, 7  # degrees
    ROOM = (25, 11.5)  # cells across and up the window, at a zoom of 1
    ZOOMS = (0.37, 2.25)
    SLIDE = 8  # cells

    def __init__(self, plot: Plot) -> None:
        super().__init__()
        self._plot, self._unit = plot, 1.0
        self.now = self.goal = Viewpoint(self.TURN, self.PITCH, 1, 0, 1.5, plot.depth / 2)
        self._go_to(0, 1)
        self.now = self.goal

    def look_aside(self, way: int) -> None:
        self._go_to(self.goal.x - way * self.SLIDE, self.goal.zoom)

    def drag(self, across: float, down: float) -> None:
        self._go_to(self.goal.x - across / self._unit, self.goal.zoom)

    def zoom(self, steps: int) -> None:
        self._go_to(self.goal.x, ZOOM_STEP ** round(math.log(self.goal.zoom, ZOOM_STEP) + steps * 1.1))

    def focus_on(self, point: Point3) -> None:
        self.goal = self.goal._replace(y=max(1.5, point[1] - 2), z=point[2])
        self._go_to(point[0], self.goal.zoom)

    def show_all(self, points: Collection[Point3]) -> None:
        """Slides to the middle of some points, and zooms out if they would not all fit."""
        xs, ys, _ = zip(*points, strict=True)
        self.goal = self.goal._replace(y=max(1.5, (min(ys) + max(ys)) / 2))
        self._go_to((min(xs) + max(xs)) / 2, min(self.goal.zoom, self.ROOM[0] / (max(xs) - min(xs) + 12)))

    def aim(self, camera: PerspectiveCamera, area: Rect) -> None:
        turn, pitch, zoom, x, y, z = self.now
        middle = self._plot.depth / 2
        camera.look_at((x, y, middle + (z - middle) * max(0, 1 - 1 / zoom)), turn, pitch)
        self._unit = zoom * max(1, min(area.width / self.ROOM[0], area.height / self.ROOM[1]))
        camera.center(area.center, self._unit)

    def _go_to(self, x: float, zoom: float) -> None:
        zoom = min(max(zoom, self.ZOOMS[0]), self.ZOOMS[1])
        half = min(self._plot.width / 2, (self.ROOM[0] / 2 - 1.5) / zoom)
        self.goal = self.goal._replace(x=min(max(x, half), self._plot.width - half), zoom=zoom)

"""What the camera shows of a match on the island: the land and everyone on it, and at the end the winners."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from itertools import groupby, product

from blockbuddies.components.island import CELL, SIDE, Camera, Cell, Terrain
from blockbuddies.components.island.tiles import Column
from blockbuddies.core.pieces import CUBE
from blockbuddies.core.shapes import Point3
from blockbuddies.render.buddy import HAT_HEIGHT, HEIGHT
from blockbuddies.render.viewport import Rect
from blockbuddies.render.world.director import CameraPose, Director, pose_for
from blockbuddies.render.world.ground import SEA
from blockbuddies.render.world.land import middle

WHOLE_UP_TO = 24  # cells across; on a larger terrain the camera follows the players
ROUND_THE_PLAYERS = 4  # cells that it then shows on every side of them
SLACK = 2  # cells that they can run before it follows
SMALLEST = 9  # cells across
HOLD_SECONDS, FOLLOWING_HOLD_SECONDS = 3, 0.5  # before it closes in, so that it does not pump
HEADROOM = HEIGHT + HAT_HEIGHT
WIDE_PITCH, WIDE_TURN, FACE_PITCH = 24, -22, 24  # degrees
TALL, STEEPEST = 3, 72  # cells above a winner's feet, and degrees
SWOOP_RATE, FOLLOW_RATE = 4.2, 6  # the higher, the sooner it gets there
_ROUND_A_FACE = tuple(product((-3, 3), (-2.6, HEADROOM + 1), (0, 1)))
_ROUND_A_BUDDY = tuple(product((-0.55, 0.55), (0, HEIGHT)))


class Framing:
    def __init__(self, director: Director, window: Rect) -> None:
        self._director, self._window, self._area = director, window, window
        self.waiting = False  # while set, it shows the whole island in its setting
        self.calm = False  # while set, it cuts and never glides
        self.camera: Camera | None = None  # the game's own
        self._columns: Mapping[Cell, Column] = {}
        self._land, self._whole = Rect(-1, -1, 1, 1), True
        self.start_over()

    def start_over(self) -> None:
        self._fresh, self._time = True, 0.0
        self._tops: tuple[Point3, ...] = ()  # of what has stood on the land. One that falls moves no camera
        self._needed: dict[tuple[Rect, float, float], float] = {}  # boxes of space, with when each last was

    def fit(self, window: Rect, area: Rect) -> None:
        """The play is to be within an area of the window."""
        self._fresh |= window != self._window
        self._window, self._area = window, area

    def follow_land(self, terrain: Terrain) -> None:
        """Call it when the terrain has changed shape."""
        if solid := [cell for cell, tile in terrain.tiles.items() if not tile.hole]:
            left, top, right, bottom = (each - SIDE / 2 for each in Rect.around(solid))
            self._land = Rect(left, top, right + 1, bottom + 1).inset(-0.7 * terrain.walls)
        self._columns = terrain.columns.copy()
        extent = Rect.around(terrain.bounds)
        self._whole = max(extent.width, extent.height) < WHOLE_UP_TO
        if self._whole:
            tops = {middle(cell, _room_over(each)) for cell, each in terrain.columns.items() if each}
            self._tops = _outermost({*self._tops, *tops})

    def aim(
        self, players: Sequence[Point3], winners: Sequence[Point3], counting_in: bool, seconds: float
    ) -> None:
        """One frame of the camera's work. Each point is where someone's feet are."""
        self._time += seconds
        keep: list[Point3] = []
        if winners:
            faces = tuple((x + dx, y + dy, z + dz) for x, y, z in winners for dx, dy, dz in _ROUND_A_FACE)
            goal = pose_for(faces, self._area, max(map(self._pitch_to_see, winners)))
        elif self.waiting:
            goal = self._wide(self._area)
        elif self.camera and not self.camera.widens:
            corners = product(self.camera.across, self.camera.up, self.camera.down)
            box = tuple((x / CELL, y / CELL, z / CELL) for x, y, z in corners)
            goal = pose_for(box, self._area, self.camera.pitch, self.camera.turn)
        else:
            goal = self._play(players)
            keep = [(x + dx, y + dy, z) for x, y, z in players for dx, dy in _ROUND_A_BUDDY]
        if self.calm or not seconds or self._fresh:
            swoops = counting_in and seconds and not self.calm
            self._director.cut(self._wide(self._window) if swoops else goal)
        self._fresh = False
        rate = SWOOP_RATE if counting_in or winners else FOLLOW_RATE
        self._director.glide(goal, seconds, rate, keep, self._window)

    def _pitch_to_see(self, feet: Point3) -> int:
        """The camera looks at a face from low down, unless something tall stands in front of it."""
        (x, y, z), pitch = feet, FACE_PITCH
        column, row = math.floor(x + SIDE / 2), math.floor(z + SIDE / 2)
        for dx, dz in product(range(-2, 3), range(1, SIDE)):
            if (over := len(self._columns.get((column + dx, row + dz), ())) - y) > TALL:
                pitch = max(pitch, math.ceil(math.degrees(math.atan2(over + 2, dz))))
        return min(pitch, STEEPEST)

    def _play(self, players: Sequence[Point3]) -> CameraPose:
        """The pose that shows the play. It goes by whole cells, so that the camera mostly rests."""
        reach, step = (0.8, 1) if self._whole else (ROUND_THE_PLAYERS, SLACK)
        view, land = self.camera or Camera((0, 0), (0, 0)), self._land
        if self.camera:
            land = Rect.around([(x / CELL, z / CELL) for x, z in zip(view.across, view.down, strict=True)])
        corners = [*land.corners] if self._whole or not players else []
        for x, _, z in players:
            if not (self._whole and land.inset(0.2).overlaps(Rect(x, z, x, z))):
                corners.append((step * math.floor((x - reach) / step), step * math.floor((z - reach) / step)))
                corners.append((step * math.ceil((x + reach) / step), step * math.ceil((z + reach) / step)))
        heights = [] if self._whole else [SLACK * math.floor(max(0, y) / SLACK) for _, y, _ in players]
        self._needed[Rect.around(corners), min(heights, default=0), max(heights, default=0)] = self._time
        hold = HOLD_SECONDS if self._whole else FOLLOWING_HOLD_SECONDS
        self._needed = {need: when for need, when in self._needed.items() if self._time - when < hold}
        boxes, lows, highs = zip(*self._needed, strict=True)
        box = Rect.union(boxes)
        box = box.inset(min(0, (max(box.width, box.height) - SMALLEST) / 2))
        levels = (min(lows) + SEA - 0.4, max(highs) + HEADROOM)
        points = (*((x, y, z) for x, z in box.corners for y in levels), *self._tops)
        return pose_for(points, self._area, view.pitch, view.turn)

    def _wide(self, area: Rect) -> CameraPose:
        """The pose that shows the whole island, from low down and to one side."""
        corners = tuple((x, y, z - 4) for x, z in self._land.inset(-6).corners for y in (SEA, 5))
        return pose_for(corners, area, WIDE_PITCH, WIDE_TURN)


def _room_over(column: Column) -> float:
    """The height to show, which allows for a buddy on any floor that can be climbed."""
    return len(column) + (HEADROOM if column[-1].piece == CUBE and len(column) <= 2 else 0.5)


def _outermost(points: set[Point3]) -> tuple[Point3, ...]:
    """The two ends of each row at each height, which are all that can touch the window's edge."""
    rows = (list(row) for _, row in groupby(sorted(points, key=lambda at: at[::-1]), key=lambda at: at[1:]))
    return tuple(end for row in rows for end in (row[0], row[-1]))

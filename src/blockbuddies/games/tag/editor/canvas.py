"""The arena as it will look, with the editor's marks over it."""

from __future__ import annotations

import math
from collections.abc import Sequence

from panda3d.core import TransparencyAttrib

from blockbuddies.components.tag import Motion
from blockbuddies.core.color import INK, WHITE, faded, rgb
from blockbuddies.games.tag.arena import HEADROOM, STARTS, ArenaDrawing, MapError, Place
from blockbuddies.games.tag.scene import obstacles
from blockbuddies.games.tag.scene.style import FRINGE, ArenaFrame, Mood, Style
from blockbuddies.render.labels import Labels, Words
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.stage import Stage
from blockbuddies.render.text import width_of
from blockbuddies.render.viewport import Point, Rect, Viewport

WRONG = rgb(0xF5203C)
MOST_NOTES = 3


class Canvas:
    """It shows one drawing, and is made anew for the next."""

    def __init__(
        self, stage: Stage, viewport: Viewport, area: Rect, style: Style, drawing: ArenaDrawing
    ) -> None:
        self.drawing, self._terrain = drawing, drawing.terrain()
        width, height = drawing.size
        self._unit = unit = max(1, min(area.width / width, area.height / height))
        self._corner = x, y = area.center[0] - width * unit / 2, area.center[1] + height * unit / 2
        view = Rect(-x, -y, viewport.area.right - x, viewport.area.bottom - y).scaled(1 / unit)
        self._holder = stage.root.attach_new_node("canvas", sort=-1)
        behind = Stage(stage.output, self._holder.attach_new_node("behind"))
        root = self._holder.attach_new_node("arena")
        root.set_pos_hpr_scale((x, 0, -y), (0, 0, 0), (unit,) * 3)
        names = [side.name for side in style.sides[:2]]
        self._scenery = style.scenery(
            ArenaFrame(behind, viewport, root, view, self._terrain, drawing.look, names)
        )
        self._scenery.animate(0)
        with Sketch(root, FRINGE).redraw() as pen:
            obstacles.draw_moving(pen, self._terrain, 0, self._scenery.props)
        for seat, side in enumerate(style.sides, start=1):
            for column, row in drawing.places_of(STARTS[seat - 1]):
                stand = root.attach_new_node("start")
                stand.set_pos(column + 0.5, 0, height - 1 - row)
                style.figure(stand, seat, side).pose(Motion(0, 0), Mood.RUNNING)
        self._draw_grid(Sketch(root, hard=True), view)
        self._marks, self._notes = Sketch(root, FRINGE), Labels(root)
        self._shown: object = None

    def place_at(self, at: Point) -> Place | None:
        (width, height), (left, bottom) = self.drawing.size, self._corner
        x, row = math.floor((at[0] - left) / self._unit), height + math.floor((at[1] - bottom) / self._unit)
        return (x, row) if 0 <= x < width and 0 <= row < height else None

    def point_of(self, place: Place) -> Point:
        (x, y), (left, bottom) = self._middle(place), self._corner
        return left + x * self._unit, bottom + y * self._unit

    def mark(self, cursor: Place | None, mirror: bool, mistakes: Sequence[MapError]) -> None:
        if (shown := (cursor, mirror, list(mistakes))) == self._shown:
            return
        self._shown, (width, height) = shown, self.drawing.size
        with self._marks.redraw() as pen:
            if mirror:
                for row in range(height):
                    pen.box((width / 2, -row - 0.5), (0.16, 0.6), WHITE, radius=1, border=0.04, edge=INK)
            for place in (place for mistake in mistakes for place in mistake.places):
                pen.box(
                    self._middle(place), (1.1, 1.1), faded(WRONG, 0.55), radius=0.2, border=0.12, edge=WRONG
                )
            self._notes.show(pen, [self._note(each) for each in mistakes[:MOST_NOTES] if each.places])
            if cursor:
                self._draw_cursor(pen, cursor)
                if mirror:
                    self._draw_cursor(pen, (width - 1 - cursor[0], cursor[1]))

    def close(self) -> None:
        self._scenery.close()
        self._holder.remove_node()

    def _draw_cursor(self, pen: Pen, place: Place) -> None:
        at = self._middle(place)
        for size, border, color in ((1.36, 0.26, INK), (1.24, 0.14, WHITE)):
            pen.box(at, (size, size), faded(color, 0), radius=0.25, border=border, edge=color)

    def _middle(self, place: Place) -> Point:
        return place[0] + 0.5, place[1] + 0.5 - self.drawing.size[1]

    def _note(self, mistake: MapError) -> tuple[Words, Point]:
        size, (x, y) = min(16 / self._unit, self.drawing.size[0] / 28), self._middle(mistake.places[0])
        half = size * (width_of(mistake.advice) / 2 + 0.7)
        y = y - 0.8 if mistake.places[0][1] >= HEADROOM else y + 0.8 + 1.4 * size
        return Words(mistake.advice, size, WRONG, WHITE), (min(max(x, half), self.drawing.size[0] - half), y)

    def _draw_grid(self, sketch: Sketch, view: Rect) -> None:
        """Faint lines, and a shade over what is outside the arena."""
        (width, height), line, shade = self.drawing.size, faded(INK, 0.2), faded(INK, 0.55)
        hair = 0.6 / self._unit
        sketch.node.set_transparency(TransparencyAttrib.M_alpha)
        with sketch.redraw() as pen:
            for x in range(1, width):
                pen.gradient(Rect(x - hair, -height, x + hair, 0), line, line)
            for y in range(1, height):
                pen.gradient(Rect(0, -y - hair, width, hair - y), line, line)
            for outside in (
                view._replace(right=0),
                view._replace(left=width),
                Rect(0, view.top, width, -height),
            ):
                pen.gradient(outside, shade, shade)

"""A player on a card: their buddy, or their token and name."""

from __future__ import annotations

from blockbuddies.core.buddies import Side
from blockbuddies.core.color import Color
from blockbuddies.core.shapes import Shape
from blockbuddies.render import poses
from blockbuddies.render.buddy import HAT_HEIGHT, HEIGHT, buddy_model
from blockbuddies.render.marks import draw_boost, draw_token
from blockbuddies.render.poses import Stance
from blockbuddies.render.solids import BRIGHT, Solids, shape_model
from blockbuddies.render.viewport import Rect
from blockbuddies.ui.widgets import Drawing, Row, Widget, fitted


class Figure(Widget):
    """A buddy that stands at the foot of the widget. `height` has room for any hat."""

    def __init__(self, side: Side, height: float, heading: float = 15) -> None:
        self._unit = height / (HEIGHT + HAT_HEIGHT + 0.15)
        super().__init__(1.4 * self._unit, height)
        self.side, self._heading = side, heading
        self._solids = Solids(self.gui)
        self.show(poses.standing(1))

    def show(self, stance: Stance) -> None:
        feet = (self.width / 2, self.height - (0.08 + stance.lift) * self._unit)
        with self._solids.redraw() as batch:
            batch.add(buddy_model(self.side, stance.pose, self._heading), feet, self._unit, stance.stretch)


def token(side: Side, size: float) -> Widget:
    """Their symbol on their colour, with the badge of any boost on its corner."""
    made = Drawing(size, size, lambda pen, at: draw_token(pen, side, at, size))
    if side.boost:
        badge = Drawing(0, 0, lambda pen, at: draw_boost(pen, side.boost, at, size * 0.72))
        made.add(badge, size * 0.95, size * 0.08)
    return made


def name_tag(side: Side, size: float, width: float) -> Widget:
    """A token and a name, no wider than `width`."""
    gap = size * (0.5 if side.boost else 0.25)
    return Row(
        token(side, size * 1.1), fitted(side.name, size, width - size * 1.1 - gap, side.color), gap=gap
    )


class ShapePicture(Widget):
    """A toy or a prop, as large as fits in a square."""

    def __init__(self, shape: Shape, color: Color, side: float) -> None:
        super().__init__(side, side)
        halves = [
            (box.at, [each * squash / 2 for each, squash in zip(box.size, box.squash, strict=True)])
            for box in shape.boxes
        ]
        seen = Rect.around(
            (x + way * dx, 0.5 * z - 0.87 * y + way * (0.87 * dy + 0.4 * dz))
            for (x, y, z), (dx, dy, dz) in halves
            for way in (-1, 1)
        )
        unit = side / max(seen.width, seen.height, 0.9)
        with Solids(self.gui, light=BRIGHT).redraw() as batch:
            x, y = (side / 2 - at * unit for at in seen.center)
            batch.add(shape_model(shape, color, 0, 30), (x, y), unit)

"""One buddy with its shadow, kept in the composite, so that it costs nothing while it holds still."""

from __future__ import annotations

from panda3d.core import BoundingBox, BoundingVolume, TransparencyAttrib

from blockbuddies.core.buddies import Side
from blockbuddies.core.color import Color, faded
from blockbuddies.core.shapes import Box, Shape
from blockbuddies.games.blocks.scene.stands import Stand
from blockbuddies.render.buddy import HEIGHT, buddy_model
from blockbuddies.render.composite import Composite, Mark
from blockbuddies.render.hats import HAT_BOXES
from blockbuddies.render.mesh import circle
from blockbuddies.render.poses import Stance
from blockbuddies.render.sketch import Sketch
from blockbuddies.render.solids import Light, Solids, shape_model
from blockbuddies.render.viewport import Point, Rect

PITCH = 20  # less than the camera's, to show more of the face
SHADOW = (0.02, 0.2, 0.16, 0.34)
NOON: Light = ((1.08, 1.07, 1.03), (0.76, 0.76, 0.86))  # as bright as the island
HAND, HELD_SIZE = (0.72, -0.66), 0.36  # where a buddy who faces right holds the next block
# In a buddy's units: all that a leap, a lean and the shadow can add to its outline.
_LEEWAY = Rect(-0.3, -0.55, 0.3, 0.15)
BENEATH_OTHER_MARKS = -1
_BLOCK = Shape((Box((0, 0, 0), (1, 1, 1), None, 0.16), Box((0, 0.55, 0), (0.5, 0.26, 0.5), None, 0.13)))


def outline_of(side: Side) -> Rect:
    """What its buddy covers during play, round its feet and in its own units."""
    hat = max(box.at[1] + box.size[1] / 2 for box in HAT_BOXES[side.hat])
    return Rect(-0.9, -(HEIGHT + hat + 0.25), 0.9, 0.2)


class BuddyMark(Mark):
    def __init__(self, composite: Composite, side: Side, stand: Stand) -> None:
        reach = Rect(*(edge + more for edge, more in zip(outline_of(side), _LEEWAY, strict=True)))
        super().__init__(composite, stand.covers(reach), 1.5, BENEATH_OTHER_MARKS)
        self._side, self.stand = side, stand
        self._draw_shadow()
        self._solids = Solids(self.node, light=NOON)
        # With bounds, it is skipped when only another part of the composite is drawn.
        (left, top, right, bottom), geoms = self.area, self._solids.node.node()
        geoms.set_bounds(BoundingBox((left, -1, -bottom), (right, 1, -top)))
        geoms.set_bounds_type(BoundingVolume.BT_box)
        self.stance: Stance | None = None
        self.heading = 0.0
        self._held: Color | None = None

    def hand(self, way: int) -> Point:
        (x, y), unit = self.stand
        return x + way * HAND[0] * unit, y + HAND[1] * unit

    def show(self, stance: Stance, heading: float, held: Color | None) -> None:
        """`held` is the colour of a block in the hand towards which it is turned."""
        if (stance, heading, held) == (self.stance, self.heading, self._held):
            return
        self.stance, self.heading, self._held = stance, heading, held
        (x, y), unit = self.stand
        with self._solids.redraw() as batch:
            model = buddy_model(self._side, stance.pose, heading, PITCH)
            batch.add(model, (x, y - stance.lift * unit), unit, stance.stretch)
            if held:
                batch.add(
                    shape_model(_BLOCK, held, 35, 28), self.hand(1 if heading > 0 else -1), HELD_SIZE * unit
                )
        self._composite.touch(self.area)

    def _draw_shadow(self) -> None:
        """An oval with a fading rim. Made of facets, it costs a fraction of a blurred shape."""
        (x, y), unit = self.stand
        shadow = Sketch(self.node, hard=True)
        shadow.node.set_transparency(TransparencyAttrib.M_alpha)
        shadow.confine(self.area)

        def oval(size: float) -> list[Point]:  # the sun is on the right, and a little in front
            return [
                (x + (across * 0.8 - 0.28) * unit, y + (down * 0.3 + across * 0.07 - 0.05) * unit)
                for across, down in circle(0, 0, size, 16)
            ]

        inner, outer = oval(0.82), oval(1.05)
        with shadow.redraw() as pen:
            for at in range(len(inner) // 2 - 1):
                pen.facet((inner[at], inner[at + 1], inner[-at - 2], inner[-at - 1]), SHADOW)
            for at in range(len(inner)):
                rim = (inner[at - 1], inner[at], outer[at], outer[at - 1])
                pen.facet(rim, SHADOW, fade_to=faded(SHADOW, 0))

"""Covers the corners of a part of the picture that need no repainting.

A shadow falls slantwise, and fills little over half of the rectangle round it. The mask is drawn first and
nearest, so whatever lies behind it fails its depth test and is never shaded.
"""

from __future__ import annotations

from collections.abc import Iterable

from panda3d.core import NodePath, OmniBoundingVolume, PandaNode

from blockbuddies.render.buffers import card
from blockbuddies.render.resources import shader
from blockbuddies.render.shadows import CASTERS
from blockbuddies.render.viewport import Point, Rect

MARGIN = 4  # pixels


class CornerMask:
    def __init__(self, root: NodePath[PandaNode]) -> None:
        self._card = card(root, Rect(-1, -1, 1, 1))
        self._card.node().set_bounds(OmniBoundingVolume())  # its shader places it, whatever the camera
        self._card.node().set_final(True)
        self._card.set_shader(shader("mask", "mask"))
        self._card.set_bin("background", 0)
        self._card.hide(CASTERS)

    def hide(self) -> None:
        self._card.hide()

    def leave_open(self, points: Iterable[Point], part: Rect) -> None:
        """Cover what lies diagonally beyond some points, in the part that is drawn next. All in pixels."""
        self._card.show()
        within = ((x - part.left, y - part.top) for x, y in points)
        turned = Rect.around((x + y, x - y) for x, y in within).inset(-MARGIN)
        self._card.set_shader_inputs(size=(part.width, part.height), open=tuple(turned))

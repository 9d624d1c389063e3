"""Arrows round a new player's cursor, which show the way that each key leads."""

from __future__ import annotations

import math
from collections.abc import Mapping

from panda3d.core import NodePath, PandaNode

from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.color import INK, Color
from blockbuddies.games.blocks.scene.flat_block import middle_of
from blockbuddies.render.camera import PerspectiveCamera
from blockbuddies.render.sketch import Sketch
from blockbuddies.systems.blocks.input import STEPS
from blockbuddies.ui.keycaps import KeyCap
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Widget

WAYS = ("forward", "back", "left", "right")
MOVES_TO_LEARN = 8
KEY_SIZE = 26


class Compass(Widget):
    """It goes once its player has moved a few times."""

    def __init__(
        self,
        ui: Ui,
        parent: NodePath[PandaNode],
        camera: PerspectiveCamera,
        color: Color,
        keys: Mapping[str, str],
    ) -> None:
        super().__init__()
        self.gui.reparent_to(parent)
        self._camera, unit, origin = camera, max(camera.unit, 22), camera.project((8, 0, 8))
        with Sketch(self.gui).redraw() as pen:
            for way in WAYS:
                dx, _, dz = STEPS[way]
                x, y = camera.project((8 + dx, 0, 8 + dz))
                angle = math.atan2(y - origin[1], x - origin[0])
                tip, *barbs, key = (
                    (unit * reach * math.cos(angle + turn), unit * reach * math.sin(angle + turn))
                    for reach, turn in ((1.75, 0), (1.35, -0.26), (1.35, 0.26), (2.5, 0))
                )
                for width, ink in ((0.28, INK), (0.16, color)):
                    pen.path([barbs[0], tip, barbs[1]], unit * width, ink)
                if keys.get(way):
                    self.add(KeyCap(ui, keys[way], KEY_SIZE), key[0] - KEY_SIZE / 2, key[1] - KEY_SIZE / 2)

    def show(self, cell: Cell) -> None:
        x, y = self._camera.project(middle_of(cell))
        self.gui.set_pos(x, 0, -y)

"""Flat things that seldom change, kept as a see-through picture.

Without a GPU, each draw call and each smoothed pixel is dear, and copying rectangles is cheap.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from panda3d.core import (
    BitMask32,
    Camera,
    CullBinAttrib,
    CullFaceAttrib,
    NodePath,
    OrthographicLens,
    RenderState,
    TransparencyAttrib,
)

from blockbuddies.render.buffers import WindowBuffer, draw_now
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Rect, Viewport

KEPT = BitMask32.bit(2)  # the window's own camera does not see this


class KeptLayer:
    def __init__(
        self, stage: Stage, viewport: Viewport, content: NodePath[Any], parts: Sequence[Rect] = ()
    ) -> None:
        """`content` lies within `parts`, which do not overlap, or is a backdrop if there are none.

        It takes no clicks.
        """
        self._host = stage.output
        self._root = stage.root.attach_new_node("kept layer")
        area = viewport.area
        lens = OrthographicLens()
        lens.set_film_size(area.width, area.height)
        lens.set_film_offset(area.width / 2, -area.height / 2)
        lens.set_near_far(-1000, 1000)
        camera = Camera("layer", lens)
        camera.scene, camera.camera_mask = content, KEPT
        in_order, both_sides = (
            CullBinAttrib.make("unsorted", 0),
            CullFaceAttrib.make(CullFaceAttrib.M_cull_none),
        )
        camera.initial_state = RenderState.make(in_order, both_sides)
        content.hide(~(KEPT | content.node().get_overall_bit()))
        self._kept = WindowBuffer(self._host, viewport, self._root.attach_new_node(camera))
        self._kept.buffer.set_clear_color((0, 0, 0, 0))
        self._kept.buffer.set_clear_color_active(True)
        if not parts:
            self._kept.show(self._root, Rect(0, 0, *viewport.pixels))
        for part in parts:
            pixels = Rect(*map(math.floor, part.scaled(viewport.scale).inset(-2)))
            self._kept.show(self._root, pixels).set_transparency(TransparencyAttrib.M_premultiplied_alpha)

    def refresh(self) -> None:
        draw_now(self._host, self._kept.buffer)

    def close(self) -> None:
        self._kept.close()
        self._root.remove_node()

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
    PGButton,
    RenderState,
    TransparencyAttrib,
)

from blockbuddies.render.buffers import WindowBuffer, draw_now, narrow
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Rect, Viewport

KEPT = BitMask32.bit(2)  # the window's own camera does not see this


class CachedLayer:
    def __init__(
        self, stage: Stage, viewport: Viewport, content: NodePath[Any], parts: Sequence[Rect] = ()
    ) -> None:
        """`content` lies within `parts`, which do not overlap, or is a backdrop if there are none."""
        self._host = stage.output
        self._root = stage.root.attach_new_node("kept layer")
        camera = self._camera = Camera("layer")
        camera.scene, camera.camera_mask = content, KEPT
        in_order, both_sides = (
            CullBinAttrib.make("unsorted", 0),
            CullFaceAttrib.make(CullFaceAttrib.M_cull_none),
        )
        camera.initial_state = RenderState.make(in_order, both_sides)
        _hide_from_window(content)
        self._kept = WindowBuffer(self._host, viewport, self._root.attach_new_node(camera))
        self._kept.region.set_clear_color((0, 0, 0, 0))
        if not parts:
            self._kept.show_whole(self._root)
        for part in parts:
            pixels = Rect(*map(math.floor, part.scaled(viewport.scale).inset(-2)))
            self._kept.show(self._root, pixels).set_transparency(TransparencyAttrib.M_premultiplied_alpha)

    def refresh(self, part: Rect | None = None, clear: bool = True) -> None:
        """Draw the content again, all of it or only within a part of the window.

        Unless it is to `clear`, it goes on top of what is there, and only its own pixels cost anything.
        """
        viewport = self._kept.viewport
        left, top, right, bottom = map(math.floor, (part or viewport.area).scaled(viewport.scale).inset(-1))
        pixels = Rect(
            max(left, 0), max(top, 0), min(right, viewport.pixels[0]), min(bottom, viewport.pixels[1])
        )
        if pixels.width <= 0 or pixels.height <= 0:
            return
        seen = pixels.scaled(1 / viewport.scale)
        lens = OrthographicLens()
        lens.set_film_size(seen.width, seen.height)
        lens.set_film_offset(seen.center[0], -seen.center[1])
        lens.set_near_far(-1000, 1000)
        self._camera.set_lens(lens)
        narrow(self._kept.region, pixels)
        self._kept.region.set_clear_color_active(clear)
        draw_now(self._host, self._kept.buffer)

    def close(self) -> None:
        self._kept.close()
        self._root.remove_node()


def _hide_from_window(node: NodePath[Any]) -> None:
    """All but the buttons' own nodes, which draw nothing and must be seen in order to take clicks."""
    if node.find("**/+PGButton").is_empty() and not isinstance(node.node(), PGButton):
        node.hide(~(KEPT | node.node().get_overall_bit()))
    else:
        for child in node.get_children():
            _hide_from_window(child)

"""Display regions that draw flat things into a part of a kept buffer, and not into the window."""

from __future__ import annotations

import math
from typing import Any, cast

from panda3d.core import (
    BitMask32,
    BoundingBox,
    Camera,
    CullBinAttrib,
    CullFaceAttrib,
    DisplayRegion,
    NodePath,
    OrthographicLens,
    PandaNode,
    PGButton,
    RenderState,
    ScissorAttrib,
)

from blockbuddies.render.buffers import WindowBuffer, narrow
from blockbuddies.render.viewport import Rect, Viewport

KEPT = BitMask32.bit(2)  # the window's own camera does not see this


def region_for(content: NodePath[Any], kept: WindowBuffer, parent: NodePath[PandaNode]) -> DisplayRegion:
    camera = Camera("kept")
    camera.scene, camera.camera_mask = content, KEPT
    in_order, both_sides = CullBinAttrib.make("unsorted", 0), CullFaceAttrib.make(CullFaceAttrib.M_cull_none)
    camera.initial_state = RenderState.make(in_order, both_sides)
    _hide_from_window(content)
    region = kept.add_region(parent.attach_new_node(camera))
    region.set_clear_color((0, 0, 0, 0))
    region.set_clear_color_active(True)
    return region


def aim(region: DisplayRegion, viewport: Viewport, part: Rect) -> Rect | None:
    """Have it draw a part of the window, with room for smooth edges. Returns the pixels, if there are any."""
    if not (pixels := pixels_round(part, viewport)):
        return None
    seen = pixels.scaled(1 / viewport.scale)
    lens = OrthographicLens()
    lens.set_film_size(seen.width, seen.height)
    lens.set_film_offset(seen.center[0], -seen.center[1])
    lens.set_near_far(-1000, 1000)
    cast(Camera, region.camera.node()).set_lens(lens)
    narrow(region, pixels)
    return pixels


def scissor(region: DisplayRegion, viewport: Viewport, part: Rect) -> Rect | None:
    """Like `aim`, for a region that stays aimed at all of the window.

    Aiming would cut a large card into triangles. This leaves it a rectangle, which Mesa copies far faster.
    """
    if not (pixels := pixels_round(part, viewport)):
        return None
    camera, (width, height) = cast(Camera, region.camera.node()), viewport.pixels
    left, top, right, bottom = pixels
    cut = ScissorAttrib.make(left / width, right / width, top / height, bottom / height)
    camera.initial_state = camera.initial_state.set_attrib(cut)
    left, top, right, bottom = pixels.scaled(1 / viewport.scale)
    camera.set_cull_bounds(BoundingBox((left, -1000, -bottom), (right, 1000, -top)))
    return pixels


def pixels_round(part: Rect, viewport: Viewport) -> Rect | None:
    """The window's pixels that hold a part and its smooth edges, if there are any."""
    left, top, right, bottom = map(math.floor, part.scaled(viewport.scale).inset(-2))
    pixels = Rect(max(left, 0), max(top, 0), min(right, viewport.pixels[0]), min(bottom, viewport.pixels[1]))
    return pixels if pixels.width > 0 and pixels.height > 0 else None


def _hide_from_window(node: NodePath[Any]) -> None:
    """Hides all but the buttons' own nodes, which draw nothing and must be seen in order to take clicks."""
    if node.find("**/+PGButton").is_empty() and not isinstance(node.node(), PGButton):
        node.hide(~(KEPT | node.node().get_overall_bit()))
    else:
        for child in node.get_children():
            _hide_from_window(child)

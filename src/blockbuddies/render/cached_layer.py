"""Flat things that seldom change, kept as a picture.

Without a GPU, each draw call and each smoothed pixel is dear, and copying rectangles is cheap.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any, cast

from panda3d.core import (
    BitMask32,
    Camera,
    CullBinAttrib,
    CullFaceAttrib,
    DisplayRegion,
    NodePath,
    OrthographicLens,
    PandaNode,
    PGButton,
    RenderState,
    TransparencyAttrib,
    UpdateSeq,
)

from blockbuddies.render.buffers import WindowBuffer, draw_now, narrow
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Rect, Viewport

KEPT = BitMask32.bit(2)  # the window's own camera does not see this


class CachedBackdrop:
    """It covers the window."""

    def __init__(self, stage: Stage, viewport: Viewport, content: NodePath[Any]) -> None:
        self._host, self._root = stage.output, stage.root.attach_new_node("kept backdrop")
        self._kept = WindowBuffer(self._host, viewport)
        self._region = _region_for(content, self._kept, self._root)
        self._kept.show_whole(self._root)

    def refresh(self, part: Rect | None = None, clear: bool = True) -> None:
        """Draw the content again, all of it or only within a part of the window.

        Unless it is to `clear`, it goes on top of what is there, and only its own pixels cost anything.
        """
        viewport = self._kept.viewport
        if _aim(self._region, viewport, part or viewport.area):
            self._region.set_clear_color_active(clear)
            draw_now(self._host, self._kept.buffer)

    def close(self) -> None:
        self._kept.close()
        self._root.remove_node()


class CachedParts:
    """See-through parts of the window, each of which is drawn again only when it has changed."""

    def __init__(self, stage: Stage, viewport: Viewport, parts: Mapping[NodePath[Any], Rect]) -> None:
        """Each node lies within its rectangle, and those do not overlap.

        Give the nodes no unique names, such as DirectGUI's: Panda3D keeps a timer for ever under each.
        """
        self._host, self._root = stage.output, stage.root.attach_new_node("kept parts")
        self._kept = WindowBuffer(self._host, viewport)
        cameras = self._root.attach_new_node("cameras")
        cameras.hide()
        self._regions: list[tuple[NodePath[Any], DisplayRegion]] = []
        self._drawn: dict[DisplayRegion, UpdateSeq] = {}
        shown = []
        for node, part in parts.items():
            region = _region_for(node, self._kept, cameras)
            region.active = False
            if pixels := _aim(region, viewport, part):
                self._regions.append((node, region))
                shown.append(pixels)
        self._kept.show(self._root, *shown).set_transparency(TransparencyAttrib.M_premultiplied_alpha)

    def refresh(self) -> None:
        for node, region in self._regions:
            version = version_of(node)
            region.active = self._drawn.get(region) != version
            self._drawn[region] = version
        if any(region.active for _, region in self._regions):
            draw_now(self._host, self._kept.buffer)

    def close(self) -> None:
        self._kept.close()
        self._root.remove_node()


def version_of(node: NodePath[Any]) -> UpdateSeq:
    """Any change to any node beneath it makes Panda3D renew its bounds, and count that."""
    version = UpdateSeq()
    node.node().get_bounds(version)
    return version


def _region_for(content: NodePath[Any], kept: WindowBuffer, parent: NodePath[PandaNode]) -> DisplayRegion:
    camera = Camera("kept")
    camera.scene, camera.camera_mask = content, KEPT
    in_order, both_sides = CullBinAttrib.make("unsorted", 0), CullFaceAttrib.make(CullFaceAttrib.M_cull_none)
    camera.initial_state = RenderState.make(in_order, both_sides)
    _hide_from_window(content)
    region = kept.add_region(parent.attach_new_node(camera))
    region.set_clear_color((0, 0, 0, 0))
    region.set_clear_color_active(True)
    return region


def _aim(region: DisplayRegion, viewport: Viewport, part: Rect) -> Rect | None:
    """Have it draw a part of the window, with room for smooth edges. Returns the pixels, if there are any."""
    left, top, right, bottom = map(math.floor, part.scaled(viewport.scale).inset(-2))
    pixels = Rect(max(left, 0), max(top, 0), min(right, viewport.pixels[0]), min(bottom, viewport.pixels[1]))
    if pixels.width <= 0 or pixels.height <= 0:
        return None
    seen = pixels.scaled(1 / viewport.scale)
    lens = OrthographicLens()
    lens.set_film_size(seen.width, seen.height)
    lens.set_film_offset(seen.center[0], -seen.center[1])
    lens.set_near_far(-1000, 1000)
    cast(Camera, region.camera.node()).set_lens(lens)
    narrow(region, pixels)
    return pixels


def _hide_from_window(node: NodePath[Any]) -> None:
    """All but the buttons' own nodes, which draw nothing and must be seen in order to take clicks."""
    if node.find("**/+PGButton").is_empty() and not isinstance(node.node(), PGButton):
        node.hide(~(KEPT | node.node().get_overall_bit()))
    else:
        for child in node.get_children():
            _hide_from_window(child)

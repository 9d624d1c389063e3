"""Flat things that seldom change, kept as a picture.

Without a GPU, each draw call and each smoothed pixel is dear, and copying rectangles is cheap.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from panda3d.core import DisplayRegion, NodePath, TransparencyAttrib, UpdateSeq

from blockbuddies.render.buffers import WindowBuffer, draw_now
from blockbuddies.render.composite import Composite
from blockbuddies.render.regions import aim, region_for
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Rect, Viewport


class CachedBackdrop:
    """A kept picture that covers the whole window."""

    def __init__(self, stage: Stage, viewport: Viewport, content: NodePath[Any]) -> None:
        self._host, self._root = stage.output, stage.root.attach_new_node("kept backdrop")
        self._kept = WindowBuffer(self._host, viewport)
        self._region = region_for(content, self._kept, self._root)
        self._kept.show_whole(self._root)

    def refresh(self, part: Rect | None = None, clear: bool = True) -> None:
        """Draw the content again, all of it or only within a part of the window.

        Unless it is to `clear`, it goes on top of what is there, and only its own pixels cost anything.
        """
        viewport = self._kept.viewport
        if aim(self._region, viewport, part or viewport.area):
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
        self._regions: list[tuple[NodePath[Any], DisplayRegion, Rect]] = []
        self._drawn: dict[DisplayRegion, UpdateSeq] = {}
        shown = []
        for node, part in parts.items():
            region = region_for(node, self._kept, cameras)
            region.active = False
            if pixels := aim(region, viewport, part):
                self._regions.append((node, region, part))
                shown.append(pixels)
        self._card = self._kept.show(self._root, *shown)
        self._card.set_transparency(TransparencyAttrib.M_premultiplied_alpha)
        self._composite: Composite | None = None

    def lay_on(self, composite: Composite) -> None:
        """From now on they show as a part of it, beneath whatever moves, and cost nothing while still."""
        self._composite = composite
        self._card.reparent_to(composite.panels)
        self._touch(*(part for _, _, part in self._regions))

    def refresh(self) -> None:
        for node, region, _ in self._regions:
            version = version_of(node)
            region.active = self._drawn.get(region) != version
            self._drawn[region] = version
        if changed := [part for _, region, part in self._regions if region.active]:
            draw_now(self._host, self._kept.buffer)
            self._touch(*changed)

    def close(self) -> None:
        self._touch(*(part for _, _, part in self._regions))
        self._kept.close()
        self._card.remove_node()
        self._root.remove_node()

    def _touch(self, *parts: Rect) -> None:
        if self._composite:
            for part in parts:
                self._composite.touch(part)


def version_of(node: NodePath[Any]) -> UpdateSeq:
    """A count that grows when anything under a node changes, since Panda3D then renews its bounds."""
    version = UpdateSeq()
    node.node().get_bounds(version)
    return version

"""The picture of all that stands still, as the camera sees it.

With a GPU it is drawn whole and smoothly in every frame. Without one, a camera that moves gets a draft
with fewer pixels. While it rests the picture is kept, and each frame finishes a patch, changed parts first.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import product

from panda3d.core import AntialiasAttrib, Camera, NodePath, PandaNode, SamplerState, ShaderInput

from blockbuddies.core.color import Color
from blockbuddies.render.buffers import WindowBuffer
from blockbuddies.render.camera import FixedCamera
from blockbuddies.render.resources import shader
from blockbuddies.render.scratch import SAMPLES, Scratch, shrunk
from blockbuddies.render.stage import Stage
from blockbuddies.render.tiers import Tier
from blockbuddies.render.viewport import Rect, Viewport
from blockbuddies.render.world.atlas import atlas

DRAFT_PIXELS = 900 * 506  # however large the window is
PATCHES = (6, 5)  # across the window and down it
MOST_WAITING = 4  # patches; a larger change gets a draft


class StillPicture:
    def __init__(
        self,
        stage: Stage,
        viewport: Viewport,
        camera: FixedCamera,
        land: NodePath[PandaNode],
        sea: NodePath[PandaNode],
        sky: Color,
    ) -> None:
        self._window, self.viewport, self._camera = stage.output, viewport, camera
        self._land, self._sea = land, sea
        self._finished: bool | None = None  # which shaders are on them
        self._eye = land.get_top().attach_new_node(Camera("eye"))
        self._kept, self._root = (
            WindowBuffer(self._window, viewport),
            stage.root.attach_new_node("still picture"),
        )
        self._kept.show_whole(self._root)
        self.texture, (width, height) = self._kept.texture, viewport.pixels
        self._whole = Rect(0, 0, width, height)
        for self.tier in reversed([tier for tier in Tier if tier <= viewport.tier]):
            across, down = (1, 1) if self.tier is Tier.LIVE else PATCHES
            self._size = (math.ceil(width / across), math.ceil(height / down))
            self._patch = Scratch(self._kept, self._eye, self._size, SAMPLES * (self.tier > Tier.QUICK), sky)
            if self._patch.works or self.tier is Tier.QUICK:
                break
            self._patch.close()
        self._live = self.tier is Tier.LIVE
        self._draft = Scratch(
            self._kept, self._eye, shrunk(viewport.pixels, 1 if self._live else DRAFT_PIXELS), 0, sky
        )
        corners = [(x * self._size[0], y * self._size[1]) for x, y in product(range(across), range(down))]
        patches = [Rect(x, y, x + self._size[0], y + self._size[1]) for x, y in corners]
        self._grid = sorted(patches, key=lambda patch: -math.dist(patch.center, self._whole.center))
        self._seen_by = -1
        self._changed: list[Rect] = []  # in pixels, like all rectangles here
        self._unfinished: list[Rect] = []

    def touch(self, parts: Iterable[Rect]) -> None:
        """These parts of the window have changed."""
        for part in parts:
            left, top, right, bottom = map(math.floor, part.scaled(self.viewport.scale).inset(-2))
            pixels = Rect(
                max(left, 0), max(top, 0), min(right, self._whole.right), min(bottom, self._whole.bottom)
            )
            if pixels.width > 0 and pixels.height > 0:
                self._note_change(pixels)

    def draw(self) -> None:
        """One frame's share of the work."""
        if self._live:
            self._draw_patch(self._whole)
        elif self._seen_by != self._camera.version or len(self._changed) > MOST_WAITING:
            self._seen_by, self._changed, self._unfinished = self._camera.version, [], self._grid[:]
            self._aim(self._whole, finished=False)
            self._draft.draw(self._whole)
        elif self._changed:
            self._draw_patch(self._changed.pop(0))
        elif self._unfinished:
            self._draw_patch(self._unfinished.pop())

    def settle(self) -> None:
        """All the work that is waiting."""
        while self._changed or self._unfinished:
            self.draw()

    def close(self) -> None:
        for each in (self._patch, self._draft, self._kept):
            each.close()
        self._eye.remove_node()
        self._root.remove_node()

    def _note_change(self, part: Rect) -> None:
        """It joins a waiting patch that has room for it."""
        (width, height), changed = self._size, self._changed
        for index, other in enumerate(changed):
            both = Rect.around((*part.corners, *other.corners))
            if both.width <= width and both.height <= height:
                changed[index] = both
                return
        for x, y in product(
            range(int(part.left), int(part.right), width), range(int(part.top), int(part.bottom), height)
        ):
            changed.append(Rect(x, y, min(x + width, part.right), min(y + height, part.bottom)))

    def _draw_patch(self, part: Rect) -> None:
        (width, height), whole = self._size, self._whole
        left, top = min(part.left, whole.right - width), min(part.top, whole.bottom - height)
        patch = Rect(left, top, left + width, top + height)
        self._aim(patch, finished=True)
        self._patch.draw(patch)
        if self._live:
            self._changed = []

    def _aim(self, part: Rect, finished: bool) -> None:
        self._eye.set_transform(self._camera.transform)
        self._eye.node().set_lens(self._camera.lens(part.scaled(1 / self.viewport.scale)))
        if finished != self._finished:
            self._finished = finished
            soft = ("SOFT",) * (finished and self.tier > Tier.QUICK)
            self._land.set_shader(shader("land", "land", *soft))
            self._sea.set_shader(shader("water", "water", *soft, *("LIVE",) * self._live))
            faces = SamplerState(atlas(self._window).default_sampler)
            if not finished:  # filtering the faces would cost a fifth of the frame
                faces.lod_bias = 0
                faces.minfilter, faces.magfilter = (
                    SamplerState.FT_nearest_mipmap_nearest,
                    SamplerState.FT_nearest,
                )
            self._land.set_shader_input(ShaderInput("atlas", atlas(self._window), faces))
            self._land.get_top().set_antialias(AntialiasAttrib.M_multisample * finished)

"""The picture of all that stands still, as the camera sees it.

With a GPU it is drawn smoothly in every frame. Without one, it is drawn quickly while the camera moves, and kept
while it rests: then each frame smooths one patch of it, the changed parts first, until none is left.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import product

from panda3d.core import (
    AntialiasAttrib,
    Camera,
    DisplayRegion,
    FrameBufferProperties,
    NodePath,
    OrthographicLens,
    PandaNode,
    SamplerState,
    ShaderInput,
)

from blockbuddies.core.color import Color, faded
from blockbuddies.render.buffers import WindowBuffer, card, draw_now, make_buffer, narrow
from blockbuddies.render.camera import FixedCamera
from blockbuddies.render.resources import shader
from blockbuddies.render.stage import Stage
from blockbuddies.render.tiers import Tier
from blockbuddies.render.viewport import Rect, Viewport
from blockbuddies.render.world.atlas import atlas

SAMPLES = 4
PATCHES = (6, 5)  # across the window and down it
MOST_WAITING = 3  # patches; a larger change is drawn quickly at once, and smoothed afterwards
_BEFORE_THE_PICTURE = -9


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
        self._land, self._sea, self._smoothly = land, sea, None
        self._eye = land.get_top().attach_new_node(Camera("eye"))
        self._whole = Rect(0, 0, *viewport.pixels)
        self._kept = WindowBuffer(self._window, viewport, True, SAMPLES * (viewport.tier is Tier.LIVE))
        self._root = stage.root.attach_new_node("still picture")
        self._kept.show_whole(self._root)
        self.texture = self._kept.texture
        self._direct = _cleared(self._kept.add_region(self._eye), sky)
        self._size = (math.ceil(self._whole.width / PATCHES[0]), math.ceil(self._whole.height / PATCHES[1]))
        self._smoother = _Smoother(self._kept, self._eye, self._size, sky) if viewport.tier is Tier.SMOOTH else None
        self._seen_by = -1
        self._changed: list[Rect] = []  # in pixels, like all rectangles here
        self._rough: list[Rect] = []

    def touch(self, parts: Iterable[Rect]) -> None:
        """These parts of the window have changed."""
        for part in parts:
            left, top, right, bottom = map(math.floor, part.scaled(self.viewport.scale).inset(-2))
            if (pixels := Rect(max(left, 0), max(top, 0), right, bottom)).overlaps(self._whole):
                self._changed.append(pixels._replace(right=min(right, self._whole.right), bottom=min(bottom, self._whole.bottom)))

    def draw(self) -> None:
        """One frame's share of the work."""
        if self._seen_by != self._camera.version or self.viewport.tier is Tier.LIVE:
            self._seen_by = self._camera.version
            self._eye.set_transform(self._camera.transform)
            self._changed, self._rough = [], []
            self._draw_at_once(self._whole)
        elif self._changed:
            self._draw_changes()
        elif self._rough:
            self._draw_patch(self._rough.pop())

    def settle(self) -> None:
        """All the work that is waiting."""
        while self._changed or self._rough:
            self.draw()

    def close(self) -> None:
        if self._smoother:
            self._smoother.close()
        self.texture.release_all()
        self._kept.close()
        self._eye.remove_node()
        self._root.remove_node()

    def _draw_changes(self) -> None:
        groups: list[Rect] = []
        for part in self._changed:
            for index, group in enumerate(groups):
                if self._fits(both := _around(group, part)):
                    groups[index] = both
                    break
            else:
                groups.append(part)
        if self._smoother and len(groups) <= MOST_WAITING and all(map(self._fits, groups)):
            self._draw_patch(groups[0])
            self._changed = groups[1:]
        else:
            self._draw_at_once(_around(*groups))
            self._changed = []

    def _fits(self, part: Rect) -> bool:
        return part.width <= self._size[0] and part.height <= self._size[1]

    def _draw_at_once(self, part: Rect) -> None:
        self._aim(part, smoothly=self.viewport.tier is Tier.LIVE)
        narrow(self._direct, part)
        self._direct.active = True
        draw_now(self._window, self._kept.buffer)
        self._direct.active = False
        if self._smoother:
            (width, height), middle = self._size, self._whole.center
            grid = (Rect(x * width, y * height, (x + 1) * width, (y + 1) * height) for x, y in product(*map(range, PATCHES)))
            rough = {*self._rough, *(patch for patch in grid if patch.overlaps(part))}
            self._rough = sorted(rough, key=lambda patch: (-math.dist(patch.center, middle), patch))

    def _draw_patch(self, part: Rect) -> None:
        assert self._smoother
        (width, height), whole = self._size, self._whole
        left, top = min(part.left, whole.right - width), min(part.top, whole.bottom - height)
        patch = Rect(left, top, left + width, top + height)
        self._aim(patch, smoothly=True)
        self._smoother.draw(patch)

    def _aim(self, part: Rect, smoothly: bool) -> None:
        self._eye.node().set_lens(self._camera.lens(part.scaled(1 / self.viewport.scale)))
        if smoothly != self._smoothly:
            self._smoothly = smoothly
            defined = ("SMOOTH", "LIVE")[: smoothly + (self.viewport.tier is Tier.LIVE)]
            self._land.set_shader(shader("land", "land", *defined[:1]))
            self._sea.set_shader(shader("water", "water", *defined))
            faces = SamplerState(atlas(self._window).default_sampler)
            if not smoothly:  # filtering the faces would cost a third of the frame
                faces.minfilter, faces.magfilter = SamplerState.FT_nearest_mipmap_nearest, SamplerState.FT_nearest
            self._land.set_shader_input(ShaderInput("atlas", atlas(self._window), faces))
            self._land.get_top().set_antialias(AntialiasAttrib.M_multisample * smoothly)


class _Smoother:
    """Draws a patch with several samples to a pixel, in a buffer of its own, and copies it into the picture."""

    def __init__(self, kept: WindowBuffer, eye: NodePath[Camera], size: tuple[int, int], sky: Color) -> None:
        properties = FrameBufferProperties()
        properties.set_rgba_bits(8, 8, 8, 8)
        properties.depth_bits, properties.multisamples = 24, SAMPLES
        self._kept = kept
        self._buffer, texture = make_buffer(kept.buffer.get_host(), size, properties, _BEFORE_THE_PICTURE)
        texture.minfilter = texture.magfilter = SamplerState.FT_nearest
        _cleared(self._buffer.make_display_region(), sky).camera = eye
        copy, lens = card(NodePath("patch"), Rect(-1, -1, 1, 1)), OrthographicLens()
        copy.set_texture(texture)
        copy.set_shader(shader("card", "copy"))
        copy.set_depth_test(False)
        lens.set_film_size(2, 2)
        lens.set_near_far(-1, 1)
        self._region = kept.add_region(copy.get_parent().attach_new_node(Camera("patch", lens)))
        self._region.active = False

    def draw(self, patch: Rect) -> None:
        narrow(self._region, patch)
        self._region.active = True
        draw_now(self._buffer.get_host(), self._buffer, self._kept.buffer)
        self._region.active = False

    def close(self) -> None:
        self._buffer.engine.remove_window(self._buffer)


def _cleared(region: DisplayRegion, sky: Color) -> DisplayRegion:
    region.set_clear_color(faded(sky, 0))
    region.set_clear_color_active(True)
    region.set_clear_depth_active(True)
    return region


def _around(*parts: Rect) -> Rect:
    return Rect.around(corner for part in parts for corner in part.corners)

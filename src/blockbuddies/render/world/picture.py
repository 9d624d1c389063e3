"""The picture of all that stands still, as the camera sees it.

With a GPU it is drawn whole and smoothly, with a living sea. Without one, a camera that moves gets a draft
with fewer pixels. While it rests the picture is kept, and each frame finishes a patch, changed parts first.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import product

from panda3d.core import AntialiasAttrib, BitMask32, Camera, NodePath, PandaNode, SamplerState, ShaderInput

from blockbuddies.core.color import Color
from blockbuddies.render.buffers import UNFILTERED, WindowBuffer
from blockbuddies.render.camera import PerspectiveCamera
from blockbuddies.render.regions import pixels_round
from blockbuddies.render.resources import shader
from blockbuddies.render.scratch import DRAFT_PIXELS, SAMPLES, Scratch, shrunk
from blockbuddies.render.stage import Stage
from blockbuddies.render.tiers import Tier
from blockbuddies.render.viewport import Rect, Viewport
from blockbuddies.render.world.atlas import atlas

PATCHES = (6, 5)  # across the window and down it
MOST_WAITING = 4  # patches; a larger change gets a draft
_EYE = BitMask32.bit(3)  # the sun's camera has every bit, so it sees what is hidden from this one


class StillPicture:
    def __init__(
        self,
        stage: Stage,
        viewport: Viewport,
        camera: PerspectiveCamera,
        land: NodePath[PandaNode],
        sea: NodePath[PandaNode],
        sky: Color,
    ) -> None:
        self._window, self.viewport, self._camera = stage.output, viewport, camera
        self._land, self._sea = land, sea
        self._finished: bool | None = None  # which shaders are on them
        self._eye = land.get_top().attach_new_node(Camera("eye"))
        self._eye.node().camera_mask = _EYE
        land.show(_EYE)
        self._kept = WindowBuffer(self._window, viewport)
        self._root = stage.root.attach_new_node("still picture")
        self._whole = Rect(0, 0, *viewport.pixels)
        self.tier, self._size, self._patch = self._best_patch(viewport.tier, sky)
        self._live = self.tier is Tier.LIVE
        draft_size = shrunk(viewport.pixels, 1 if self._live else DRAFT_PIXELS)
        self._draft = Scratch(self._kept, self._eye, draft_size, 0, sky)
        self._kept_card, self._moving_card = (self._root.attach_new_node("card") for _ in range(2))
        self._kept.show_whole(self._kept_card)
        self._moving_picture = self._patch if self._live else self._draft
        self._moving_picture.show_whole(self._moving_card)
        self._show(moving=self._live)
        self._seen_by = -1
        self._changed: list[Rect] = []  # in pixels, like all rectangles here
        self._unfinished: list[Rect] = []

    def touch(self, parts: Iterable[Rect]) -> None:
        """Marks parts of the window as changed, for `draw` to mend."""
        for part in parts:
            if pixels := pixels_round(part, self.viewport):
                self._note_change(pixels)

    def draw(self) -> None:
        """Does one frame's share of the work."""
        if self._live:
            self._draw_live()
        elif self._seen_by != self._camera.version:
            self._seen_by, self._unfinished = self._camera.version, []
            self._aim_draft(self._whole)
            self._draft.draw_aside()
            if not self._moving:
                self._show(moving=True)
        elif self._moving:  # the camera has just come to rest
            self._draw_draft(self._whole)
            self._show(moving=False)
        elif len(self._changed) > MOST_WAITING:
            self._draw_draft(Rect.union(self._changed))
        elif self._changed:
            self._draw_patch(self._changed.pop(0))
        elif self._unfinished:
            self._draw_patch(self._unfinished.pop())

    def settle(self) -> None:
        """Does all the work that is waiting."""
        while self._changed or self._unfinished:
            self.draw()

    def close(self) -> None:
        for each in (self._patch, self._draft, self._kept):
            each.close()
        self._eye.remove_node()
        self._root.remove_node()

    def _best_patch(self, tier: Tier, sky: Color) -> tuple[Tier, tuple[int, int], Scratch]:
        """The tier that the driver can give, with the size of its patches and a buffer for them."""
        (width, height), (across, down) = self.viewport.pixels, (1, 1) if tier is Tier.LIVE else PATCHES
        size = math.ceil(width / across), math.ceil(height / down)
        patch = Scratch(self._kept, self._eye, size, 0 if tier is Tier.QUICK else SAMPLES, sky)
        if patch.works or tier is Tier.QUICK:
            return tier, size, patch
        patch.close()
        return self._best_patch(Tier(tier - 1), sky)

    def _patches_of(self, part: Rect) -> list[Rect]:
        (width, height), (left, top, right, bottom) = self._size, map(int, part)
        corners = product(range(left, right, width), range(top, bottom, height))
        return [Rect(x, y, min(x + width, right), min(y + height, bottom)) for x, y in corners]

    def _note_change(self, part: Rect) -> None:
        """Adds a part to a waiting patch that has room for it, or else queues patches of its own."""
        (width, height), changed = self._size, self._changed
        for index, other in enumerate(changed):
            both = Rect.union((part, other))
            if both.width <= width and both.height <= height:
                changed[index] = both
                return
        changed += self._patches_of(part)

    def _show(self, moving: bool) -> None:
        self._moving = moving
        (self._moving_card if moving else self._kept_card).show()
        (self._kept_card if moving else self._moving_card).hide()
        self.heights = ShaderInput(
            "heights", (self._moving_picture if moving else self._kept).texture, UNFILTERED
        )

    def _draw_live(self) -> None:
        """Under a camera that rests only the sea changes, and the land's depth keeps it in its place."""
        afresh = bool(self._changed) or self._seen_by != self._camera.version or self._patch.was_skipped
        if afresh:
            self._seen_by, self._changed = self._camera.version, []
            self._aim(self._whole, finished=True)
            self._land.show(_EYE)
        else:
            self._land.hide(_EYE)
        self._patch.draw_with_the_window(afresh)

    def _draw_draft(self, part: Rect) -> None:
        self._aim_draft(part)
        self._draft.draw(part)

    def _aim_draft(self, part: Rect) -> None:
        """Aims at a part for a draft, and queues its patches to be finished from the middle outwards."""
        self._aim(part, finished=False)
        waiting = [patch for patch in self._patches_of(self._whole) if patch.overlaps(part)]
        self._changed = []
        self._unfinished = sorted(
            {*self._unfinished, *waiting}, key=lambda patch: -math.dist(patch.center, self._whole.center)
        )

    def _draw_patch(self, part: Rect) -> None:
        (width, height), whole = self._size, self._whole
        left, top = min(part.left, whole.right - width), min(part.top, whole.bottom - height)
        patch = Rect(left, top, left + width, top + height)
        self._aim(patch, finished=True)
        self._patch.draw(patch)

    def _aim(self, part: Rect, finished: bool) -> None:
        self._eye.set_transform(self._camera.transform)
        self._eye.node().set_lens(self._camera.lens(part.scaled(1 / self.viewport.scale)))
        if finished != self._finished:
            self._finished = finished
            shadows = ["DRAFT"] if not finished else ["SOFT"] if self.tier > Tier.QUICK else []
            live = ["LIVE"] if self._live else []
            self._land.set_shader(shader("land", "land", *shadows))
            self._sea.set_shader(shader("water", "water", *shadows, *live))
            faces = SamplerState(atlas(self._window).default_sampler)
            if not finished:  # filtering the faces would cost a fifth of the frame
                faces.lod_bias = 0
                faces.minfilter = SamplerState.FT_nearest_mipmap_nearest
                faces.magfilter = SamplerState.FT_nearest
            self._land.set_shader_input(ShaderInput("atlas", atlas(self._window), faces))
            self._land.get_top().set_antialias(AntialiasAttrib.M_multisample * finished)

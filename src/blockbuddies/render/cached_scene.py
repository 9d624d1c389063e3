"""A lit 3D scene kept as a picture, of which only the changed parts are drawn again.

Without a GPU, pixels are the cost of a frame, and the camera seldom moves. So a frame just copies
the picture. A changed part is drawn through simplepbr into a small scratch buffer, at twice the
size for smooth edges, and then resolved into its place in the picture. Parts wait their turn, so that
no frame has much to do, and those that are not urgent give way to a storm of changes. While the camera does
move, each frame is a draft, made as the world's is: all of the picture, with a small shader.
"""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from panda3d.core import (
    AntialiasAttrib,
    Camera,
    FrameBufferProperties,
    GraphicsOutput,
    NodePath,
    OrthographicLens,
    PandaNode,
    PNMImage,
    RenderState,
    SamplerState,
    ShaderAttrib,
    Texture,
)

from blockbuddies.core.color import linear
from blockbuddies.core.shapes import Point3
from blockbuddies.render import llvmpipe, pbr
from blockbuddies.render.buffers import WindowBuffer, card, draw_now, make_buffer, narrow
from blockbuddies.render.camera import PerspectiveCamera
from blockbuddies.render.mask import CornerMask
from blockbuddies.render.resources import shader
from blockbuddies.render.scratch import DRAFT_PIXELS, SAMPLES, Scratch, shrunk
from blockbuddies.render.shadows import SEEN, KeptShadows
from blockbuddies.render.tiers import Tier
from blockbuddies.render.viewport import Point, Rect, Viewport

TILE = 640  # pixels; a larger part is drawn in several goes
SCRATCH = 2 * TILE
CLEAR_AIR = 1.02  # the share of the way to the camera's target that has no fog
FROST_SHRINK = 24
ROUGH_SAMPLES = 0.5  # along each side of a pixel
UNLIT = "unlit"  # a tag for what needs no light, such as the sea
PATCH_PIXELS = 7000  # what a frame repaints after an edit, unless many urgent parts are waiting
BACKLOG_FRAMES = 12  # over which those are spread
SHARPENED_TILE = 128  # pixels along each side of what a frame sharpens, in a window 720 high
SHARPENED_DRAFT = 320  # the same after a draft, when people are waiting and nothing else moves
QUICK_SAMPLES = 1  # with no GPU an edit is first shown with these, and then painted again
SPARE_SECONDS = 0.009  # parts that can wait do so until a frame has left this much time
QUIET_FRAMES = 8  # or nothing has changed for this long
MOST_FRAMES_WAITED = 20  # or else take one frame in so many

_SCRATCH_SORT = -9  # after the shadow map and before the picture


class _Patch(NamedTuple):
    pixels: Rect
    outline: Sequence[Point]  # only what lies within this needs painting
    caster: Sequence[Point3] = ()  # a solid round which the shadow map must be renewed first


class CachedScene:
    def __init__(
        self,
        host: GraphicsOutput,
        root: NodePath[PandaNode],
        camera: PerspectiveCamera,
        daylight: pbr.Daylight,
    ) -> None:
        self._host, self._camera = host, camera
        self.spare_seconds = 0.0  # that frames leave unused; `refine` takes some of it
        self._software = llvmpipe.draws(host)
        self.on_paint: Callable[[Rect], None] = lambda part: None
        self._patches: deque[_Patch] = deque()  # urgent, as someone has just edited them
        self._later: deque[_Patch] = deque()  # waiting for spare time
        self._rough: deque[_Patch] = deque()  # blurred, and still to be sharpened
        self._quiet_frames = self._frames_waited = 0

        self._eye = root.attach_new_node(Camera("eye"))
        self._eye.set_transform(camera.transform)
        self._drafter, self._fog = self._eye.attach_new_node(_draft_camera(self._software)), daylight.fog
        self._draft: Scratch | None = None  # until the camera first moves
        self.aside: Scratch | None = None  # the draft, for as long as it is newer than the kept picture
        self._eye.node().camera_mask = SEEN
        self._scratch, light = self._make_scratch()
        pbr.stop_pipeline(pbr.start_pipeline(root, self._scratch, self._eye))
        self._scratch.disable_clears()
        self._scratch_region.set_clear_color(linear(daylight.fog))
        self._scratch_region.set_clear_color_active(True)
        self._scratch_region.set_clear_depth_active(True)
        pbr.specialize(root)
        self._sun = pbr.light(root, daylight)
        root.set_shader_input("clear_air", camera.distance * CLEAR_AIR)
        narrow(self._scratch_region, Rect(0, 0, 1, 1))
        draw_now(self._host, self._scratch)
        self._shadows = KeptShadows(self._sun, self._host)
        self._mask = CornerMask(root)

        self._resolve_root = NodePath("resolve")
        self._resolve_card = card(self._resolve_root, Rect(-1, -1, 1, 1))
        self._resolve_card.set_shader(shader("card", "resolve"))
        near_fog = 1 - math.exp(-daylight.fog_density * camera.distance * CLEAR_AIR)
        self._resolve_card.set_shader_inputs(light=light, near_fog=(*linear(daylight.fog)[:3], near_fog))
        lens = OrthographicLens()
        lens.set_film_size(2, 2)
        lens.set_near_far(-1, 1)
        self._resolve_camera = self._resolve_root.attach_new_node(Camera("resolve", lens))
        self.kept = WindowBuffer(self._host, Viewport((1, 1)))
        self._region = self.kept.add_region(self._resolve_camera)

    def resize(self, viewport: Viewport) -> None:
        """Follow this with `repaint_roughly`."""
        if viewport != self.kept.viewport:
            self._close_picture()
            self.kept = WindowBuffer(self._host, viewport)
            self._region = self.kept.add_region(self._resolve_camera)

    @property
    def settled(self) -> bool:
        return not (self._patches or self._later or self._rough)

    def repaint_roughly(self) -> None:
        """Paints the whole picture at once, but blurred. `refine` sharpens it from the middle outwards."""
        self.aside = None
        self._draw_shadows(None)
        for patch in self._cut(self.kept.viewport.area.corners, (math.floor(SCRATCH / ROUGH_SAMPLES),) * 2):
            self._paint(patch, ROUGH_SAMPLES)
        self._sharpen_later(SHARPENED_TILE)

    def draft(self) -> None:
        """A quicker `repaint_roughly`, for a camera that has moved or an edit too large to wait for."""
        if casters := [point for patch in self._patches for point in patch.caster]:
            self._draw_shadows(casters)
        viewport = self.kept.viewport
        if not self._draft:
            live = viewport.tier is Tier.LIVE
            size = viewport.pixels if live else shrunk(viewport.pixels, DRAFT_PIXELS)
            self._draft = Scratch(self.kept, self._drafter, size, SAMPLES * live, self._fog)
        self._eye.set_transform(self._camera.transform)
        self._drafter.node().set_lens(self._camera.lens(viewport.area))
        self._mask.hide()
        self._draft.draw_aside()
        self.aside = self._draft
        self._sharpen_later(SHARPENED_DRAFT)

    def _keep_draft(self) -> None:
        if self.aside:
            self._region.active = False
            self.aside.keep(Rect(0, 0, *self.kept.viewport.pixels))
            self._region.active, self.aside = True, None
            self.on_paint(self.kept.viewport.area)

    def _sharpen_later(self, tile: int) -> None:
        viewport = self.kept.viewport
        middle = viewport.area.scaled(viewport.scale).center
        tiles = self._cut(viewport.area.corners, (min(TILE, math.ceil(tile * viewport.scale)),) * 2)
        self._rough = deque(sorted(tiles, key=lambda patch: math.dist(patch.pixels.center, middle)))
        self._patches.clear()
        self._later.clear()

    def repaint_dirty(self, points: Sequence[Point3], caster: Sequence[Point3]) -> None:
        """Have `refine` repaint what lies within some points. `caster` is a solid that has changed."""
        outline = list(map(self._camera.project, points))
        # A shadow may fall into view from a solid that is out of it.
        first, *rest = self._strips(outline) or [_Patch(Rect(0, 0, 1, 1), outline)]
        self._patches += (first._replace(caster=caster), *rest)
        self._quiet_frames = 0

    def repaint_later(self, points: Sequence[Point3]) -> None:
        """Like `repaint_dirty`, for what nobody is waiting to see, such as a shadow."""
        self._later += self._strips(list(map(self._camera.project, points)))
        if self._later:
            self._merge_later()

    def _merge_later(self) -> None:
        lefts, tops, rights, bottoms = zip(*(patch.pixels for patch in self._later), strict=True)
        whole = Rect(min(lefts), min(tops), max(rights), max(bottoms))
        if len(self._later) * PATCH_PIXELS > 2 * whole.width * whole.height:  # most of them overlap
            oldest, side = self._later[0].pixels.center, math.isqrt(PATCH_PIXELS)
            tiles = self._cut(whole.inset(2).scaled(1 / self.kept.viewport.scale).corners, (side, side))
            self._later = deque(sorted(tiles, key=lambda tile: math.dist(tile.pixels.center, oldest)))

    def refine(self) -> None:
        """Do one frame's share of what is waiting."""
        self._keep_draft()
        self._quiet_frames += 1
        self._frames_waited += 1
        if self._patches:
            for _ in range(math.ceil(len(self._patches) / BACKLOG_FRAMES)):
                self._paint_urgent(self._patches.popleft())
        elif self._rough:
            self._paint(self._rough.popleft())
        elif self._later and (
            self._has_time or self._quiet_frames > QUIET_FRAMES or self._frames_waited >= MOST_FRAMES_WAITED
        ):
            self._paint(self._later.popleft())
            self._frames_waited = 0

    @property
    def _has_time(self) -> bool:
        return self.spare_seconds >= SPARE_SECONDS or not self._software

    def _paint_urgent(self, patch: _Patch) -> None:
        if self._software and self.kept.viewport.samples > QUICK_SAMPLES:
            self._paint(patch, QUICK_SAMPLES)
            # First in the queue only if that moves fast, or a storm of edits would starve the shadows.
            self._later.insert(0 if self._has_time else len(self._later), patch._replace(caster=()))
            self._merge_later()
        else:
            self._paint(patch)

    def settle(self) -> None:
        """Do all that is waiting."""
        self.aside = None
        if self._rough:
            self._draw_shadows(None)
            self._patches = deque(self._cut(self.kept.viewport.area.corners, (TILE, TILE)))
            self._rough.clear()
            self._later.clear()
        for waiting in (self._patches, self._later):
            while waiting:
                self._paint(waiting.popleft())

    @property
    def texture(self) -> Texture:
        """The kept picture, which is stored upside down."""
        return self.kept.texture

    def image(self) -> PNMImage:
        self._host.engine.extract_texture_data(self.kept.texture, self._host.gsg)
        image = PNMImage()
        self.kept.texture.store(image)
        self.kept.texture.clear_ram_image()
        image.flip(flip_x=False, flip_y=True, transpose=False)
        return image

    def frosted(self) -> Texture:
        """A blurred copy, for panels to show through."""
        width, height = self.kept.viewport.pixels
        small = PNMImage(width // FROST_SHRINK + 1, height // FROST_SHRINK + 1)
        small.quick_filter_from(self.image())
        small.gaussian_filter(1.5)
        texture = Texture("frosted")
        texture.load(small)
        texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
        return texture

    def close(self) -> None:
        self._close_picture()
        for buffer in (self._scratch, self._shadows.buffer):  # 30 MB, too much to wait for the collector
            buffer.get_texture().release_all()
        self._sun.node().set_shadow_caster(False)
        # The scene and its light hold each other, and Panda3D collects no cycles.
        self._sun.get_parent().clear_light()
        self._host.engine.remove_window(self._scratch)

    def _draw_shadows(self, around: Iterable[Point3] | None) -> None:
        self._shadows.aim(around)
        draw_now(self._host, self._shadows.buffer)

    def _close_picture(self) -> None:
        if self._draft:
            self._draft.close()
        self._draft = self.aside = None
        self.kept.close()

    def _make_scratch(self) -> tuple[GraphicsOutput, Texture]:
        properties = FrameBufferProperties()
        properties.float_color = True
        properties.set_rgba_bits(16, 16, 16, 16)
        properties.depth_bits = 24
        scratch, light = make_buffer(self._host, (SCRATCH, SCRATCH), properties, _SCRATCH_SORT)
        light.minfilter = light.magfilter = SamplerState.FT_linear
        self._scratch_region = scratch.make_display_region()
        self._scratch_region.camera = self._eye
        return scratch, light

    def _strips(self, outline: Sequence[Point]) -> list[_Patch]:
        box = Rect.around(outline).scaled(self.kept.viewport.scale).inset(-2)
        strips = math.ceil(box.width * box.height / PATCH_PIXELS)
        height = min(TILE, max(SHARPENED_TILE // 3, math.ceil(box.height / strips) + 1))
        return self._cut(outline, (TILE, height))

    def _cut(self, around: Iterable[Point], size: tuple[int, ...]) -> list[_Patch]:
        (width, height), scale = self.kept.viewport.pixels, self.kept.viewport.scale
        points = [(x * scale, y * scale) for x, y in around]
        left, top, right, bottom = map(math.floor, Rect.around(points).inset(-2))
        right, bottom = min(right, width), min(bottom, height)
        return [
            _Patch(Rect(x, y, min(x + size[0], right), min(y + size[1], bottom)), points)
            for y in range(max(top, 0), bottom, size[1])
            for x in range(max(left, 0), right, size[0])
        ]

    def _paint(self, patch: _Patch, samples: float = 0) -> None:
        pixels, viewport, buffers = patch.pixels, self.kept.viewport, [self._scratch, self.kept.buffer]
        if patch.caster:
            self._shadows.aim(patch.caster)
            buffers.append(self._shadows.buffer)
        self._eye.set_transform(self._camera.transform)
        self._mask.leave_open(patch.outline, pixels)
        self._eye.node().set_lens(self._camera.lens(pixels.scaled(1 / viewport.scale)))
        width, height = (
            math.ceil(side * (samples or viewport.samples)) for side in (pixels.width, pixels.height)
        )
        narrow(self._scratch_region, Rect(0, SCRATCH - height, width, SCRATCH))
        narrow(self._region, pixels)
        self._resolve_card.set_shader_input("used", (width / SCRATCH, height / SCRATCH))
        draw_now(self._host, *buffers)
        self.on_paint(pixels.scaled(1 / viewport.scale))


def _draft_camera(coarse: bool) -> Camera:
    """It sees the same scene with a small shader in place of simplepbr's."""
    camera = Camera("draft")
    camera.camera_mask, camera.tag_state_key = SEEN, UNLIT
    smooth = AntialiasAttrib.make(AntialiasAttrib.M_multisample)
    lit = shader("draft", "draft", "COARSE") if coarse else shader("draft", "draft")
    camera.initial_state = RenderState.make(ShaderAttrib.make(lit, 1), smooth)
    camera.set_tag_state(UNLIT, RenderState.make(ShaderAttrib.make(shader("draft", "draft", "UNLIT"), 2)))
    return camera

"""A lit 3D scene kept as a picture, of which only the changed parts are drawn again.

Without a GPU, pixels are the cost of a frame, and the camera never moves. So a frame just copies
the picture. A changed part is drawn through simplepbr into a small scratch buffer, at twice the
size for smooth edges, and then resolved into its place in the picture.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from panda3d.core import (
    Camera,
    FrameBufferProperties,
    GraphicsOutput,
    NodePath,
    OrthographicLens,
    PandaNode,
    PNMImage,
    SamplerState,
    Texture,
)

from blockbuddies.core.color import linear
from blockbuddies.render import pbr
from blockbuddies.render.buffers import WindowBuffer, card, draw_now, make_buffer, narrow
from blockbuddies.render.camera import FixedCamera
from blockbuddies.render.mask import CornerMask
from blockbuddies.render.mesh import Point3
from blockbuddies.render.resources import shader
from blockbuddies.render.shadows import SEEN, KeptShadows
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Point, Rect, Viewport

TILE = 640  # pixels; a larger part is drawn in several goes
SCRATCH = 2 * TILE
CLEAR_AIR = 1.02  # the share of the way to the camera's target that has no fog
FROST_SHRINK = 24

_SCRATCH_SORT = -9  # after the shadow map and before the picture


class CachedScene:
    def __init__(
        self, stage: Stage, root: NodePath[PandaNode], camera: FixedCamera, daylight: pbr.Daylight
    ) -> None:
        self._host = stage.output
        self._holder = stage.root.attach_new_node("picture")
        self._camera = camera

        self._eye = root.attach_new_node(Camera("eye"))
        self._eye.set_transform(camera.transform)
        self._eye.node().camera_mask = SEEN
        self._scratch, light = self._make_scratch()
        pbr.stop_pipeline(pbr.start_pipeline(root, self._scratch, self._eye))
        self._scratch.disable_clears()
        self._scratch_region.set_clear_color(linear(daylight.fog))
        self._scratch_region.set_clear_color_active(True)
        self._scratch_region.set_clear_depth_active(True)
        root.set_shader_input("camera_world_position", camera.position)
        pbr.skip_filtering(root)
        self._sun = pbr.light(root, daylight)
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
        self._kept = WindowBuffer(self._host, Viewport((1, 1)), self._resolve_camera)

    def resize(self, viewport: Viewport) -> None:
        """Follow this with `repaint_all`."""
        if viewport != self._kept.viewport:
            self._kept.close()
            self._kept = WindowBuffer(self._host, viewport, self._resolve_camera)
            self._holder.get_children().detach()
            self._kept.show(self._holder, Rect(0, 0, *viewport.pixels))

    def repaint_all(self) -> None:
        self._shadows.aim(None)
        draw_now(self._host, self._shadows.buffer)
        self._paint(self._kept.viewport.area.corners)

    def reshade(self, points: Sequence[Point3]) -> None:
        """Renew the shadow map round a solid that changed. The picture shows it once repainted."""
        self._shadows.aim(points)
        draw_now(self._host, self._shadows.buffer)

    def repaint(self, points: Sequence[Point3]) -> None:
        self._paint(map(self._camera.project, points))

    def image(self) -> PNMImage:
        self._host.engine.extract_texture_data(self._kept.texture, self._host.gsg)
        image = PNMImage()
        self._kept.texture.store(image)
        self._kept.texture.clear_ram_image()
        return image

    def frosted(self) -> Texture:
        """A blurred copy, for panels to show through."""
        width, height = self._kept.viewport.pixels
        small = PNMImage(width // FROST_SHRINK + 1, height // FROST_SHRINK + 1)
        small.quick_filter_from(self.image())
        small.gaussian_filter(1.5)
        texture = Texture("frosted")
        texture.load(small)
        texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
        return texture

    def close(self) -> None:
        self._kept.close()
        for buffer in (self._scratch, self._shadows.buffer):  # 30 MB, too much to wait for the collector
            buffer.get_texture().release_all()
        self._sun.node().set_shadow_caster(False)
        # The scene and its light hold each other, and Panda3D collects no cycles.
        self._sun.get_parent().clear_light()
        self._host.engine.remove_window(self._scratch)
        self._holder.remove_node()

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

    def _paint(self, around: Iterable[Point]) -> None:
        (width, height), scale = self._kept.viewport.pixels, self._kept.viewport.scale
        points = [(x * scale, y * scale) for x, y in around]
        left, top, right, bottom = map(math.floor, Rect.around(points).inset(-2))
        right, bottom = min(right, width), min(bottom, height)
        for y in range(max(top, 0), bottom, TILE):
            for x in range(max(left, 0), right, TILE):
                tile = Rect(x, y, min(x + TILE, right), min(y + TILE, bottom))
                self._mask.leave_open(points, tile)
                self._paint_tile(tile)

    def _paint_tile(self, pixels: Rect) -> None:
        self._eye.node().set_lens(self._camera.lens(pixels.scaled(1 / self._kept.viewport.scale)))
        _, _, width, height = Rect(0, 0, pixels.width, pixels.height).scaled(self._kept.viewport.samples)
        narrow(self._scratch_region, Rect(0, SCRATCH - height, width, SCRATCH))
        narrow(self._kept.region, pixels)
        self._resolve_card.set_shader_input("used", (width / SCRATCH, height / SCRATCH))
        draw_now(self._host, self._scratch, self._kept.buffer)

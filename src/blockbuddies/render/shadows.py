"""A sun's shadow map, kept between frames and mended one patch at a time."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import cast

from panda3d.core import (
    BitMask32,
    Camera,
    DirectionalLight,
    GraphicsOutput,
    NodePath,
    OrthographicLens,
    RenderState,
    ShaderAttrib,
)

from blockbuddies.core.shapes import Point3
from blockbuddies.render.buffers import narrow
from blockbuddies.render.mesh import to_panda
from blockbuddies.render.pbr import SHADOW_MAP_SIZE
from blockbuddies.render.resources import shader
from blockbuddies.render.viewport import Rect

SEEN = BitMask32.bit(0)
CASTERS = BitMask32.bit(1)  # hide a node from this mask if its shadow would never be seen
_WHOLE = Rect(0, 0, SHADOW_MAP_SIZE, SHADOW_MAP_SIZE)


class KeptShadows:
    def __init__(self, sun: NodePath[DirectionalLight], host: GraphicsOutput) -> None:
        """Panda3D makes a light's buffer when it first draws something lit, so draw once before this."""
        self._sun = sun
        self._texel = sun.node().get_lens().get_film_size().x / SHADOW_MAP_SIZE
        self.buffer = cast(GraphicsOutput, sun.node().get_shadow_buffer(host.gsg))
        self.buffer.active = False
        self.buffer.disable_clears()
        # The sun's own lens must go on mapping the whole scene, so a second camera draws the patches.
        self._camera = Camera("shadow patch")
        self._camera.camera_mask = CASTERS
        self._camera.initial_state = RenderState.make(ShaderAttrib.make(shader("card", "depth")), 1)
        self._region = next(region for region in self.buffer.display_regions if region.camera == sun)
        self._region.camera = sun.attach_new_node(self._camera)
        self._region.set_clear_depth_active(True)

    def aim(self, points: Iterable[Point3] | None) -> None:
        """Have the next drawing of the buffer renew the patch round some points, or all of it."""
        patch = _WHOLE if points is None else self._patch(points)
        whole = self._sun.node().get_lens()
        middle = SHADOW_MAP_SIZE / 2
        lens = OrthographicLens()
        lens.set_near_far(whole.near, whole.far)
        lens.set_film_size(patch.width * self._texel, patch.height * self._texel)
        lens.set_film_offset(
            (patch.center[0] - middle) * self._texel, (middle - patch.center[1]) * self._texel
        )
        self._camera.set_lens(lens)
        narrow(self._region, patch)

    def _patch(self, points: Iterable[Point3]) -> Rect:
        seen = [self._sun.get_relative_point(self._sun.get_parent(), to_panda(point)) for point in points]
        middle = SHADOW_MAP_SIZE / 2
        texels = Rect.around((middle + p.x / self._texel, middle - p.z / self._texel) for p in seen)
        return Rect(*map(math.floor, texels.inset(-2)))

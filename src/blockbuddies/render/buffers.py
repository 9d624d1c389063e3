"""Off-screen buffers that keep their content and are drawn only on request."""

from __future__ import annotations

import struct
import time
from collections.abc import Iterable

from panda3d.core import (
    Camera,
    DisplayRegion,
    FrameBufferProperties,
    Geom,
    GeomNode,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    PandaNode,
    SamplerState,
    Texture,
    WindowProperties,
)

from blockbuddies.render import llvmpipe
from blockbuddies.render.quads import quad_geom, vertex_format
from blockbuddies.render.resources import shader
from blockbuddies.render.viewport import Rect, Viewport

MOST_TRIES = 200
UNFILTERED = SamplerState()
UNFILTERED.minfilter = UNFILTERED.magfilter = SamplerState.FT_nearest
UNFILTERED.wrap_u = UNFILTERED.wrap_v = SamplerState.WM_clamp
# Mesa copies whole rows only if the step between texels, cut to 16 binary places, is exactly 1.
_A_HAIR_OVER = 1 + 2**-17
_CARD = vertex_format(("vertex", 3, Geom.C_point), ("texcoord", 2, Geom.C_texcoord))
_pack = struct.Struct("5f").pack
_WHOLE = Rect(0, 0, 1, 1)


def make_buffer(
    host: GraphicsOutput,
    size: tuple[int, int],
    properties: FrameBufferProperties,
    sort: int,
    plane: int = GraphicsOutput.RTP_color,
) -> tuple[GraphicsOutput, Texture]:
    window = WindowProperties(size=size)
    flags = GraphicsPipe.BF_refuse_window
    buffer = host.engine.make_output(host.pipe, "kept", sort, properties, window, flags, host.gsg, host)
    texture = Texture("kept")
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    buffer.add_render_texture(texture, GraphicsOutput.RTM_bind_or_copy, plane)  # type: ignore[arg-type]
    buffer.disable_clears()
    buffer.active = False
    return buffer, texture


def draw_now(host: GraphicsOutput, *buffers: GraphicsOutput) -> None:
    """Draw these buffers once, and not the window."""
    drawn = buffers[0].trigger_copy()  # there is nothing to copy, but it tells when the buffer was drawn
    host.active = False
    for buffer in buffers:
        buffer.active = True
    # While the window manager is placing or resizing the window, Panda3D skips its buffers without a word.
    for _ in range(MOST_TRIES):
        host.engine.render_frame()
        if drawn.done():
            break
        time.sleep(0.01)
    for buffer in buffers:
        buffer.active = False
    host.active = True


def narrow(region: DisplayRegion, pixels: Rect) -> None:
    """Limit a region to some pixels of its buffer. A region clears only itself."""
    width, height = region.window.size
    left, top, right, bottom = pixels
    region.set_dimensions(left / width, right / width, 1 - bottom / height, 1 - top / height)


def card(parent: NodePath[PandaNode], area: Rect, uvs: Rect = _WHOLE) -> NodePath[PandaNode]:
    """Two triangles, which Mesa sees as a rectangle and copies. CardMaker's strip it would shade."""
    return cards(parent, [(area, uvs)])


def cards(parent: NodePath[PandaNode], areas: Iterable[tuple[Rect, Rect]]) -> NodePath[PandaNode]:
    """Several cards in one draw call, each with its part of the texture."""
    corners = (pair for area, uvs in areas for pair in zip(area.corners, uvs.corners, strict=True))
    node = GeomNode("card")
    node.add_geom(quad_geom(_CARD, b"".join(_pack(x, 0, -y, u, 1 - v) for (x, y), (u, v) in corners)))
    return parent.attach_new_node(node)


class WindowBuffer:
    """A buffer as large as the window, shown in it pixel for pixel. Its top row comes first, as there."""

    def __init__(self, host: GraphicsOutput, viewport: Viewport) -> None:
        self._host, self.viewport = host, viewport
        properties = FrameBufferProperties()
        # "Any size" lets Mesa pick the window's own format, which its fast copy needs.
        properties.rgb_color, properties.color_bits, properties.alpha_bits = True, 1, 1
        self.buffer, self.texture = make_buffer(host, viewport.pixels, properties, sort=-1)
        host.engine.open_windows()  # which would undo the next line
        self.buffer.inverted = True
        self.texture.minfilter = self.texture.magfilter = SamplerState.FT_nearest

    def add_region(self, camera: NodePath[Camera]) -> DisplayRegion:
        region = self.buffer.make_display_region()
        region.camera = camera
        return region

    def show(self, parent: NodePath[PandaNode], *parts: Rect) -> NodePath[PandaNode]:
        """Shows some parts of the buffer, which are given in pixels."""
        width, height = self.viewport.pixels

        def uvs(part: Rect) -> Rect:
            right = part.left + part.width * _A_HAIR_OVER
            return Rect(part.left / width, 1 - part.top / height, right / width, 1 - part.bottom / height)

        shown = cards(parent, ((part.scaled(1 / self.viewport.scale), uvs(part)) for part in parts))
        shown.set_texture(self.texture)
        shown.set_shader(shader("card", "copy"))
        return shown

    def show_whole(self, parent: NodePath[PandaNode]) -> None:
        """Shows the whole buffer, opaque, over all of the window."""
        if llvmpipe.is_reachable(self._host):
            parent.attach_new_node(llvmpipe.blit(self._host, self.texture, self.viewport.pixels))
        else:
            self.show(parent, Rect(0, 0, *self.viewport.pixels))

    def close(self) -> None:
        self.buffer.engine.remove_window(self.buffer)

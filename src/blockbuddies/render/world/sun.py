"""The sun's shadow map of all that stands still. It is drawn again only when the land changes shape."""

from __future__ import annotations

from panda3d.core import (
    Camera,
    ColorWriteAttrib,
    CullFaceAttrib,
    FrameBufferProperties,
    GraphicsOutput,
    LMatrix4,
    NodePath,
    OmniBoundingVolume,
    PandaNode,
    RenderState,
    SamplerState,
    ShaderAttrib,
    Texture,
)

from blockbuddies.core.shapes import Point3
from blockbuddies.render.buffers import draw_now, make_buffer
from blockbuddies.render.resources import shader
from blockbuddies.render.viewport import Rect

TEXELS_A_CELL, MOST_TEXELS = 18, 2048
HIGHEST, DEPTH = 20, 24  # cells above the ground that it covers, and in all
_BEFORE_THE_PICTURE = -20


class ShadowMap:
    def __init__(self, window: GraphicsOutput, land: NodePath[PandaNode], area: Rect, to_sun: Point3) -> None:
        """`area` is the x and z that it covers."""
        self._window, properties = window, FrameBufferProperties()
        properties.depth_bits = 16
        width, height = (min(MOST_TEXELS, round(side * TEXELS_A_CELL)) for side in (area.width, area.height))
        self._buffer, self.texture = make_buffer(
            window, (width, height), properties, _BEFORE_THE_PICTURE, GraphicsOutput.RTP_depth
        )
        self.texture.format = Texture.F_depth_component
        self.texture.minfilter = self.texture.magfilter = SamplerState.FT_shadow
        # It lies along the ground, not square to the sun, so that flat land has even texels and no stripes.
        across, down = -to_sun[0] / to_sun[1] / area.width, -to_sun[2] / to_sun[1] / area.height
        self.matrix = LMatrix4(
            *(1 / area.width, 0, 0, 0),
            *(across, down, -1 / DEPTH, 0),
            *(0, 1 / area.height, 0, 0),
            *(-area.left / area.width, -area.top / area.height, HIGHEST / DEPTH, 1),
        )
        camera = Camera("sun")
        camera.scene = land
        camera.set_cull_bounds(OmniBoundingVolume())
        camera.initial_state = RenderState.make(
            ShaderAttrib.make(shader("caster", "depth"), 1).set_shader_input("to_shadow_map", self.matrix),
            CullFaceAttrib.make(CullFaceAttrib.M_cull_none),
            ColorWriteAttrib.make(ColorWriteAttrib.C_off),
        )
        self._buffer.make_display_region().camera = NodePath(camera)
        self._buffer.set_clear_depth_active(True)

    def draw(self) -> None:
        draw_now(self._window, self._buffer)

    def close(self) -> None:
        self.texture.release_all()
        self._window.engine.remove_window(self._buffer)

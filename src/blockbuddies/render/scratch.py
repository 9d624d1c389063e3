"""A buffer with depth, in which a camera's view is drawn and then copied into a part of a kept picture."""

from __future__ import annotations

import math

from panda3d.core import (
    AsyncFuture,
    Camera,
    FrameBufferProperties,
    GraphicsOutput,
    NodePath,
    OrthographicLens,
    PandaNode,
    SamplerState,
)

from blockbuddies.core.color import Color, faded
from blockbuddies.render import llvmpipe
from blockbuddies.render.buffers import WindowBuffer, card, draw_now, make_buffer, narrow
from blockbuddies.render.resources import shader
from blockbuddies.render.viewport import Rect

DRAFT_PIXELS = 640 * 360  # for a camera that moves with no GPU, however large the window is
SAMPLES = 4  # to a pixel, for smooth edges
_BEFORE_THE_PICTURE = -9


def shrunk(size: tuple[int, int], most_pixels: int) -> tuple[int, int]:
    share = min(1, math.sqrt(most_pixels / size[0] / size[1]))
    return math.ceil(size[0] * share), math.ceil(size[1] * share)


class Scratch:
    def __init__(
        self, kept: WindowBuffer, eye: NodePath[Camera], size: tuple[int, int], samples: int, sky: Color
    ) -> None:
        properties = FrameBufferProperties()
        properties.rgb_color = True
        properties.color_bits = properties.alpha_bits = 1  # as in the kept picture
        properties.depth_bits, properties.multisamples = 24, samples
        self._kept, self._window = kept, kept.buffer.get_host()
        self._buffer, self.texture = make_buffer(self._window, size, properties, _BEFORE_THE_PICTURE)
        self._window.engine.open_windows()  # which would undo the next line
        self._buffer.inverted = True
        # A driver may have too little memory for it, or no multisampling.
        given = self._buffer.get_fb_properties().multisamples
        self.works = self._buffer.is_valid() and given >= min(2, samples)
        self.texture.minfilter = self.texture.magfilter = SamplerState.FT_linear
        self._drawn: AsyncFuture | None = None
        self._view = view = self._buffer.make_display_region()
        view.camera = eye
        view.set_clear_color(faded(sky, 0))
        view.set_clear_color_active(True)
        view.set_clear_depth_active(True)
        copy, lens = self._card(NodePath("copy"), Rect(-1, -1, 1, 1)), OrthographicLens()
        lens.set_film_size(2, 2)
        lens.set_near_far(-1, 1)
        self._region = kept.add_region(copy.get_parent().attach_new_node(Camera("copy", lens)))
        self._region.active = False

    def draw(self, pixels: Rect) -> None:
        """Draws the camera's view into the kept picture, stretched to fill some of its pixels."""
        self._copy(pixels, self._buffer)

    def keep(self, pixels: Rect) -> None:
        """Copies what `draw_aside` last drew into those pixels of the kept picture."""
        self._copy(pixels)

    def draw_aside(self) -> None:
        """Draws only into `texture`, which saves a copy when the next frame will replace it anyway."""
        draw_now(self._window, self._buffer)
        llvmpipe.flush(self._window)

    def draw_with_the_window(self, afresh: bool) -> None:
        """Draws into `texture` in Panda3D's next pass. It is cleared first only if `afresh`."""
        self._view.set_clear_color_active(afresh)
        self._view.set_clear_depth_active(afresh)
        self._buffer.active = self._buffer.one_shot = True
        self._drawn = self._buffer.trigger_copy()

    @property
    def was_skipped(self) -> bool:
        """Whether `draw_with_the_window` came to nothing, as while the window is being resized."""
        return not (self._drawn and self._drawn.done())

    def show_whole(self, parent: NodePath[PandaNode]) -> None:
        """Shows `texture` stretched over all of the window."""
        self._card(parent, self._kept.viewport.area)
        parent.attach_new_node(llvmpipe.fence(self._window))

    def close(self) -> None:
        self.texture.release_all()  # too large to wait for the collector
        self._window.engine.remove_window(self._buffer)

    def _copy(self, pixels: Rect, *first: GraphicsOutput) -> None:
        narrow(self._region, pixels)
        self._region.active = True
        draw_now(self._window, *first, self._kept.buffer)
        self._region.active = False

    def _card(self, parent: NodePath[PandaNode], area: Rect) -> NodePath[PandaNode]:
        copy = card(parent, area, Rect(0, 1, 1, 0))
        copy.set_texture(self.texture)
        copy.set_shader(shader("card", "copy"))
        copy.set_depth_test(False)
        copy.set_depth_write(False)
        return copy

"""OpenGL calls that speed up Mesa's software renderer, and that Panda3D does not offer."""

from __future__ import annotations

import ctypes
import sys
from functools import cache
from typing import Any

from panda3d.core import CallbackNode, GraphicsOutput, PythonCallbackObject, Texture

_READ_FRAMEBUFFER, _COLOR_ATTACHMENT, _TEXTURE_2D = 0x8CA8, 0x8CE0, 0x0DE1
_COLOR_BUFFER_BIT, _NEAREST = 0x4000, 0x2600


def draws(window: GraphicsOutput) -> bool:
    """Whether llvmpipe draws this window, and so there is no GPU."""
    return "llvmpipe" in window.gsg.driver_renderer


def is_reachable(window: GraphicsOutput) -> bool:
    """Whether the calls below can be made, through Linux's libGL."""
    return sys.platform == "linux" and draws(window)


def blit(window: GraphicsOutput, texture: Texture, size: tuple[int, int]) -> CallbackNode:
    """A node that copies a top-down texture to the window's top left. It ignores transforms and colours.

    That is a plain copy of memory. A card would be shaded, and slowly near anything else that is drawn.
    """
    width, height = size

    def copy(data: Any) -> None:
        gl, framebuffer = _opengl()
        name = texture.prepare_now(0, window.gsg.prepared_objects, window.gsg).get_native_id()
        top = window.get_y_size()
        gl.glBindFramebuffer(_READ_FRAMEBUFFER, framebuffer)
        gl.glFramebufferTexture2D(_READ_FRAMEBUFFER, _COLOR_ATTACHMENT, _TEXTURE_2D, name, 0)
        gl.glBlitFramebuffer(0, 0, width, height, 0, top, width, top - height, _COLOR_BUFFER_BIT, _NEAREST)
        gl.glBindFramebuffer(_READ_FRAMEBUFFER, 0)
        data.set_lost_state(False)

    node = CallbackNode("blit")
    node.set_draw_callback(PythonCallbackObject(copy))
    return node


def flush(window: GraphicsOutput) -> None:
    """Mesa's threads start on what has been asked for so far, while Python goes on."""
    if is_reachable(window):
        _opengl()[0].glFlush()


def fence(window: GraphicsOutput) -> CallbackNode:
    """A node that parts a card from what is drawn over it, so that Mesa copies it instead of shading it."""

    def part(data: Any) -> None:
        flush(window)
        data.set_lost_state(False)

    node = CallbackNode("fence")
    node.set_draw_callback(PythonCallbackObject(part))
    return node


@cache
def _opengl() -> tuple[ctypes.CDLL, int]:
    """The library that Panda3D has loaded, and a framebuffer to read textures through."""
    gl, framebuffer = ctypes.CDLL("libGL.so.1"), ctypes.c_uint()
    gl.glGenFramebuffers(1, ctypes.byref(framebuffer))
    return gl, framebuffer.value

"""Opens the window and the sound device, and says plainly when it cannot."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, cast

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    ButtonThrower,
    Filename,
    GraphicsWindow,
    ModifierButtons,
    PNMImage,
    WindowProperties,
    load_prc_file_data,
)

from blockbuddies.app import x11_icon
from blockbuddies.core.errors import UserError
from blockbuddies.render.layer import KEPT
from blockbuddies.render.resources import panda_path, png
from blockbuddies.storage.files import write_atomically

NO_DISPLAY = "cannot open a window: run the game on a desktop with a display and a driver for OpenGL 3.3"

_CONFIG = """
window-title Block Buddies
load-display pandagl
# The core profile is the only modern one on macOS, so it is the one used and tested everywhere.
# NVIDIA's driver gives exactly the version asked for, and the shaders are GLSL 3.30.
gl-version 3 3
textures-power-2 none
# Without a depth buffer, Mesa's software renderer copies a picture to the window three times as fast.
framebuffer-depth false
depth-bits 0
# Show each frame as soon as it is drawn, not at the start of the next.
auto-flip true
win-unexposed-draw true
model-cache-dir
png-palette false
print-pipe-types false
notify-level-device fatal
"""


@contextmanager
def _drivers_silenced() -> Iterator[None]:
    """A missing sound card or display makes C libraries print dozens of lines. We say it in one."""
    if sys.__stderr__ is None:  # a Windows program with no console
        yield
        return
    kept = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def _icon_file() -> Filename:
    if sys.platform == "win32":  # by its short name, or Panda3D could not open it in a folder with accents
        return Filename.from_os_specific(panda_path("icon.ico").to_os_short_name())
    return panda_path("icon.png")


class Window:
    """Panda3D allows one in a process."""

    def __init__(self, size: tuple[int, int], *, vsync: bool = True, sound: bool = True) -> None:
        load_prc_file_data("", f"{_CONFIG}\nwin-size {size[0]} {size[1]}\nsync-video {vsync}")
        load_prc_file_data("", f"icon-filename {_icon_file()}")
        if not sound:
            load_prc_file_data("", "audio-library-name null")
        try:
            with _drivers_silenced():
                self.base = ShowBase()
        except Exception as error:  # Panda3D raises nothing more specific
            raise UserError(NO_DISPLAY) from error
        self.output = cast(GraphicsWindow, self.base.win)
        gsg = self.output.gsg
        if (gsg.driver_shader_version_major, gsg.driver_shader_version_minor) < (3, 30):
            raise UserError(NO_DISPLAY)
        if sys.platform == "linux":
            x11_icon.set_icon(self.output.get_window_handle().get_int_handle())
        self.base.disable_mouse()
        for unused in ("collisionLoop", "ivalLoop", "resetPrevTransform"):
            self.base.task_mgr.remove(unused)
        self.buttons: ButtonThrower = cast(Any, self.base.buttonThrowers)[0].node()
        # Or a click with Shift down would have another name.
        self.buttons.set_modifier_buttons(ModifierButtons())
        self.base.cam.node().active = False  # every scene brings its own camera
        self.output.disable_clears()  # and covers the whole window
        self.base.cam2d.node().camera_mask &= ~KEPT
        self._windowed_size = size
        gc.freeze()  # all that is loaded by now lasts, and collecting through it would drop a frame

    @property
    def size(self) -> tuple[int, int]:
        return max(1, self.output.get_x_size()), max(1, self.output.get_y_size())

    @property
    def focused(self) -> bool:
        properties = self.output.get_properties()
        return properties.get_foreground() and not properties.get_minimized()

    def read_events(self) -> None:
        """Panda3D reads them only as it draws, which is a frame late. So draw nothing first."""
        self.output.active = False
        self.base.graphics_engine.render_frame()
        self.output.active = True

    def set_full_screen(self, full: bool) -> None:
        if full == self.output.is_fullscreen():
            return
        if not full:
            wanted = WindowProperties(fullscreen=False, size=self._windowed_size)
        else:
            self._windowed_size = self.size
            pipe = self.base.pipe
            wanted = WindowProperties(fullscreen=True, size=(pipe.display_width, pipe.display_height))
        self.output.request_properties(wanted)

    def picture(self) -> PNMImage:
        """What the window shows."""
        image = PNMImage()
        self.output.get_screenshot(image)
        image.remove_alpha()
        return image

    def save_picture(self, path: Path) -> None:
        write_atomically(path, png(self.picture()))

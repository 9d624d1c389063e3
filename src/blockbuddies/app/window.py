"""Opens the window and the sound device, and says plainly when it cannot."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, cast

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    AudioManager,
    ButtonThrower,
    Filename,
    GraphicsStateGuardian,
    GraphicsWindow,
    ModifierButtons,
    PNMImage,
    WindowProperties,
    load_prc_file_data,
)

from blockbuddies.app.window_position import WindowPosition
from blockbuddies.core.errors import DriverError, UserError
from blockbuddies.desktop import software_renderer
from blockbuddies.desktop.connect import connect
from blockbuddies.desktop.memory import return_large_blocks
from blockbuddies.desktop.placement import Place, opening_place
from blockbuddies.render.regions import KEPT
from blockbuddies.render.resources import panda_path, png
from blockbuddies.storage.files import write_atomically

NO_DISPLAY = "cannot open a window: run the game on a desktop with a display and a driver for OpenGL 3.3"
OLD_DRIVER = "the game needs OpenGL 3.3, but {renderer} gives {version}: {advice}"
DRIVER_ADVICE = software_renderer.ADVICE if sys.platform == "linux" else "install a newer graphics driver"
ICON_SIDE = 64  # pixels

_CONFIG = """
window-title Block Buddies
load-display pandagl
# The core profile is the only modern one on macOS, so it is the one used and tested everywhere.
# NVIDIA's driver gives exactly the version asked for, and the shaders are GLSL 3.30.
gl-version 3 3
textures-power-2 none
# An Intel Mac's Panda3D would choose FMOD.
audio-library-name p3openal_audio
# Without a depth buffer, Mesa's software renderer copies a picture to the window three times as fast.
framebuffer-depth false
depth-bits 0
# Show each frame as soon as it is drawn, not at the start of the next.
auto-flip true
win-unexposed-draw true
# On Windows, Ctrl+V would also type the clipboard, without its accents.
paste-emit-keystrokes false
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


def _icon_pixels() -> list[int]:
    icon = PNMImage(ICON_SIDE, ICON_SIDE, 4)
    icon.quick_filter_from(PNMImage(panda_path("icon.png")))
    pixels = (icon.get_pixel(x, y) for y in range(ICON_SIDE) for x in range(ICON_SIDE))
    return [pixel[3] << 24 | pixel[0] << 16 | pixel[1] << 8 | pixel[2] for pixel in pixels]  # ARGB


def is_usable(context: GraphicsStateGuardian) -> bool:
    shading = (context.driver_shader_version_major, context.driver_shader_version_minor)
    return (context.driver_version_major, context.driver_version_minor) >= (3, 3) and shading >= (3, 30)


def _open(base: ShowBase, place: Place) -> GraphicsWindow:
    """A window with OpenGL 3.3. Failing that, one with any is opened, to learn what the driver has."""
    properties = WindowProperties(WindowProperties.get_default())
    properties.set_origin(place.left, place.top)
    properties.set_size(place.width, place.height)
    for config in ("", "gl-version"):
        load_prc_file_data("", config)
        with suppress(Exception):  # Panda3D raises nothing more specific
            base.open_default_window(props=properties, type="onscreen")
            break
    if not base.win:
        raise DriverError(NO_DISPLAY)
    gsg = base.win.gsg
    if not is_usable(gsg):
        raise DriverError(
            OLD_DRIVER.format(renderer=gsg.driver_renderer, version=gsg.driver_version, advice=DRIVER_ADVICE)
        )
    return cast(GraphicsWindow, base.win)


class Window:
    """Panda3D allows one in a process."""

    def __init__(
        self,
        size: tuple[int, int] | None,
        *,
        last: Place | None = None,
        vsync: bool = True,
        sound: bool = True,
    ) -> None:
        """With no `size`, it opens in its `last` place or at the default size, whichever fits."""
        return_large_blocks()
        load_prc_file_data("", f"{_CONFIG}\nsync-video {vsync}\nicon-filename {_icon_file()}")
        if not sound:
            load_prc_file_data("", "audio-library-name null")
        with _drivers_silenced():
            self.base = ShowBase(windowType="none")
            try:
                self.base.make_default_pipe()
            except Exception as error:
                raise UserError(NO_DISPLAY) from error
            self.desktop = connect()
            zoom = self.base.pipe.get_display_zoom() if self.desktop.sizes_are_pixels else 1
            place = opening_place(self.desktop.monitors() or [], zoom, size, last)
            self.output = _open(self.base, place)
        # ShowBase scaled `pixel2d` for 800 x 600 before there was a window, and rescales it only on an event.
        self.base.windowEvent(self.output)  # type: ignore[arg-type]
        handle = self.output.get_window_handle().get_int_handle()
        self.desktop.move(handle, place.left, place.top)
        self.desktop.set_icon(handle, ICON_SIDE, _icon_pixels)
        self.position = WindowPosition(self.output, self.desktop, place)
        self.base.disable_mouse()
        for unused in ("collisionLoop", "ivalLoop", "resetPrevTransform"):
            self.base.task_mgr.remove(unused)
        self.buttons: ButtonThrower = cast(Any, self.base.buttonThrowers)[0].node()
        # Or a click with Shift down would have another name.
        self.buttons.set_modifier_buttons(ModifierButtons())
        self.base.cam.node().active = False  # every scene brings its own camera
        self.output.disable_clears()  # and covers the whole window
        self.base.cam2d.node().camera_mask &= ~KEPT
        gc.freeze()  # all that is loaded by now lasts, and collecting through it would drop a frame

    @property
    def size(self) -> tuple[int, int]:
        return max(1, self.output.get_x_size()), max(1, self.output.get_y_size())

    @property
    def renderer(self) -> str:
        return self.output.gsg.driver_renderer

    @property
    def minimised(self) -> bool:
        return self.output.get_properties().get_minimized()

    @property
    def focused(self) -> bool:
        return self.output.get_properties().get_foreground() and not self.minimised

    def read_events(self) -> None:
        """Panda3D reads them only as it draws, which is a frame late. So draw nothing first."""
        self.output.active = False
        self.base.graphics_engine.render_frame()
        self.output.active = True
        self.position.update()

    def reopen_sound(self) -> tuple[AudioManager, AudioManager]:
        """New managers for effects and music, on the present default device. The old ones are dead."""
        base = self.base
        with _drivers_silenced():
            base.musicManager.shutdown()  # this ends all managers, which closes the device
            base.sfxManagerList.clear()
            base.sfxManagerIsValidList.clear()
            base.createBaseAudioManagers()
        return base.sfxManagerList[0], base.musicManager

    def picture(self) -> PNMImage:
        """What the window shows."""
        image = PNMImage()
        self.output.get_screenshot(image)
        image.remove_alpha()
        return image

    def save_picture(self, path: Path) -> None:
        write_atomically(path, png(self.picture()))

"""A keyboard, a mouse and a hand on the window's frame. They feed the device that real ones would."""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from typing import cast

from panda3d.core import ButtonRegistry, GraphicsWindowInputDevice, WindowProperties

from blockbuddies.app.window import Window

NO_WINDOW = NOW = ctypes.c_ulong(0)
TEXTS = ("a", "Zoë", " ", "Fox", "W" * 30, "李", "😀", "\u202e", "e\u0301", "../x", "\\1{}%s", "\x01\n", "ß")
MOUSE_BUTTONS = ("mouse1", "mouse2", "mouse3", "wheel_up", "wheel_down")
MOST_FRAMES_TO_WAIT = 200  # for the X server


class Desk:
    def __init__(self, window: Window, frame: Callable[[], None]) -> None:
        self._window, self._frame = window, frame
        self._device = cast(GraphicsWindowInputDevice, window.output.get_input_device(0))
        self._x11 = ctypes.CDLL("libX11.so.6")  # Panda3D can take the focus, but not really give it up
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(None))
        self.held: set[str] = set()
        self._ask(WindowProperties(origin=(0, 0), foreground=True), lambda: window.focused)

    def key(self, name: str, down: bool) -> None:
        button = ButtonRegistry.ptr().get_button(name)
        (self._device.raw_button_down if down else self._device.raw_button_up)(button)
        (self._device.button_down if down else self._device.button_up)(button)  # for a field of text
        (self.held.add if down else self.held.discard)(name)

    def tap(self, *names: str) -> None:
        for name in names:
            self.key(name, True)
            self.key(name, False)

    def write(self, text: str) -> None:
        for character in text:
            self._device.keystroke(ord(character))

    def point(self, x: float, y: float) -> None:
        self._device.set_pointer_in_window(x, y)
        self._window.output.move_pointer(0, round(x), round(y))

    def mouse(self, down: bool, name: str = "mouse1") -> None:
        button = ButtonRegistry.ptr().get_button(name)
        (self._device.button_down if down else self._device.button_up)(button)

    def click(self, x: float, y: float) -> None:
        self.point(x, y)
        self._frame()
        self.mouse(True)
        self.mouse(False)

    def let_go(self) -> None:
        for name in MOUSE_BUTTONS:
            self.mouse(False, name)
        for name in sorted(self.held):
            self.key(name, False)

    def resize(self, size: tuple[int, int]) -> None:
        self._frame()  # an F11 that is on its way would overrule the size
        self._frame()
        if not self._window.output.is_fullscreen():
            self._ask(WindowProperties(size=size), lambda: self._window.size == size)

    def look_away(self) -> None:
        self._x11.XSetInputFocus(self._display, NO_WINDOW, 0, NOW)
        self._x11.XSync(self._display, False)
        self._ask(WindowProperties(), lambda: not self._window.focused)
        self._ask(WindowProperties(foreground=True), lambda: self._window.focused)

    def _ask(self, properties: WindowProperties, granted: Callable[[], bool]) -> None:
        self._window.output.request_properties(properties)
        for _ in range(MOST_FRAMES_TO_WAIT):
            self._frame()
            if granted():
                return
        raise TimeoutError(f"the window never became {properties}")

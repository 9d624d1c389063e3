"""Whether anyone is playing, and by what: the screen saver and the mouse's pointer follow from it."""

from __future__ import annotations

from typing import cast

from direct.showbase.DirectObject import DirectObject
from panda3d.core import GraphicsWindowInputDevice, WindowProperties

from blockbuddies.app.live_screen import LiveScreen
from blockbuddies.app.window import Window
from blockbuddies.desktop.screen_saver import ScreenSaver
from blockbuddies.ui.screen import Ui

POINTER_REST_SECONDS = 2.0
# How long after the last press someone is taken to be there still. A puzzle can take some staring at.
MENU_SECONDS, MATCH_SECONDS = 30, 300


class Presence:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._screen_saver = ScreenSaver(window.desktop)
        self._mouse: object = None  # its position and button, as last seen
        self._mouse_used_at = self._watched_at = 0.0
        self._pointer_hidden = False
        self._listener = DirectObject()
        self._listener.accept("mouse1", self._on_click)

    def update(self, ui: Ui, seconds: float) -> None:
        now, top = ui.screens.presses.now, ui.screens.top
        was, self._mouse = self._mouse, self._mouse_state()
        if was != self._mouse:
            self._mouse_used_at = now
        match = isinstance(top, LiveScreen) and top.running
        if top and top.watched:
            self._watched_at = now
        mouse_rest = now - self._mouse_used_at
        idle = min(ui.screens.presses.idle_seconds, mouse_rest, now - self._watched_at)
        if idle < (MATCH_SECONDS if match else MENU_SECONDS) and not self._window.minimised:
            self._screen_saver.keep_off(seconds)
        else:
            self._screen_saver.allow()
        self._hide_pointer(mouse_rest > max(POINTER_REST_SECONDS, ui.screens.presses.idle_seconds))

    def close(self) -> None:
        self._listener.ignore_all()
        self._screen_saver.allow()
        self._hide_pointer(False)

    def _on_click(self) -> None:
        """A tap on a touchpad may fit inside one frame, where polling would miss it."""
        self._mouse = None

    def _mouse_state(self) -> tuple[float, float, bool]:
        # As the last event had it, since the window's own `get_pointer` waits for the X server.
        pointer = cast(GraphicsWindowInputDevice, self._window.output.get_input_device(0)).get_pointer()
        return pointer.get_x(), pointer.get_y(), self._window.base.mouseWatcherNode.is_button_down("mouse1")

    def _hide_pointer(self, hidden: bool) -> None:
        if hidden != self._pointer_hidden:
            self._pointer_hidden = hidden
            self._window.output.request_properties(WindowProperties(cursor_hidden=hidden))

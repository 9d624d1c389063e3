"""The window's position on the desktop: its place, its monitor, and whether it fills that."""

from __future__ import annotations

from panda3d.core import GraphicsWindow, WindowProperties

from blockbuddies.desktop.base import Desktop, Monitor
from blockbuddies.desktop.placement import Place, monitor_of


class WindowPosition:
    """Panda3D's own full screen is never used: it goes to the primary monitor, and may change its mode."""

    def __init__(self, output: GraphicsWindow, desktop: Desktop, opened: Place) -> None:
        self._output, self._desktop = output, desktop
        self._handle = output.get_window_handle().get_int_handle()
        self._seen: object = None
        self.place = opened  # the last that it had while neither full nor minimised
        self.monitor: Monitor | None = None
        self.full_screen = False

    def update(self) -> None:
        """The desktop is asked only when Panda3D has heard of a change."""
        now = self._output.get_properties()
        state = (now.get_x_origin(), now.get_y_origin(), now.get_x_size(), now.get_y_size())
        if now.get_minimized() or (state, now.get_foreground()) == self._seen:
            return
        self._seen = state, now.get_foreground()  # back from the display settings, the rate may be another
        place = Place(*(self._desktop.origin(self._handle) or state[:2]), *state[2:])
        self.monitor = monitor_of(place, self._desktop.monitors() or [])
        if (full := self._desktop.is_full_screen(self._handle)) is not None:
            self.full_screen = full  # the desktop has its own ways in and out
        if not self.full_screen:
            self.place = place

    def set_full_screen(self, full: bool) -> None:
        self.update()
        if full == self.full_screen:
            return
        if self._desktop.is_full_screen(self._handle) is not None:
            self._desktop.set_full_screen(self._handle, full)
        else:
            self._cover_the_monitor(full)
        self.full_screen = full

    def _cover_the_monitor(self, cover: bool) -> None:
        pipe = self._output.pipe
        screen = self.monitor or Place(0, 0, pipe.display_width, pipe.display_height)
        left, top, width, height = screen[:4] if cover else self.place
        self._output.request_properties(
            WindowProperties(undecorated=cover, origin=(left, top), size=(width, height))
        )

"""Keeps the screen saver off, since no desktop counts a pad or a phone as activity."""

import os
import sys
from contextlib import closing
from threading import Event, Thread

from blockbuddies.desktop.base import Desktop, fails_softly
from blockbuddies.desktop.connect import connect

RESET_SECONDS = 1.0


def method() -> str:
    """How the screen saver would be kept off here, in a few words, or "" if it cannot be."""
    if known := {"win32": "SetThreadExecutionState", "darwin": "caffeinate"}.get(sys.platform):
        return known
    with closing(connect()) as desktop:
        if not desktop.monitors():
            return ""
    return "D-Bus and XResetScreenSaver" if "DBUS_SESSION_BUS_ADDRESS" in os.environ else "XResetScreenSaver"


class ScreenSaver:
    """wakepy asks Windows, macOS, GNOME and KDE. A bare X server has to be reminded every so often."""

    def __init__(self, desktop: Desktop) -> None:
        self._desktop = desktop
        self._release: Event | None = None
        self._until_reset = 0.0

    def keep_off(self, seconds: float) -> None:
        """Call it on every frame of play."""
        if not self._release:
            self._release = Event()
            Thread(target=_inhibit, args=[self._release], name="screen saver", daemon=True).start()
        self._until_reset -= seconds
        if self._until_reset <= 0:
            self._until_reset = RESET_SECONDS
            self._desktop.reset_screen_saver()

    def allow(self) -> None:
        if self._release:
            self._release.set()
        self._release, self._until_reset = None, 0


@fails_softly
def _inhibit(release: Event) -> None:
    """It has a thread, because wakepy is slow to load and D-Bus may be slow to answer."""
    from wakepy import keep

    with keep.presenting(on_fail="pass") as mode:
        if mode.active:
            release.wait()

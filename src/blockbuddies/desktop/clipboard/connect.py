"""Chooses this system's clipboard."""

import sys

from blockbuddies.desktop.base import fails_softly
from blockbuddies.desktop.clipboard.base import Clipboard


def open_clipboard(window: int) -> Clipboard:
    """`window` is the native handle of the game's."""
    return _native(window) or Clipboard()


@fails_softly
def _native(window: int) -> Clipboard:
    system: str = sys.platform
    if system == "win32":
        from blockbuddies.desktop.clipboard.windows import WindowsClipboard

        return WindowsClipboard(window)
    if system == "darwin":
        from blockbuddies.desktop.clipboard.macos import MacClipboard

        return MacClipboard()
    from blockbuddies.desktop.clipboard.x11 import X11Clipboard

    return X11Clipboard()

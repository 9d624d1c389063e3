"""Chooses this system's desktop."""

import sys

from blockbuddies.desktop.base import Desktop, fails_softly


def connect() -> Desktop:
    """With no display, or without the system's libraries, returns a desktop that offers nothing."""
    return _native() or Desktop()


@fails_softly
def _native() -> Desktop:
    system: str = sys.platform
    if system == "win32":
        from blockbuddies.desktop.windows import Windows

        return Windows()
    if system == "darwin":
        from blockbuddies.desktop.macos import MacOs

        return MacOs()
    from blockbuddies.desktop.x11 import X11

    return X11()

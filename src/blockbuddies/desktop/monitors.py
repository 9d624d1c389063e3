"""The monitors of this machine."""

from contextlib import closing

from blockbuddies.desktop.base import Monitor
from blockbuddies.desktop.connect import connect


def monitors() -> list[Monitor]:
    """The primary one first, and none with no display. It never raises."""
    with closing(connect()) as desktop:
        return desktop.monitors() or []

"""Where a window opens, and which monitor it is on."""

from collections.abc import Sequence
from typing import NamedTuple

from blockbuddies.desktop.base import Monitor

DEFAULT_SIZE = (1280, 720)
SIDE_MARGIN, TITLE_MARGIN = 16, 60  # the second holds a title bar above, and a task bar below


class Place(NamedTuple):
    """The corner at which a window must be opened to be where it is, and the size of its inside."""

    left: int
    top: int
    width: int
    height: int


def monitor_of(place: Place, monitors: Sequence[Monitor]) -> Monitor | None:
    """The monitor that shows most of a window, or else the first."""
    return max(monitors, key=lambda monitor: _overlap(place, monitor), default=None)


def opening_place(
    monitors: Sequence[Monitor], zoom: float, size: tuple[int, int] | None, last: Place | None
) -> Place:
    """A given `size` is kept. With none, the last size or the default is shrunk to fit one monitor."""
    width, height = size or (last[2:] if last else [round(side * zoom) for side in DEFAULT_SIZE])
    if not monitors:
        return Place(0, 0, width, height)
    monitor = (last and monitor_of(last, monitors)) or monitors[0]
    if last and not size and _overlap(last, monitor) == width * height:
        return last
    side_margin, title_margin = round(SIDE_MARGIN * zoom), round(TITLE_MARGIN * zoom)
    if not size:
        shrink = min(
            1, (monitor.width - 2 * side_margin) / width, (monitor.height - 2 * title_margin) / height
        )
        width, height = max(1, round(width * shrink)), max(1, round(height * shrink))
    left = monitor.left + max(0, (monitor.width - width) // 2)
    top = monitor.top + max(title_margin, (monitor.height - height) // 2)
    return Place(left, top, width, height)


def _overlap(place: Place, monitor: Monitor) -> int:
    across = min(place.left + place.width, monitor.left + monitor.width) - max(place.left, monitor.left)
    down = min(place.top + place.height, monitor.top + monitor.height) - max(place.top, monitor.top)
    return max(0, across) * max(0, down)

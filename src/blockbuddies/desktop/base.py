"""The calls that a desktop may offer, and what each gives where it does not."""

import functools
from collections.abc import Callable
from typing import NamedTuple, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Monitor(NamedTuple):
    """A monitor's part of the desktop, in the units of window sizes."""

    left: int
    top: int
    width: int
    height: int
    refresh_hz: float  # 0 if it does not say


def fails_softly(call: Callable[P, T]) -> Callable[P, T | None]:
    """The call gives None where a library or a function is missing, or objects."""

    @functools.wraps(call)
    def soft(*arguments: P.args, **options: P.kwargs) -> T | None:
        try:
            return call(*arguments, **options)
        except Exception:
            return None

    return soft


class Desktop:
    """A desktop that offers nothing. None always means "cannot", and a `window` is its native handle."""

    sizes_are_pixels = True  # so they must be scaled to look the same on a dense screen

    def monitors(self) -> list[Monitor] | None:
        """All monitors, with the primary one first."""
        return None

    def origin(self, window: int) -> tuple[int, int] | None:
        """The window's top left corner, on a system where Panda3D's own idea of that is wrong."""
        return None

    def move(self, window: int, left: int, top: int) -> None:
        """Put a new window's corner there, where Panda3D does not."""

    def is_full_screen(self, window: int) -> bool | None:
        """None if the desktop has no full screen of its own."""
        return None

    def set_full_screen(self, window: int, full: bool) -> None:
        pass

    def set_icon(self, window: int, side: int, pixels: Callable[[], list[int]]) -> None:
        """Sets a square of ARGB pixels as the icon, on a system where Panda3D ignores `icon-filename`."""

    def languages(self) -> list[str] | None:
        """The codes of the player's languages, on a system where the environment does not say."""
        return None

    def reset_screen_saver(self) -> None:
        """Count this moment as activity."""

    def sound_device(self) -> str | None:
        """The name of the default output, where OpenAL does not follow it by itself."""
        return None

    def on_console_close(self, stop: Callable[[], None]) -> None:
        """Call `stop` when the terminal closes, where no signal leaves time to save."""

    def close(self) -> None:
        pass

"""The desktop of Linux: an X server, or XWayland, and a window manager that follows EWMH."""

from collections.abc import Callable
from ctypes import CDLL, POINTER, byref, c_int, c_ulong

from blockbuddies.desktop import xlib
from blockbuddies.desktop.base import Desktop, Monitor, fails_softly

_STATE, _FULL_SCREEN = "_NET_WM_STATE", "_NET_WM_STATE_FULLSCREEN"
_FROM_AN_APPLICATION = 1
_STATIC_GRAVITY, _WITH_X_AND_Y = 10, 0b11 << 8  # the position is that of the inside, not of the frame


class X11(Desktop):
    def __init__(self) -> None:
        self._x = xlib.load_xlib()
        self._display = self._x.XOpenDisplay(None)
        if not self._display:
            raise OSError("no display")
        self._root = self._x.XDefaultRootWindow(self._display)

    @fails_softly
    def monitors(self) -> list[Monitor]:
        return self._randr_monitors() or [self._whole_screen()]

    @fails_softly
    def origin(self, window: int) -> tuple[int, int]:
        left, top = c_int(), c_int()
        found = map(byref, (left, top, c_ulong()))
        self._x.XTranslateCoordinates(self._display, window, self._root, 0, 0, *found)
        return left.value, top.value

    @fails_softly
    def move(self, window: int, left: int, top: int) -> None:
        how = _STATIC_GRAVITY | _WITH_X_AND_Y | _FROM_AN_APPLICATION << 12
        self._ask_the_manager(window, "_NET_MOVERESIZE_WINDOW", how, left, top)

    @fails_softly
    def is_full_screen(self, window: int) -> bool | None:
        full = self._atom(_FULL_SCREEN)
        if full not in self._atoms(self._root, "_NET_SUPPORTED"):
            return None
        return full in self._atoms(window, _STATE)

    @fails_softly
    def set_full_screen(self, window: int, full: bool) -> None:
        self._ask_the_manager(window, _STATE, full, self._atom(_FULL_SCREEN), 0, _FROM_AN_APPLICATION)

    @fails_softly
    def set_icon(self, window: int, side: int, pixels: Callable[[], list[int]]) -> None:
        numbers = (c_ulong * (2 + side * side))(side, side, *pixels())
        name = self._atom("_NET_WM_ICON")
        self._x.XChangeProperty(self._display, window, name, xlib.CARDINAL, 32, 0, numbers, len(numbers))
        self._x.XFlush(self._display)

    @fails_softly
    def reset_screen_saver(self) -> None:
        self._x.XResetScreenSaver(self._display)
        self._x.XFlush(self._display)

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)

    def _atom(self, name: str) -> int:
        return int(self._x.XInternAtom(self._display, name.encode(), False))

    def _atoms(self, window: int, name: str) -> list[int]:
        """The value of a property that is a list of atoms."""
        count, atoms = c_ulong(), POINTER(c_ulong)()
        found = map(byref, (c_ulong(), c_int(), count, c_ulong(), atoms))
        self._x.XGetWindowProperty(self._display, window, self._atom(name), 0, 4096, False, xlib.ATOM, *found)
        values = [atoms[index] for index in range(count.value)]
        self._x.XFree(atoms)
        return values

    def _ask_the_manager(self, window: int, request: str, *data: int) -> None:
        message = xlib.ClientMessage(
            type=xlib.CLIENT_MESSAGE, window=window, message_type=self._atom(request), format=32, data=data
        )
        self._x.XSendEvent(self._display, self._root, False, xlib.TO_THE_WINDOW_MANAGER, byref(message))
        self._x.XFlush(self._display)

    def _whole_screen(self) -> Monitor:
        width, height = c_int(), c_int()
        found = map(byref, (c_ulong(), c_int(), c_int(), width, height, c_int(), c_int()))
        self._x.XGetGeometry(self._display, self._root, *found)
        return Monitor(0, 0, width.value, height.value, 0)

    @fails_softly
    def _randr_monitors(self) -> list[Monitor]:
        randr, major, minor, count = xlib.load_xrandr(), c_int(), c_int(), c_int()
        randr.XRRQueryVersion(self._display, byref(major), byref(minor))
        if (major.value, minor.value) < (1, 5):  # Xlib ends a program whose request is refused
            return []
        signals = self._signals(randr)
        listed = randr.XRRGetMonitors(self._display, self._root, True, byref(count))
        found = []
        for info in sorted(listed[: max(0, count.value)], key=lambda info: not info.primary):
            rates = [
                signal.refresh_hz
                for signal in signals
                if 0 <= info.x - signal.left < signal.width and 0 <= info.y - signal.top < signal.height
            ]
            found.append(Monitor(info.x, info.y, info.width, info.height, max(rates, default=0)))
        randr.XRRFreeMonitors(listed)
        return found

    def _signals(self, randr: CDLL) -> list[Monitor]:
        """What each CRTC shows, and how often. A monitor may be a part of one, or several that mirror."""
        resources = randr.XRRGetScreenResourcesCurrent(self._display, self._root)
        screen = resources.contents
        rates = {mode.id: _refresh_hz(mode) for mode in screen.modes[: screen.nmode]}
        found = []
        for number in screen.crtcs[: screen.ncrtc]:
            pointer = randr.XRRGetCrtcInfo(self._display, resources, number)
            crtc = pointer.contents
            found.append(Monitor(crtc.x, crtc.y, crtc.width, crtc.height, rates.get(crtc.mode, 0)))
            randr.XRRFreeCrtcInfo(pointer)
        randr.XRRFreeScreenResources(resources)
        return found


def _refresh_hz(mode: xlib.ModeInfo) -> float:
    dots = (
        mode.h_total
        * mode.v_total
        * (2 if mode.flags & xlib.DOUBLE_SCAN else 1)
        / (2 if mode.flags & xlib.INTERLACED else 1)
    )
    return round(float(mode.dot_clock / dots), 2) if dots else 0

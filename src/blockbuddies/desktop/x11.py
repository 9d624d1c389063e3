"""The desktop of Linux: an X server, or XWayland, and a window manager that follows EWMH."""

from collections.abc import Callable
from ctypes import CDLL, POINTER, byref, c_int, c_ulong

from blockbuddies.desktop import xlib
from blockbuddies.desktop.base import Desktop, Monitor, fails_softly

_STATE, _FULL_SCREEN = "_NET_WM_STATE", "_NET_WM_STATE_FULLSCREEN"
_FROM_AN_APPLICATION = 1


class X11(Desktop):
    def __init__(self) -> None:
        self._x = xlib.load_xlib()
        self._display = self._x.XOpenDisplay(None)
        if not self._display:
            raise OSError("no display")
        self._root = self._x.XDefaultRootWindow(self._display)

    @fails_softly
    def monitors(self) -> list[Monitor]:
        return self._randr_monitors() or [Monitor(*self._inside(self._root), 0)]

    @fails_softly
    def origin(self, window: int) -> tuple[int, int]:
        """The frame's corner, since a window manager puts the frame where a new window asks to be."""
        x, y, _, _ = self._inside(window)
        left, _, top, _ = self._property(window, "_NET_FRAME_EXTENTS", xlib.CARDINAL) or (0, 0, 0, 0)
        return x - left, y - top

    @fails_softly
    def is_full_screen(self, window: int) -> bool | None:
        full = self._atom(_FULL_SCREEN)
        if full not in self._property(self._root, "_NET_SUPPORTED", xlib.ATOM):
            return None
        # Panda3D wipes the window's state whenever it changes anything, even the pointer's shape.
        covers = self._inside(window) in [monitor[:4] for monitor in self.monitors() or []]
        return covers or full in self._property(window, _STATE, xlib.ATOM)

    @fails_softly
    def set_full_screen(self, window: int, full: bool) -> None:
        data = (full, self._atom(_FULL_SCREEN), 0, _FROM_AN_APPLICATION)
        message = xlib.ClientMessage(
            type=xlib.CLIENT_MESSAGE, window=window, message_type=self._atom(_STATE), format=32, data=data
        )
        self._x.XSendEvent(self._display, self._root, False, xlib.TO_THE_WINDOW_MANAGER, byref(message))
        self._x.XFlush(self._display)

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

    def _property(self, window: int, name: str, kind: int) -> list[int]:
        count, items = c_ulong(), POINTER(c_ulong)()
        found = map(byref, (c_ulong(), c_int(), count, c_ulong(), items))
        self._x.XGetWindowProperty(self._display, window, self._atom(name), 0, 4096, False, kind, *found)
        values = [items[index] for index in range(count.value)]
        self._x.XFree(items)
        return values

    def _inside(self, window: int) -> tuple[int, int, int, int]:
        x, y, width, height = c_int(), c_int(), c_int(), c_int()
        found = map(byref, (c_ulong(), c_int(), c_int(), width, height, c_int(), c_int()))
        self._x.XGetGeometry(self._display, window, *found)
        self._x.XTranslateCoordinates(self._display, window, self._root, 0, 0, *map(byref, (x, y, c_ulong())))
        return x.value, y.value, width.value, height.value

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

"""The desktop of macOS. Its own full screen is used, since Panda3D's captures every display."""

import platform
from ctypes import CDLL, CFUNCTYPE, Structure, byref, c_char_p, c_double, c_uint32, c_ulong, c_void_p
from typing import Any

from blockbuddies.desktop.base import Desktop, Monitor, fails_softly

MOST_MONITORS = 16
_FULL_SCREEN_STYLE = 1 << 14  # NSWindowStyleMaskFullScreen
_MAY_FILL_THE_SCREEN = 1 << 7  # NSWindowCollectionBehaviorFullScreenPrimary


class _Point(Structure):
    _fields_ = (("x", c_double), ("y", c_double))


class _Rect(Structure):
    _fields_ = (("x", c_double), ("y", c_double), ("width", c_double), ("height", c_double))


class MacOs(Desktop):
    """The handle that Panda3D gives is an NSView. Cocoa measures up from the main display's lower edge."""

    sizes_are_pixels = False

    def __init__(self) -> None:
        self._objc = CDLL("/usr/lib/libobjc.A.dylib")
        self._objc.sel_registerName.restype, self._objc.sel_registerName.argtypes = c_void_p, [c_char_p]
        self._quartz = quartz = CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
        quartz.CGDisplayBounds.restype = _Rect
        quartz.CGDisplayCopyDisplayMode.restype = c_void_p
        quartz.CGDisplayModeGetRefreshRate.restype = c_double

    @fails_softly
    def monitors(self) -> list[Monitor]:
        displays, count = (c_uint32 * MOST_MONITORS)(), c_uint32()
        self._quartz.CGGetActiveDisplayList(MOST_MONITORS, displays, byref(count))
        return [self._monitor(display) for display in displays[: count.value]]

    @fails_softly
    def languages(self) -> list[str]:
        """An app that the Finder starts has no LANG."""
        foundation = CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
        foundation.CFLocaleCopyPreferredLanguages.restype = c_void_p
        codes = foundation.CFLocaleCopyPreferredLanguages()  # which is an NSArray too
        places = range(self._send(codes, "count", c_ulong))
        strings = (self._send(codes, "objectAtIndex:", c_void_p, c_ulong(place)) for place in places)
        return [self._send(each, "UTF8String", c_char_p).decode() for each in strings]

    @fails_softly
    def origin(self, window: int) -> tuple[int, int]:
        frame = self._send(self._window(window), "frame", _Rect)
        return round(frame.x), round(self._flipped(window, frame.y))

    @fails_softly
    def move(self, window: int, left: int, top: int) -> None:
        self._send(self._window(window), "setFrameOrigin:", None, _Point(left, self._flipped(window, top)))

    @fails_softly
    def is_full_screen(self, window: int) -> bool:
        return bool(self._send(self._window(window), "styleMask", c_ulong) & _FULL_SCREEN_STYLE)

    @fails_softly
    def set_full_screen(self, window: int, full: bool) -> None:
        if full != self.is_full_screen(window):
            self._send(self._window(window), "setCollectionBehavior:", None, c_ulong(_MAY_FILL_THE_SCREEN))
            self._send(self._window(window), "toggleFullScreen:", None, c_void_p())

    def _monitor(self, display: int) -> Monitor:
        bounds = self._quartz.CGDisplayBounds(display)
        mode = c_void_p(self._quartz.CGDisplayCopyDisplayMode(display))
        refresh_hz = round(self._quartz.CGDisplayModeGetRefreshRate(mode), 2) if mode else 0
        self._quartz.CGDisplayModeRelease(mode)
        return Monitor(
            round(bounds.x), round(bounds.y), round(bounds.width), round(bounds.height), refresh_hz
        )

    def _window(self, view: int) -> int:
        return int(self._send(view, "window", c_void_p))

    def _flipped(self, view: int, y: float) -> float:
        """The view's upper edge measured down, from its lower edge measured up, or the other way round."""
        main = self._quartz.CGDisplayBounds(self._quartz.CGMainDisplayID())
        return float(main.height - y - self._send(view, "frame", _Rect).height)

    def _send(self, receiver: int, selector: str, result: Any, *arguments: Any) -> Any:
        """An Objective-C message. Each needs its own exact prototype."""
        in_memory = result is _Rect and platform.machine() == "x86_64"
        prototype = CFUNCTYPE(result, c_void_p, c_void_p, *map(type, arguments))
        send = prototype(("objc_msgSend_stret" if in_memory else "objc_msgSend", self._objc))
        return send(receiver, self._objc.sel_registerName(selector.encode()), *arguments)

"""Gives a window its icon on Linux, where Panda3D 1.10 ignores `icon-filename`."""

import ctypes
from ctypes import c_char_p, c_int, c_ulong, c_void_p

from panda3d.core import PNMImage

from blockbuddies.render.resources import panda_path

SIDE = 64  # pixels
_CARDINAL, _REPLACE = 6, 0  # Xlib's names for a list of numbers, and for how it is set


def set_icon(window: int) -> None:
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype, xlib.XInternAtom.restype = c_void_p, c_ulong
    xlib.XInternAtom.argtypes = c_void_p, c_char_p, c_int
    xlib.XChangeProperty.argtypes = c_void_p, c_ulong, c_ulong, c_ulong, c_int, c_int, c_void_p, c_int
    if display := c_void_p(xlib.XOpenDisplay(None)):
        numbers = [SIDE, SIDE, *_pixels()]
        name, array = xlib.XInternAtom(display, b"_NET_WM_ICON", False), (c_ulong * len(numbers))(*numbers)
        xlib.XChangeProperty(display, window, name, _CARDINAL, 32, _REPLACE, array, len(numbers))
        xlib.XCloseDisplay(display)


def _pixels() -> list[int]:
    icon = PNMImage(SIDE, SIDE, 4)
    icon.quick_filter_from(PNMImage(panda_path("icon.png")))
    pixels = (icon.get_pixel(x, y) for y in range(SIDE) for x in range(SIDE))
    return [pixel[3] << 24 | pixel[0] << 16 | pixel[1] << 8 | pixel[2] for pixel in pixels]  # ARGB

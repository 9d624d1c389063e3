"""The parts of Xlib and XRandR that the game calls, declared for ctypes."""

from ctypes import CDLL, POINTER, Structure, Union, c_char_p, c_int, c_long, c_uint, c_ulong, c_void_p
from typing import Any

ATOM, CARDINAL = 4, 6  # types of property
SELECTION_REQUEST, SELECTION_NOTIFY, CLIENT_MESSAGE = 30, 31, 33  # types of event
TO_THE_WINDOW_MANAGER = 1 << 19 | 1 << 20  # SubstructureNotifyMask and SubstructureRedirectMask
INTERLACED, DOUBLE_SCAN = 0x10, 0x20


def _fields(kind: Any, names: str) -> list[tuple[str, Any]]:
    return [(name, kind) for name in names.split()]


_EVENT_HEADER = (("type", c_int), ("serial", c_ulong), ("send_event", c_int), ("display", c_void_p))


class ClientMessage(Structure):
    _fields_ = (
        *_EVENT_HEADER,
        *_fields(c_ulong, "window message_type"),
        ("format", c_int),
        ("data", c_long * 24),  # five are sent, and the rest make up the size of an XEvent
    )


class SelectionRequest(Structure):
    _fields_ = (*_EVENT_HEADER, *_fields(c_ulong, "owner requestor selection target property time"))


class SelectionNotify(Structure):
    _fields_ = (*_EVENT_HEADER, *_fields(c_ulong, "requestor selection target property time"))


class Event(Union):
    _fields_ = (
        ("type", c_int),
        ("request", SelectionRequest),
        ("notice", SelectionNotify),
        ("whole", c_long * 24),
    )


class MonitorInfo(Structure):
    _fields_ = (
        ("name", c_ulong),
        *_fields(c_int, "primary automatic noutput x y width height mwidth mheight"),
        ("outputs", c_void_p),
    )


class ModeInfo(Structure):
    _fields_ = (
        ("id", c_ulong),
        *_fields(c_uint, "width height"),
        ("dot_clock", c_ulong),
        *_fields(c_uint, "h_sync_start h_sync_end h_total h_skew v_sync_start v_sync_end v_total"),
        ("name", c_char_p),
        ("name_length", c_uint),
        ("flags", c_ulong),
    )


class ScreenResources(Structure):
    _fields_ = (
        *_fields(c_ulong, "timestamp config_timestamp"),
        ("ncrtc", c_int),
        ("crtcs", POINTER(c_ulong)),
        ("noutput", c_int),
        ("outputs", c_void_p),
        ("nmode", c_int),
        ("modes", POINTER(ModeInfo)),
    )


class CrtcInfo(Structure):
    """Only its first fields."""

    _fields_ = (("timestamp", c_ulong), *_fields(c_int, "x y width height"), ("mode", c_ulong))


def _load(name: str, **functions: tuple[Any, ...]) -> CDLL:
    """Each function is given as its result and then its arguments."""
    library = CDLL(name)
    for function, (result, *arguments) in functions.items():
        getattr(library, function).restype, getattr(library, function).argtypes = result, arguments
    return library


def load_xlib() -> CDLL:
    pointer, xid = c_void_p, c_ulong
    return _load(
        "libX11.so.6",
        XOpenDisplay=(pointer, c_char_p),
        XCloseDisplay=(c_int, pointer),
        XDefaultRootWindow=(xid, pointer),
        XGetGeometry=(c_int, pointer, xid, *[pointer] * 7),
        XInternAtom=(xid, pointer, c_char_p, c_int),
        XChangeProperty=(c_int, pointer, xid, xid, xid, c_int, c_int, pointer, c_int),
        XGetWindowProperty=(c_int, pointer, xid, xid, c_long, c_long, c_int, xid, *[pointer] * 5),
        XSendEvent=(c_int, pointer, xid, c_int, c_long, pointer),
        XTranslateCoordinates=(c_int, pointer, xid, xid, c_int, c_int, *[pointer] * 3),
        XCreateSimpleWindow=(xid, pointer, xid, c_int, c_int, c_uint, c_uint, c_uint, c_ulong, c_ulong),
        XConvertSelection=(c_int, pointer, xid, xid, xid, xid, c_ulong),
        XSetSelectionOwner=(c_int, pointer, xid, xid, c_ulong),
        XGetSelectionOwner=(xid, pointer, xid),
        XPending=(c_int, pointer),
        XNextEvent=(c_int, pointer, pointer),
        XResetScreenSaver=(c_int, pointer),
        XFlush=(c_int, pointer),
        XFree=(c_int, pointer),
    )


def load_xrandr() -> CDLL:
    pointer, xid = c_void_p, c_ulong
    return _load(
        "libXrandr.so.2",
        XRRQueryVersion=(c_int, pointer, pointer, pointer),
        XRRGetMonitors=(POINTER(MonitorInfo), pointer, xid, c_int, pointer),
        XRRFreeMonitors=(None, pointer),
        XRRGetScreenResourcesCurrent=(POINTER(ScreenResources), pointer, xid),
        XRRFreeScreenResources=(None, pointer),
        XRRGetCrtcInfo=(POINTER(CrtcInfo), pointer, pointer, xid),
        XRRFreeCrtcInfo=(None, pointer),
    )

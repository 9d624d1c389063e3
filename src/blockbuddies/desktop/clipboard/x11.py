"""The clipboard of X11, which stores nothing: the program that copied hands the text to each that asks."""

import ctypes
import time
from ctypes import byref, c_int, c_ulong, c_void_p

from blockbuddies.desktop import xlib
from blockbuddies.desktop.base import fails_softly
from blockbuddies.desktop.clipboard.base import Clipboard

PATIENCE_SECONDS = 1  # for the program that copied
LONGEST_TEXT = 4096  # bytes that are read
_TEXT_FORMATS = ("UTF8_STRING", "text/plain;charset=utf-8", "text/plain", "STRING")
_NOW = _NONE = _REPLACE = 0  # CurrentTime, None and PropModeReplace


class X11Clipboard(Clipboard):
    """It has a connection and an unseen window of its own, so that Panda3D's events are left alone."""

    def __init__(self) -> None:
        self._x = x = xlib.load_xlib()
        self._display = display = x.XOpenDisplay(None)
        if not display:
            raise OSError("no display")
        self._window = x.XCreateSimpleWindow(display, x.XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)
        self._clipboard, self._targets, self._inbox, *self._formats = (
            x.XInternAtom(display, name.encode(), False)
            for name in ("CLIPBOARD", "TARGETS", "BLOCKBUDDIES_PASTE", *_TEXT_FORMATS)
        )
        self._utf8 = self._formats[0]
        self._copied = b""

    @fails_softly
    def text(self) -> str | None:
        self._handle_events()  # a late answer to an earlier request is dropped
        self._x.XConvertSelection(self._display, self._clipboard, self._utf8, self._inbox, self._window, _NOW)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while (answer := self._handle_events()) is None and time.monotonic() < deadline:
            time.sleep(0.002)
        return self._read_inbox() if answer else None

    @fails_softly
    def copy(self, text: str) -> bool:
        self._copied = text.encode()
        self._x.XSetSelectionOwner(self._display, self._clipboard, self._window, _NOW)
        return bool(self._x.XGetSelectionOwner(self._display, self._clipboard) == self._window)

    def update(self) -> None:
        if self._copied:
            self._handle_events()

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)

    def _handle_events(self) -> bool | None:
        """Serves all who ask. Returns whether our own request was granted, if its answer has come."""
        event, granted = xlib.Event(), None
        while self._x.XPending(self._display):
            self._x.XNextEvent(self._display, byref(event))
            if event.type == xlib.SELECTION_REQUEST:
                self._serve(event.request)
            elif event.type == xlib.SELECTION_NOTIFY:
                granted = event.notice.property != _NONE
        return granted

    def _serve(self, request: xlib.SelectionRequest) -> None:
        place = (self._display, request.requestor, request.property)
        answer = xlib.Event()
        answer.type, notice = xlib.SELECTION_NOTIFY, answer.notice
        notice.requestor, notice.selection = request.requestor, request.selection
        notice.target, notice.property, notice.time = request.target, request.property, request.time
        if request.property and request.target == self._targets:
            atoms = (c_ulong * (1 + len(self._formats)))(self._targets, *self._formats)
            self._x.XChangeProperty(*place, xlib.ATOM, 32, _REPLACE, atoms, len(atoms))
        elif request.property and request.target in self._formats:
            self._x.XChangeProperty(*place, request.target, 8, _REPLACE, self._copied, len(self._copied))
        else:
            notice.property = _NONE
        self._x.XSendEvent(self._display, request.requestor, False, 0, byref(answer))

    def _read_inbox(self) -> str:
        """It is empty if something other than text has come."""
        bits, count, data = c_int(), c_ulong(), c_void_p()
        found = map(byref, (c_ulong(), bits, count, c_ulong(), data))
        self._x.XGetWindowProperty(
            self._display, self._window, self._inbox, 0, LONGEST_TEXT // 4, False, self._utf8, *found
        )
        text = ctypes.string_at(data, count.value).decode(errors="ignore") if bits.value == 8 else ""
        self._x.XFree(data)
        return text

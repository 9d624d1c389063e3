"""The clipboard of Windows."""

import ctypes
import time
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_size_t, c_void_p
from typing import Any

from blockbuddies.desktop.base import fails_softly
from blockbuddies.desktop.clipboard.base import Clipboard

PATIENCE_SECONDS = 0.5  # for another program that has the clipboard open
_UNICODE_TEXT = 13  # CF_UNICODETEXT
_MOVEABLE = 2  # GMEM_MOVEABLE


class WindowsClipboard(Clipboard):
    def __init__(self, window: int) -> None:
        windows: Any = ctypes  # with the names that only Windows has
        self._window = c_void_p(window)
        self._user, self._kernel = user, kernel = windows.WinDLL("user32"), windows.WinDLL("kernel32")
        for function in (user.GetClipboardData, user.SetClipboardData, kernel.GlobalAlloc, kernel.GlobalLock):
            function.restype = c_void_p
        kernel.GlobalSize.restype = c_size_t

    @fails_softly
    def text(self) -> str:
        with self._opened():
            memory = c_void_p(self._user.GetClipboardData(_UNICODE_TEXT))
            with self._locked(memory) as address:
                data = ctypes.string_at(address, self._kernel.GlobalSize(memory))
        return data.decode("utf-16-le", "replace").partition("\0")[0]

    @fails_softly
    def copy(self, text: str) -> bool:
        data = f"{text}\0".encode("utf-16-le")
        with self._opened():
            self._user.EmptyClipboard()
            memory = c_void_p(self._kernel.GlobalAlloc(_MOVEABLE, c_size_t(len(data))))
            with self._locked(memory) as address:
                ctypes.memmove(address, data, len(data))
            return bool(self._user.SetClipboardData(_UNICODE_TEXT, memory))  # Windows now owns the memory

    @contextmanager
    def _opened(self) -> Iterator[None]:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._user.OpenClipboard(self._window):
            if time.monotonic() > deadline:
                raise OSError("the clipboard is in use")
            time.sleep(0.01)
        try:
            yield
        finally:
            self._user.CloseClipboard()

    @contextmanager
    def _locked(self, memory: c_void_p) -> Iterator[int]:
        if not (memory and (address := self._kernel.GlobalLock(memory))):
            raise OSError("there is no text")
        try:
            yield address
        finally:
            self._kernel.GlobalUnlock(memory)

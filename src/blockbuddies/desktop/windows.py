"""The desktop of Windows. It has no full screen of its own: a window without a frame covers the monitor."""

import ctypes
import itertools
import locale
import time
import warnings
from collections.abc import Callable
from ctypes import Structure, byref, c_byte, c_char_p, c_int32, c_uint16, c_uint32, sizeof
from typing import Any

from blockbuddies.desktop.base import Desktop, Monitor, fails_softly

_CURRENT_SETTINGS = -1
_ON_THE_DESKTOP, _PRIMARY = 1, 4
_CONSOLE_CLOSED = 2  # logging off and shutting down are higher
_SECONDS_TO_SAVE = 5  # all that Windows allows


class _Device(Structure):
    """DISPLAY_DEVICEW."""

    _fields_ = (
        ("size", c_uint32),
        ("name", c_uint16 * 32),
        ("description", c_uint16 * 128),
        ("flags", c_uint32),
        ("id_and_key", c_uint16 * 256),
    )


class _Mode(Structure):
    """DEVMODEW, most of which is for printers."""

    _fields_ = (
        ("name_and_versions", c_byte * 68),
        ("size", c_uint16),
        ("extra_and_fields", c_byte * 6),
        ("left", c_int32),
        ("top", c_int32),
        ("orientation_to_depth", c_byte * 88),
        ("width", c_uint32),
        ("height", c_uint32),
        ("flags", c_uint32),
        ("frequency", c_uint32),
        ("rest", c_byte * 32),
    )


class Windows(Desktop):
    def __init__(self) -> None:
        self._ctypes: Any = ctypes  # with the names that only Windows has

    @fails_softly
    def languages(self) -> list[str]:
        """The language of Windows itself. Its locale tells only how dates are written."""
        return [locale.windows_locale[self._ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0xFFFF]]

    @fails_softly
    def monitors(self) -> list[Monitor]:
        """Display settings are in real pixels, whether or not the process has declared itself DPI-aware."""
        user32, found = self._ctypes.windll.user32, list[Monitor]()
        for index in itertools.count():
            device, mode = _Device(size=sizeof(_Device)), _Mode(size=sizeof(_Mode))
            if not user32.EnumDisplayDevicesW(None, index, byref(device), 0):
                break
            if device.flags & _ON_THE_DESKTOP and user32.EnumDisplaySettingsW(
                device.name, _CURRENT_SETTINGS, byref(mode)
            ):
                monitor = Monitor(mode.left, mode.top, mode.width, mode.height, refresh_hz(mode.frequency))
                found.insert(0 if device.flags & _PRIMARY else len(found), monitor)
        return found

    @fails_softly
    def sound_device(self) -> str:
        with warnings.catch_warnings(action="ignore"):  # it announces which build it found
            import sdl2
        if not sdl2.SDL_WasInit(sdl2.SDL_INIT_AUDIO):
            sdl2.SDL_SetHint(b"SDL_NO_SIGNAL_HANDLERS", b"1")
            sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_AUDIO)
        name = c_char_p()
        if sdl2.SDL_GetDefaultAudioInfo(byref(name), byref(sdl2.SDL_AudioSpec(0, 0, 0, 0)), False):
            return ""
        text = (name.value or b"").decode(errors="replace")
        sdl2.SDL_free(name)
        return text

    @fails_softly
    def on_console_close(self, stop: Callable[[], None]) -> None:
        def handle(event: int) -> bool:
            if event < _CONSOLE_CLOSED:
                return False  # Ctrl-C and Ctrl-Break become signals
            stop()
            time.sleep(_SECONDS_TO_SAVE)  # in a thread of its own. The process ends when this returns
            return True

        self._handler = self._ctypes.WINFUNCTYPE(c_int32, c_uint32)(handle)
        self._ctypes.windll.kernel32.SetConsoleCtrlHandler(self._handler, True)


def refresh_hz(frequency: int) -> float:
    """Windows rounds down, so that a television's 59.94 is 59. It says 0 or 1 when it does not know."""
    if frequency <= 1:
        return 0
    above = frequency + 1
    return round(above / 1.001, 2) if above % 15 == 0 or above % 24 == 0 else frequency

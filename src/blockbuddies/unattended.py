"""A bundle that was double-clicked has no terminal. Its output goes to a log, and a failure to a dialog."""

import faulthandler
import io
import os
import platform
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import TextIO

from panda3d.core import Notify, StringStream

from blockbuddies import __version__
from blockbuddies.storage.files import data_folder
from blockbuddies.storage.masking import masked

TITLE = "Block Buddies"
STOPPED = f"{TITLE} has stopped"

_panda_output = StringStream()  # Panda3D keeps only a pointer to it


class _MaskedLog(io.TextIOBase):
    """Writes whole lines, since a path may come in pieces."""

    def __init__(self, file: TextIO) -> None:
        self._file, self._unfinished = file, ""

    def fileno(self) -> int:
        return self._file.fileno()

    def write(self, text: str) -> int:
        lines, newline, self._unfinished = (self._unfinished + text).rpartition("\n")
        self._file.write(masked(lines) + newline)
        return len(text)


def run(command: Callable[[], int]) -> int:
    path = data_folder() / "logs" / "latest.log"
    try:
        log = _start_log(path)
    except OSError:  # a disk that takes no log should not stop the game
        log = io.StringIO()
    Notify.ptr().set_ostream_ptr(_panda_output, False)
    output = _MaskedLog(log)
    with redirect_stdout(output), redirect_stderr(output):
        print(TITLE, __version__, "on", platform.system(), platform.release())
        try:
            status = command()
        except Exception:
            traceback.print_exc()
            status = 1
    log.seek(0)
    last_words = _last_words(log.read()) if status else ""
    with suppress(OSError):
        output.write(_panda_output.data.decode(errors="replace"))
    if status:
        _tell(f"{last_words}\n\nThe log is {path}")
    return status


def _start_log(path: Path) -> TextIO:
    path.parent.mkdir(parents=True, exist_ok=True)
    log = path.open("a+", buffering=1, encoding="utf-8", errors="replace")
    os.ftruncate(log.fileno(), 0)
    faulthandler.enable(log)
    return log


def _last_words(log: str) -> str:
    """The command line's last message, or else the end of a traceback."""
    _, found, message = log.rpartition("\nblockbuddies: ")
    words = message.strip() if found else log.splitlines()[-1]
    return words[:1].upper() + words[1:]


def _tell(text: str) -> None:
    """SDL's dialog needs no OpenGL, whose lack is the likeliest reason to be here."""
    print(f"{STOPPED}:", text, sep="\n", file=sys.stderr, flush=True)
    with suppress(ImportError):
        import sdl2

        sdl2.SDL_SetHint(b"SDL_NO_SIGNAL_HANDLERS", b"1")  # or the dialog would hold up a log-out
        sdl2.SDL_ShowSimpleMessageBox(
            sdl2.SDL_MESSAGEBOX_ERROR, STOPPED.encode(), text.encode(errors="replace"), None
        )

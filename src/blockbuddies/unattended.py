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

from panda3d.core import Filename, MultiplexStream, Notify

from blockbuddies import __version__
from blockbuddies.storage.files import data_folder

TITLE = "Block Buddies"
STOPPED = f"{TITLE} has stopped"

_panda_output = MultiplexStream()  # Panda3D keeps only a pointer to it


def run(command: Callable[[], int]) -> int:
    path = data_folder() / "logs" / "latest.log"
    try:
        log = _start_log(path)
    except OSError:  # a disk that takes no log should not stop the game
        log = io.StringIO()
    with redirect_stdout(log), redirect_stderr(log):
        print(TITLE, __version__, "on", platform.system(), platform.release())
        try:
            status = command()
        except Exception:
            traceback.print_exc()
            status = 1
    if status:
        log.seek(0)
        _tell(f"{_last_words(log.read())}\n\nThe log is {path}")
    return status


def _start_log(path: Path) -> TextIO:
    path.parent.mkdir(parents=True, exist_ok=True)
    log = path.open("a+", buffering=1, encoding="utf-8", errors="replace")
    os.ftruncate(log.fileno(), 0)
    faulthandler.enable(log)
    _panda_output.add_file(Filename.from_os_specific(str(path)))
    Notify.ptr().set_ostream_ptr(_panda_output, False)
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

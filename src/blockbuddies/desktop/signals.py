"""The ways in which a system tells a program to stop."""

import os
import signal
import sys
from collections.abc import Callable

from blockbuddies.desktop.base import Desktop, fails_softly


def on_stop(desktop: Desktop, stop: Callable[[], None]) -> None:
    """Call `stop` at Ctrl-C, at a request to end, or when the terminal closes, in place of dying."""

    def hang_up(*_: object) -> None:
        discard_output()  # writing to a terminal that has gone raises, which would cut the saving short
        stop()

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop())
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, lambda *_: stop())
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        signal.signal(signal.SIGHUP, hang_up)
    desktop.on_console_close(stop)


@fails_softly
def discard_output() -> None:
    """Sends all that this process prints from now on, C libraries included, nowhere."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for descriptor in (1, 2):
        os.dup2(nowhere, descriptor)
    os.close(nowhere)

"""Keeps random play away from the player's desktop, files and network."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from unittest import mock

from blockbuddies.catalog import GAMES
from blockbuddies.net.addresses import LOOPBACK
from blockbuddies.net.rooms import NO_PUBLIC
from blockbuddies.storage.files import HOME
from blockbuddies.storage.settings import SettingsFile

SCREEN = "640x640x24"  # small, since F11 fills it and there may be no GPU
# It lasts until this process ends and closes the pipe: Xlib kills a client whose server goes first.
_SERVER = f"Xvfb -displayfd 1 -screen 0 {SCREEN} -noreset & exec >&-; read -r _; kill $!"


@contextmanager
def sandbox() -> Iterator[None]:
    """Enter it before Panda3D is imported, which is when that reads the environment."""
    sys.addaudithook(_refuse_all_but_loopback)
    with (
        tempfile.TemporaryDirectory(prefix="soak-") as home,
        mock.patch("ifaddr.get_adapters", list),  # so that no menu has another address to offer
        mock.patch("blockbuddies.desktop.folders.show_folder", return_value=None),
    ):
        os.environ.update(
            {HOME: home, "DISPLAY": _private_display(), "ALSOFT_DRIVERS": "null", NO_PUBLIC: "1"}
        )
        # The threads of Mesa's software renderer hoard 0 to 50 MB, which would hide a leak or fake one.
        os.environ["LP_NUM_THREADS"] = "0"
        SettingsFile(GAMES).change(phone_address=LOOPBACK, mailbox="", stun="")
        yield


def _private_display() -> str:
    if not shutil.which("Xvfb"):
        sys.exit("The soak plays on a virtual screen, so it needs Xvfb.")
    pipe = subprocess.PIPE
    server = subprocess.Popen(["sh", "-c", _SERVER], stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
    assert server.stdin
    assert server.stdout
    os.dup(server.stdin.fileno())
    return f":{int(server.stdout.readline())}"


def _refuse_all_but_loopback(event: str, arguments: tuple[object, ...]) -> None:
    if event in ("socket.bind", "socket.connect"):
        address = arguments[1]
        if isinstance(address, tuple) and address[0] != LOOPBACK:
            raise RuntimeError(f"the soak may use only {LOOPBACK}, not {address[0]!r}")

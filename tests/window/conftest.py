"""A real window on a private virtual screen."""

import os
import shutil
import signal

import pytest
from panda3d.core import load_prc_file_data

from blockbuddies.app.app import App
from blockbuddies.app.window import Window
from blockbuddies.catalog import GAMES
from tests.window.desktops import virtual_desktop
from tests.window.player import SIZE, Player, xdotool

PROGRAMS = ("Xvfb", "xdotool", "openbox", "setxkbmap", "sox", "xrandr", "xset", "xwininfo", "dbus-daemon")
PROGRAMS += ("xclip",)


@pytest.fixture(scope="session")
def display():
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"window tests need {', '.join(missing)}")
    with virtual_desktop((0, 0, 1920, 1200)) as server, pytest.MonkeyPatch.context() as patch:
        os.dup(server.stdin.fileno())  # so it outlasts this process: Xlib kills a client whose server goes
        patch.setenv("ALSOFT_DRIVERS", "null")
        patch.setenv("LP_NUM_THREADS", "0")  # each worker has one core, so Mesa's threads only queue for it
        yield


@pytest.fixture(scope="session")
def window(display):
    # Panda3D read the environment when it was imported, which was before there was a display.
    load_prc_file_data("", f"display {os.environ['DISPLAY']}")
    return Window(SIZE, vsync=False)


@pytest.fixture
def player(window):
    player = Player(App(window, GAMES))
    xdotool("windowactivate", "--sync", player.window_id, "mousemove", 0, 0)
    player.resize(*SIZE)
    yield player
    player.release_everything()
    player.app.close()


@pytest.fixture(autouse=True, scope="session")
def programs_hear_a_hang_up():
    """Under nohup they would inherit its deafness to SIGHUP. A handler, unlike that, is not inherited."""
    if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: None)

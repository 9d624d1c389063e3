"""A real window on a private virtual screen."""

import os
import shutil
import subprocess
import time

import pytest

from blockbuddies.app.app import App
from blockbuddies.app.window import Window
from tests.window.player import Player, xdotool

PROGRAMS = ("Xvfb", "xdotool", "openbox", "setxkbmap", "sox")


@pytest.fixture(scope="session")
def display():
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"window tests need {', '.join(missing)}")
    # It ends by itself after its last client, since Xlib kills a process whose server goes first.
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-terminate"]
    xvfb = subprocess.Popen(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", f":{xvfb.stdout.readline().strip()}")
        patch.setenv("ALSOFT_DRIVERS", "null")
        manager = ["openbox", "--sm-disable", "--startup", "echo ready"]
        openbox = subprocess.Popen(manager, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        while openbox.stdout.readline().strip() not in ("ready", ""):
            time.sleep(0.01)
        yield
        openbox.terminate()
        openbox.wait()


@pytest.fixture(scope="session")
def window(display):
    return Window((1280, 720), vsync=False)


@pytest.fixture
def player(window):
    player = Player(App(window))
    xdotool("windowactivate", "--sync", player.window_id, "mousemove", 0, 0)
    player.resize(1280, 720)
    yield player
    player.release_everything()
    player.app.close()

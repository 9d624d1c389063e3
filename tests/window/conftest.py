"""A real window on a private virtual screen."""

import os
import shutil
import subprocess

import pytest
from panda3d.core import load_prc_file_data

from blockbuddies.app.app import App
from blockbuddies.app.window import Window
from tests.window.player import SIZE, Player, xdotool

PROGRAMS = ("Xvfb", "xdotool", "openbox", "setxkbmap", "sox")


@pytest.fixture(scope="session")
def display():
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"window tests need {', '.join(missing)}")
    # It lasts until this process ends and closes the pipe: Xlib kills a client whose server goes first.
    server = "Xvfb -displayfd 1 -screen 0 1920x1200x24 -noreset & exec >&-; read -r _; kill $!"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    xvfb = subprocess.Popen(["sh", "-c", server], text=True, **pipes)
    os.dup(xvfb.stdin.fileno())
    number = int(xvfb.stdout.readline())
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", f":{number}")
        patch.setenv("ALSOFT_DRIVERS", "null")
        patch.setenv("LP_NUM_THREADS", "0")  # each worker has one core, so Mesa's threads only queue for it
        manager = ["openbox", "--sm-disable", "--startup", "echo ready"]
        openbox = subprocess.Popen(manager, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert "ready\n" in openbox.stdout
        yield
        openbox.terminate()
        openbox.wait()


@pytest.fixture(scope="session")
def window(display):
    # Panda3D read the environment when it was imported, which was before there was a display.
    load_prc_file_data("", f"display {os.environ['DISPLAY']}")
    return Window(SIZE, vsync=False)


@pytest.fixture
def player(window):
    player = Player(App(window))
    xdotool("windowactivate", "--sync", player.window_id, "mousemove", 0, 0)
    player.resize(*SIZE)
    yield player
    player.release_everything()
    player.app.close()

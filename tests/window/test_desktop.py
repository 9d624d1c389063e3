"""The program on desktops of other shapes, as people start and end it there."""

import json
import os
import pty
import signal
import subprocess
import sys

import pytest

from blockbuddies.desktop.monitors import monitors
from tests.helpers import SAMPLES
from tests.window.desktops import (
    LAPTOP,
    TELEVISION,
    inside,
    lies_within,
    outside,
    screen_saver_service,
    virtual_desktop,
    window_of,
)
from tests.window.player import xdotool
from tests.window.program import SMALL, command, running, wait_for

pytestmark = pytest.mark.usefixtures("display")


def quit_cleanly(game):
    game.terminate()
    assert (game.wait(30), game.stderr.read()) == (0, "")


def press_f11(home, becomes):
    """The setting shows that the game has had the key."""
    xdotool("key", "F11")
    file = home / "settings.toml"
    wait_for(lambda: file.exists() and f"full_screen = {becomes}" in file.read_text())


def test_every_monitor_is_found_with_its_refresh_rate():
    with virtual_desktop(TELEVISION, LAPTOP, refresh_hz=144):
        assert monitors() == [(*TELEVISION, 144), (*LAPTOP, 144)]


def test_the_window_fits_one_small_monitor_with_its_title_bar(home):
    with virtual_desktop(LAPTOP, TELEVISION), running("play", "black") as game:
        assert lies_within(outside(window_of(game)), LAPTOP)
        press_f11(home, "true")
        quit_cleanly(game)
    assert not (home / "window.json").exists()  # so that on a larger monitor it is not needlessly small


def test_f11_fills_the_monitor_that_the_window_is_on_and_the_next_start_is_as_it_was_left(home):
    with virtual_desktop(LAPTOP, TELEVISION):
        with running("play", "black", *SMALL) as game:
            window = window_of(game)
            xdotool("key", "m")
            wait_for((home / "settings.toml").exists)  # until it runs, it may still be placing its window
            xdotool("windowmove", window, 1100, 70, "windowsize", window, 420, 260)
            wait_for(lambda: inside(window)[2:] == (420, 260))
            place = inside(window)
            for becomes, area in (("true", TELEVISION), ("false", place), ("true", TELEVISION)):
                press_f11(home, becomes)
                wait_for(lambda area=area: inside(window) == area)
            quit_cleanly(game)
        assert [monitor[:4] for monitor in monitors()] == [LAPTOP, TELEVISION]
        with running("play", "black") as game:
            window = window_of(game)
            wait_for(lambda: inside(window) == TELEVISION)
            press_f11(home, "false")
            wait_for(lambda: inside(window) == place)


def test_with_no_window_manager_full_screen_covers_the_monitor(home):
    home.mkdir()
    (home / "settings.toml").write_text("full_screen = true")
    (home / "window.json").write_text(
        json.dumps({"format": 1, "left": 1100, "top": 70, "width": 420, "height": 260})
    )
    with virtual_desktop(LAPTOP, TELEVISION, window_manager=False):
        game = subprocess.Popen(command("play", "black"))
        try:
            window = window_of(game)
            wait_for(lambda: inside(window) == TELEVISION)
            xdotool("windowfocus", "--sync", window)
            press_f11(home, "false")
            wait_for(lambda: inside(window) == (1100, 70, 420, 260))
        finally:
            game.kill()
            game.wait()


def test_a_driver_that_is_too_old_is_named_with_its_version(tmp_path):
    old = os.environ | {"MESA_GL_VERSION_OVERRIDE": "3.2", "MESA_GLSL_VERSION_OVERRIDE": "150"}
    game = subprocess.run(command("play", "black", *SMALL), env=old, capture_output=True, text=True)
    [line] = game.stderr.splitlines()
    assert game.returncode == 2
    assert all(words in line for words in ("needs OpenGL 3.3", "llvmpipe", "gives 3.2"))


def test_after_its_terminal_closes_a_program_can_still_print_as_it_saves(tmp_path):
    program = (
        "import os, pathlib, signal, sys, time\n"
        "from blockbuddies.desktop import base, signals\n"
        "stopped = []\n"
        "signals.on_stop(base.Desktop(), lambda: stopped.append(True))\n"
        "print('ready', flush=True)\n"
        "while not stopped: time.sleep(0.01)\n"
        "print('saving', flush=True); print('saving', file=sys.stderr)\n"
    )
    terminal, end = pty.openpty()
    with subprocess.Popen([sys.executable, "-c", program], stdout=end, stderr=end) as process:
        with os.fdopen(terminal, "rb") as screen:  # closing it before the line's end would fail that print
            assert screen.readline() == b"ready\r\n"
        os.close(end)
        process.send_signal(signal.SIGHUP)
        assert process.wait(30) == 0


def test_on_gnome_or_kde_the_screen_saver_is_inhibited_while_a_replay_plays(tmp_path):
    with (
        screen_saver_service(tmp_path) as (environment, answer),
        running("replay", SAMPLES / "black-classic-1.json", *SMALL, **environment) as game,
    ):
        assert answer() == "Inhibit"
        xdotool("windowminimize", window_of(game))
        assert answer() == "UnInhibit"
        quit_cleanly(game)

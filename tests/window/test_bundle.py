"""Freezes the Linux bundle, and plays it as someone would who has no Python and no locale."""

import json
import os
import random
import select
import shutil
import subprocess
import time
import zipfile
from contextlib import contextmanager, suppress
from functools import partial
from itertools import cycle
from pathlib import Path

import numpy as np
import pytest
import tomlkit
from playwright.sync_api import Error as PlaywrightError

from blockbuddies import __version__
from blockbuddies.catalog import GAMES
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.scene.glb import glb_of
from blockbuddies.storage import replays
from tests.helpers import SAMPLES, sample_size
from tests.phone.handset import SIDEWAYS, Handset, chromium
from tests.window.desktops import (
    LAPTOP,
    TELEVISION,
    inside,
    run,
    screen_is_blank,
    screen_saver_service,
    virtual_desktop,
)
from tests.window.pictures import assert_alike, in_the_viewer, pixels_of
from tests.window.player import xdotool
from tests.window.program import Recorder, wait_for
from tests.window.virtual_pad import BUTTONS
from tools import servers

pytestmark = [pytest.mark.usefixtures("display"), pytest.mark.xdist_group("bundle")]  # so it freezes once

ROOT = Path(__file__).parents[2]
PLATFORM = "manylinux2014_x86_64"
SMALL = ("--size", "480x300")


@pytest.fixture(scope="session")
def build_python():
    if not (python := ROOT / "build/tools/bin/python").exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("`make test` installs the tools that freeze")
    return python


@pytest.fixture(scope="session")
def program(display, build_python, tmp_path_factory):
    if not shutil.which("micromamba"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("micromamba fetches the bundle's OpenSSL")
    freeze = [build_python, "-m", "tools.bundles", "build_apps", "--platforms", PLATFORM]
    subprocess.run(freeze, cwd=ROOT, check=True)
    folder = tmp_path_factory.mktemp("bundle") / "Jeux d'été"
    return shutil.move(ROOT / "build" / PLATFORM, folder) / "blockbuddies"


class User:
    def __init__(self, program, folder):
        self.program, self.home = program, folder / "Zoë"
        self.home.mkdir()
        self.data = self.home / ".local/share/blockbuddies"
        self.speakers = Recorder(folder)

    @contextmanager
    def starts(self, *arguments, **environment):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        environment |= {"HOME": self.home, "PATH": self.home, "DISPLAY": os.environ["DISPLAY"]}
        environment |= self.speakers.environment | {"BLOCKBUDDIES_NO_PUBLIC_SERVERS": "1"}
        with subprocess.Popen([self.program, *arguments], cwd=self.home, env=environment, **pipes) as game:
            try:
                yield game
            finally:
                game.kill()

    def runs(self, *arguments):
        with self.starts(*arguments) as command:
            output, errors = command.communicate(timeout=60)
        return command.returncode, output.decode(), errors.decode()

    @contextmanager
    def plays(self, *arguments, **environment):
        """The game must also be heard, and end cleanly."""
        with self.starts(*arguments, **environment) as game:
            game.window = focus(game)
            yield game
            wait_for(lambda: np.abs(self.speakers.samples()).max(initial=0) > 0.02)
            game.terminate()
            assert (game.wait(30), game.stderr.read()) == (0, b"")

    def plays_until_saved(self, game, action, play):
        """Nothing shows what a bundle has done but its files, and restarting a match saves its replay."""

        def saved():
            xdotool("key", "space", "sleep", 0.2)  # starts or resumes
            play()
            xdotool("sleep", 0.2, "key", "Escape", "Down", "Return", "sleep", 0.2)
            matches = map(partial(replays.load, games=GAMES), self.data.glob("replays/*.json"))
            return any(
                (match.setup.game.id, command.seat, command.action) == (game, 1, action)
                for match in matches
                for _, command in match.commands
            )

        wait_for(saved)


def focus(game):
    search = ("search", "--sync", "--onlyvisible", "--all", "--pid", game.pid, "--name", "Block Buddies")
    window = xdotool(*search).split()[0]
    xdotool("windowactivate", "--sync", window)
    return window


@pytest.fixture
def user(program, tmp_path):
    return User(program, tmp_path)


def test_a_double_click_plays_block_buddies_by_keys_and_keeps_a_log(user):
    with user.plays():
        user.plays_until_saved("blocks", "place", lambda: xdotool("key", "r"))
    [line] = (user.data / "logs/latest.log").read_text("utf-8").splitlines()
    assert line.startswith(f"Block Buddies {__version__} on Linux")


@pytest.fixture
def pad(program, tmp_path):
    """The environment in which the program finds a gamepad."""
    library, source = tmp_path / "pad.so", Path(__file__).with_name("bundle_pad.c")
    subprocess.run(["gcc", "-shared", "-fPIC", "-o", library, source, "-pthread", "-ldl"], check=True)
    return {"LD_PRELOAD": library, "SDL_TO_JOIN": program.with_name("libSDL2-2.0.so")}


def tap_pad(game, *buttons):
    for button in buttons:
        for _ in ("down", "up"):
            os.write(game.stdin.fileno(), bytes([BUTTONS[button]]))
            assert select.select([game.stdout], [], [], 20)[0], "the game never read the pad"
            os.read(game.stdout.fileno(), 1)


def test_keys_play_an_island_game_and_a_cup_is_simulated(user):
    with user.plays("play", "towers", *SMALL):
        user.plays_until_saved("towers", "+jump", lambda: xdotool("keydown", "v", "sleep", 0.1, "keyup", "v"))
    status, output, errors = user.runs(
        "simulate", "cup", "--length", "short", "--seats", "easy,easy", "--json"
    )
    assert (status, errors, json.loads(output)["game"]) == (0, "", "cup")


def test_a_gamepad_plays_tag(user, pad):
    with user.plays("play", "tag", *SMALL, **pad) as game:
        tap_pad(game, "a")  # takes the first seat
        user.plays_until_saved("tag", "+jump", lambda: tap_pad(game, "a"))


def test_a_pad_and_a_phone_play_on_a_television_with_a_strict_driver_and_a_screen_saver(user, pad):
    """`make thorough` plays the whole round."""

    def played():
        return [replays.load(path, GAMES) for path in user.data.glob("replays/*.json")]

    user.data.mkdir(parents=True)
    (user.data / "window.json").write_text('{"format":1, "left":1100, "top":60, "width":480, "height":300}')
    (user.data / "settings.toml").write_text("full_screen = true")
    strict = {"MESA_GL_VERSION_OVERRIDE": "3.3", "MESA_GLSL_VERSION_OVERRIDE": "330"}
    with (
        virtual_desktop(LAPTOP, TELEVISION),
        chromium() as browser,
        user.plays("play", "blocks", "--phones", "127.0.0.1", **pad, **strict) as game,
    ):
        phone = Handset(browser, game.stdout.readline().decode().strip())
        wait_for(lambda: inside(game.window) == TELEVISION and phone.has("Seat 1"))
        tap_pad(game, "a")
        phone.tap("Seat 2")
        wait_for(lambda: phone.shows(".you"))
        run("xset", "s", 5)
        phone.tap("Start")
        wait_for(lambda: phone.has("place"))
        ticks, ways = sample_size(10, 120) * 60, random.Random(0)
        while not any(replay.ticks >= ticks for replay in played()):
            assert not screen_is_blank()
            if phone.has("place"):
                tap_pad(game, ways.choice(("up", "down", "left", "right")), "a")
                with suppress(PlaywrightError):  # the round may end under the thumb
                    phone.tap(ways.choice(("forward", "back", "left", "right")), "place")
            time.sleep(0.2)
        phone.close()
    [replay] = played()
    assert {command.seat for _, command in replay.commands if command.action == "place"} == {1, 2}


def test_a_phone_plays_quick_tag(user):
    def jump():
        if phone.has("jump 1"):
            phone.hold("jump 1")
            time.sleep(0.1)
            phone.lift("jump 1")

    with chromium() as browser, user.plays("play", "quicktag", "--phones", "127.0.0.1", *SMALL) as game:
        phone = Handset(browser, game.stdout.readline().decode().strip(), SIDEWAYS)
        wait_for(lambda: phone.has("Seat 1"))
        phone.tap("Seat 1")
        wait_for(lambda: phone.shows(".you"))
        user.plays_until_saved("quicktag", "+jump", jump)
        phone.close()


def test_the_mouse_solves_a_level_of_black(user):
    def hold_the_pupil():
        xdotool("mouseup", 1, "mousemove", "--window", game.window, *next(spots), "mousedown", 1, "sleep", 3)
        return progress.exists()

    progress, spots = user.data / "progress.json", cycle([(240, 150), (285, 180)])  # one for each stage
    with user.plays("play", "black", "--level", "2", *SMALL) as game:
        try:
            wait_for(hold_the_pupil)
        finally:
            xdotool("mouseup", 1)
    assert list(json.loads(progress.read_text("utf-8"))["black"]) == ["2"]


def test_it_asks_the_desktop_to_keep_the_screen_saver_off(user, tmp_path):
    """A module that the freezer had missed would fail softly, and so unseen."""
    with (
        screen_saver_service(tmp_path) as (environment, answer),
        user.plays("play", "blocks", *SMALL, **environment),
    ):
        assert answer() == "Inhibit"


def test_the_commands_print_in_a_terminal_even_through_a_link(user, player):
    (user.home / "link").symlink_to(user.program)
    user.program = user.home / "link"
    golden = SAMPLES / "blocks-goldrush-1.json"
    player.resize(480, 300)
    shown = in_the_viewer(player, golden, replays.LONGEST_TICKS)
    status, output, errors = user.runs("replay", golden, "--json", "--screenshot", "château.png", *SMALL)
    assert (status, errors) == (0, "")
    assert (
        json.loads(golden.with_suffix(".end.json").read_text("utf-8")).items() <= json.loads(output).items()
    )
    assert_alike(pixels_of(user.home / "château.png"), shown)
    status, _, errors = user.runs("play", "échecs")
    assert (status, errors.count("\n"), errors.count("échecs")) == (2, 1, 1)


def test_it_exports_a_build(user):
    status, _, errors = user.runs("export", SAMPLES / "build-3.json", "maison.glb")
    assert (status, errors) == (0, "")
    assert (user.home / "maison.glb").read_bytes() == glb_of(builds.SHELF.load(SAMPLES / "build-3.json"))


def test_two_copies_meet_by_a_room_code_and_end_a_match_alike(user, services):
    user.data.mkdir(parents=True)
    (user.data / "settings.toml").write_text(tomlkit.dumps(services))
    with user.starts("host", "blocks", "--mode", "blueprint", "--seats", "hard,guest", "--json") as host:
        status, theirs, errors = user.runs(
            "join", host.stdout.readline().decode(), "--seats", "hard", "--json"
        )
        assert (status, errors) == (0, "")
        ours, theirs = (
            json.loads(each) | {"net": None} for each in (host.communicate(timeout=30)[0], theirs)
        )
    assert (ours, ours["over"]) == (theirs, True)


def test_a_window_meets_another_copy_through_an_https_mailbox(user, services, tmp_path):
    """With a window, since the graphics and sound drivers may load the system's OpenSSL beside ours."""
    user.data.mkdir(parents=True)
    with servers.ntfy_with_tls(tmp_path) as (mailbox, certificate):
        settings = {"mailbox": mailbox, "stun": services["stun"], "phone_address": servers.LOOPBACK}
        (user.data / "settings.toml").write_text(tomlkit.dumps(settings))
        status, _, errors = user.runs("host", "--json")
        assert (status, "cannot be trusted" in errors) == (2, True)
        hosting = ("host", "blocks", "--mode", "blueprint", "--seats", "hard,guest", "--json")
        with user.starts(*hosting, SSL_CERT_FILE=certificate) as host:
            code = host.stdout.readline().decode()
            with user.plays("join", code, *SMALL, SSL_CERT_FILE=certificate):
                wait_for(lambda: host.poll() is not None)
            assert json.loads(host.stdout.read())["over"]


def test_with_too_old_a_driver_a_dialog_says_so(user):
    title = ["xdotool", "getactivewindow", "getwindowname"]
    with user.starts(MESA_GL_VERSION_OVERRIDE="2.1") as game:
        assert game.stderr.readline() == b"Block Buddies has stopped:\n"
        wait_for(lambda: subprocess.run(title, capture_output=True).stdout == b"Block Buddies has stopped\n")
        wait_for(lambda: xdotool("key", "Return") or game.poll() is not None)
        assert game.returncode == 2
    assert "OpenGL 3.3" in (user.data / "logs/latest.log").read_text("utf-8")


def test_the_wheel_holds_every_asset_and_module(build_python, tmp_path):
    source = tmp_path / "source"  # a copy, since setuptools would add what earlier builds left behind
    shutil.copytree(ROOT / "src", source / "src", ignore=shutil.ignore_patterns("*.egg-info", "__pycache__"))
    for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    wanted = {path.relative_to(source / "src") for path in (source / "src").rglob("*") if path.is_file()}
    build = "from setuptools import build_meta; build_meta.build_wheel('..')"
    subprocess.run([build_python, "-c", build], cwd=source, check=True, stdout=subprocess.DEVNULL)
    with zipfile.ZipFile(tmp_path / f"blockbuddies-{__version__}-py3-none-any.whl") as wheel:
        assert {Path(name) for name in wheel.namelist() if ".dist-info/" not in name} == wanted

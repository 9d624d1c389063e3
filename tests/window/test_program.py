import json
import os
import re
import signal
import subprocess
from collections import ChainMap
from functools import partial

import numpy as np
import pytest

from blockbuddies.app import window
from blockbuddies.app.app import NO_SOUND
from blockbuddies.bench import report
from blockbuddies.catalog import GAMES
from blockbuddies.core.tick import ticks
from blockbuddies.storage import replays
from tests import manual
from tests.helpers import SAMPLES, sample_size
from tests.window.pictures import assert_alike, in_the_viewer, pixels_of
from tests.window.player import xdotool
from tests.window.program import RATE, SMALL, Recorder, command, running, wait_for
from tests.window.quick_bench import in_miniature

pytestmark = pytest.mark.usefixtures("display")
SMALL_GAME = ("play", "blocks", *SMALL)


def catch_up(home):
    """M saves the settings, which shows that the game has had every key before it."""

    def saved():
        return [file.read_text() for file in home.glob("settings.toml")]

    for _ in range(2):  # by the second time a tick has passed too
        before = saved()
        xdotool("key", "m")
        wait_for(lambda before=before: saved() != before)


def play_until_a_match_is_saved(home):
    """Restarting saves a match, which shows that the game is up and is now in another."""
    for keys in (("space", "r"), ("Escape", "Down", "Return", "r")):
        xdotool("key", *keys)
        catch_up(home)
    assert len(list(home.glob("replays/*.json"))) == 1


@pytest.mark.parametrize(
    ("how", "arguments"),
    [
        ("closing the window", ()),
        *((how, SMALL_GAME) for how in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)),
    ],
    ids=["closing the window", "SIGINT", "SIGTERM", "SIGHUP"],
)
def test_every_way_out_saves_the_match_and_exits_cleanly(home, how, arguments):
    with running(*arguments) as game:
        play_until_a_match_is_saved(home)
        before = set(home.glob("replays/*.json"))
        xdotool("key", "alt+F4") if isinstance(how, str) else game.send_signal(how)
        assert (game.wait(30), game.stderr.read()) == (0, "")
    [last] = set(home.glob("replays/*.json")) - before
    assert replays.load(last, GAMES).commands[0][1].action == "place"


def test_it_draws_on_a_driver_that_gives_exactly_the_version_asked_for(player, tmp_path):
    """Mesa gives its newest unless it is told to do as NVIDIA's driver does."""
    asked = ".".join(re.search(r"^gl-version (\d) (\d)$", window._CONFIG, re.MULTILINE).groups())
    shading = {"3.2": "150", "3.3": "330"}[asked]
    exact = os.environ | {"MESA_GL_VERSION_OVERRIDE": asked, "MESA_GLSL_VERSION_OVERRIDE": shading}
    golden = SAMPLES / "blocks-classic-1.json"
    player.resize(400, 250)
    shown = in_the_viewer(player, golden, ticks(20))
    arguments = command("replay", golden, "--at", 20, "--screenshot", tmp_path / "a.png", "--size", "400x250")
    game = subprocess.run(arguments, env=exact, capture_output=True, text=True)
    assert (game.returncode, game.stderr) == (0, "")
    assert_alike(pixels_of(tmp_path / "a.png"), shown)


def test_with_no_sound_device_the_game_plays_on_after_one_line(home):
    with running(*SMALL_GAME, ALSOFT_DRIVERS="none") as game:
        play_until_a_match_is_saved(home)
        game.terminate()
        assert (game.wait(30), game.stderr.read()) == (0, NO_SOUND + "\n")


def test_the_real_output_is_audible_never_clips_and_mutes(tmp_path):
    recorder = Recorder(tmp_path)
    with running(*SMALL_GAME, **recorder.environment):
        wait_for(lambda: np.abs(recorder.samples()).max(initial=0) > 0.02)
        xdotool("key", "--delay", 10, "space", *"rpdlrpeof2r8p" * 12)
        xdotool("key", "m")
        wait_for(lambda: np.abs(recorder.samples()[-RATE // 2 :]).max() < 0.001)
        assert 0.25 < np.abs(recorder.samples()).max() < 0.98


def test_a_screenshot_has_the_usual_size_goes_with_a_report_and_saves_nothing_else(tmp_path, home):
    out = tmp_path / "new folder" / "out.png"
    arguments = command("replay", SAMPLES / "sumo-classic-2.json", "--screenshot", out, "--json")
    assert json.loads(subprocess.run(arguments, check=True, capture_output=True).stdout)["over"]
    assert (pixels_of(out).shape, home.exists()) == ((720, 1280, 3), False)


def test_the_benchmark_reports_every_figure_of_the_manual(capsys, monkeypatch):
    monkeypatch.setattr(report, "RUNS", 1)
    monkeypatch.setattr(report, "FRAMES", sample_size(20, thorough=60))
    scenes = ["blocks-600", "tag", "black-1", "seek-blocks", "blocks-snapshot", "blocks-start"]
    scenes += ["workshop-600", "workshop-fill", "workshop-export", "online-towers", "party-link"]
    scenes += ["terrain-snapshot", "adventure-levels", "wardrobe", "course"]
    small = {name: partial(in_miniature, scene) for name, scene in report.all_scenes().items()}
    monkeypatch.setattr(report, "all_scenes", lambda: small)
    report.run(scenes, as_json=True)
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [each["scene"] for each in printed if "renderer" in each] == scenes
    figures = ChainMap(*printed)
    assert set(figures) == manual.words(manual.section("Bench"))
    assert all(figures[name] >= 0 for name in ("stalled_2", "stalled_4"))
    assert all(figures[name] > 0 for name in report.COLUMNS | report.EXTRAS if "stalled" not in name)


@pytest.mark.parametrize("game", ["blocks", "tag", "quicktag", "black"])
def test_with_no_sound_device_each_game_reaches_its_end_and_takes_m(home, game):
    near_the_end = json.loads((SAMPLES / f"{game}-classic-1.end.json").read_text())["ticks"] / 60 - 0.5
    arguments = ("replay", SAMPLES / f"{game}-classic-1.json", "--at", near_the_end, *SMALL)
    with running(*arguments, ALSOFT_DRIVERS="none") as watching:
        xdotool("key", "m")
        wait_for((home / "settings.toml").exists)
        # Esc closes the window only from the result. Until then it pauses and resumes.
        wait_for(lambda: xdotool("key", "Escape", "sleep", 0.7) or watching.poll() is not None)
        assert (watching.wait(), watching.stderr.read()) == (0, NO_SOUND + "\n")

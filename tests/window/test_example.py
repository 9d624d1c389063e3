"""The tutorial's game, installed as its reader would."""

import importlib
import json
import shutil
import subprocess
import sys

from blockbuddies.catalog import GAMES
from blockbuddies.core.tick import ticks
from tests.packages import EXAMPLE, blockbuddies
from tests.window.pictures import assert_alike, in_the_viewer, pixels_of


def test_the_example_installs_and_is_played_in_a_window(player, monkeypatch, tmp_path):
    site, source = tmp_path / "site", shutil.copytree(EXAMPLE, tmp_path / "source")
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--target", site, source]
    subprocess.run(install, check=True)
    played = blockbuddies(site, "simulate", "starcatch", "--seats", "easy,hard,hard", "--json")
    easy, *hard = json.loads(played.stdout)["scores"]
    assert 0 < easy < min(hard)
    assert not played.stderr

    replay, picture = tmp_path / "replay.json", tmp_path / "picture.png"
    replay.write_text('{"format": 2, "game": "starcatch", "seed": 1, "commands": [[0, 1, "+left"]]}')
    monkeypatch.syspath_prepend(site)
    monkeypatch.setitem(GAMES, "starcatch", importlib.import_module("starcatch").GAME)
    player.resize(640, 360)
    player.ui.settings.change(graphics="best")
    shown = in_the_viewer(player, replay, ticks(6))
    taken = blockbuddies(site, "replay", replay, "--at", 6, "--size", "640x360", "--screenshot", picture)
    assert (taken.returncode, taken.stderr) == (0, "")
    assert_alike(pixels_of(picture), shown)

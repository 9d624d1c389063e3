"""The tutorial's game, installed as its reader would."""

import json
import shutil
import subprocess
import sys

from tests.test_plugins import EXAMPLE, blockbuddies


def test_the_example_installs_and_is_played_in_a_window(display, tmp_path):
    site, source = tmp_path / "site", shutil.copytree(EXAMPLE, tmp_path / "source")
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--target", site, source]
    subprocess.run(install, check=True)
    played = blockbuddies(site, "simulate", "starcatch", "--seats", "easy,hard,hard", "--json")
    easy, *hard = json.loads(played.stdout)["scores"]
    assert 0 < easy < min(hard)
    assert not played.stderr

    replay, picture = tmp_path / "replay.json", tmp_path / "picture.png"
    replay.write_text('{"format": 2, "game": "starcatch", "seed": 1, "commands": [[0, 1, "+left"]]}')
    assert blockbuddies(site, "replay", replay, "--at", 6, "--screenshot", picture).returncode == 0
    assert picture.stat().st_size > 100_000

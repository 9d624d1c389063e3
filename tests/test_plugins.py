"""Games that packages add: the tutorial's, and some that are wrong."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.core.errors import UserError
from blockbuddies.party.actions import Actor, GoOn, Role
from blockbuddies.party.advance import advance, open_party
from blockbuddies.session import Live
from blockbuddies.storage import replays
from blockbuddies.storage.cup import cup_file
from tests.cups import HOME_ID, cup_of, save_cup
from tests.helpers import SAMPLES, setup_of
from tests.packages import EXAMPLE, STAR_CATCH, add_package, blockbuddies

ROOT = Path(__file__).parents[1]
TUTORIAL = (ROOT / "docs" / "kit.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("raise RuntimeError('two\\nlines')", "two"),
        ("import sys; sys.exit(3)", "left out: 3"),
        ("def broken(:", "syntax"),
        ("GAME = 7", "not a game"),
        (STAR_CATCH.replace('"starcatch"', '"towers"'), "towers is in use"),
        (STAR_CATCH.replace('"starcatch"', '"cup"'), "cup is in use"),
        (STAR_CATCH.replace('"starcatch"', '"../up"'), "small letters"),
    ],
    ids=lambda text: text[:12],
)
def test_a_wrong_one_is_named_in_one_line_and_left_out(tmp_path, source, cause):
    add_package(tmp_path, "wrong", source)
    listed = blockbuddies(tmp_path, "games", "--json")
    [line] = listed.stderr.splitlines()
    assert "wrong" in line
    assert cause in line
    assert [json.loads(each)["game"] for each in listed.stdout.splitlines()] == list(GAMES)


def test_a_replay_of_a_game_that_is_gone_says_so_and_is_never_pruned(monkeypatch):
    monkeypatch.setattr(replays, "NEWEST_KEPT", 2)
    with Live(setup_of("sumo")) as live, Live(setup_of("paint")) as other:
        orphan = replays.save(live.replay(), GAMES)
        fewer = GAMES.without(["sumo"])
        for _ in range(4):
            replays.save(other.replay(), fewer)
    assert len(list(replays.folder().iterdir())) == 3
    with pytest.raises(UserError, match="no game 'sumo' installed"):
        replays.load(orphan, fewer)


def test_a_cup_goes_on_without_a_game_that_is_gone_and_keeps_the_points_won_in_it():
    cup = cup_of(("human", "easy", "hard"), played=3)
    save_cup(cup)
    gone = {cup.fixtures[0].game, cup.next_fixture.game}
    games = GAMES.without(gone)
    loaded, notice = cup_file(games, HOME_ID).load()
    resumed = advance(open_party(HOME_ID, 0, loaded), GoOn(), Actor(Role.PAD, HOME_ID), games).cup
    assert (notice, resumed.standings) == (None, cup.standings)
    assert not gone & {fixture.game for fixture in resumed.fixtures[3:]}


def test_a_simulated_cup_names_and_skips_a_packages_game_that_raises(tmp_path):
    source = STAR_CATCH.replace("fading.ticks_left -= 1", "raise KeyError('star')")
    add_package(tmp_path, "starcatch", source)
    played = blockbuddies(
        tmp_path, "simulate", "cup", "--length", "long", "--seats", ",".join(["human"] * 8), "--json"
    )
    assert (played.returncode, played.stderr) == (
        0,
        "blockbuddies: the game starcatch is skipped: KeyError('star')\n",
    )
    assert len(json.loads(played.stdout)["matches"]) >= 19


def test_the_example_of_release_1_1_0_still_plays_and_its_replay_ends_as_it_did(tmp_path):
    kept = SAMPLES / "starcatch-1.1.0"
    add_package(tmp_path, "starcatch", (kept / "starcatch.py").read_text())
    then = json.loads((kept / "report.json").read_bytes())
    replayed = blockbuddies(tmp_path, "replay", kept / "replay.json", "--json")
    assert then.items() <= json.loads(replayed.stdout).items()
    played = blockbuddies(tmp_path, "simulate", "starcatch", "--seats", "human,hard", "--json")
    assert (json.loads(played.stdout)["winner"], played.stderr) == (2, "")


def test_the_tutorial_shows_the_examples_own_code():
    source = STAR_CATCH
    lines = {
        line for block in re.findall(r"```python\n(.*?)```", TUTORIAL, re.S) for line in block.splitlines()
    }
    assert set(source.splitlines()[1:]) <= lines


def test_it_shows_one_of_the_examples_own_tests():
    [shown] = (block for block in re.findall(r"```python\n(.*?)```", TUTORIAL, re.S) if "def test_" in block)
    assert shown in (EXAMPLE / "test_starcatch.py").read_text()


def test_the_examples_own_tests_pass():
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "test_starcatch.py"]
    tested = subprocess.run(command, cwd=EXAMPLE, capture_output=True, text=True)
    assert tested.returncode == 0, tested.stdout


def test_a_crash_in_simulate_prints_its_traceback(tmp_path):
    add_package(tmp_path, "starcatch", STAR_CATCH.replace("fading.ticks_left -= 1", "raise KeyError('star')"))
    played = blockbuddies(tmp_path, "simulate", "starcatch")
    assert played.returncode == 70
    assert re.search(r'starcatch.py", line \d+, in process\n.*\n+KeyError: .star.\n', played.stderr)


def test_the_second_tutorial_is_its_example_and_a_sound_race(tmp_path):
    page, package = (ROOT / "docs" / "kit-race.md").read_text("utf-8"), ROOT / "examples/pierrace/pierrace"
    source, arena = ((package / name).read_text() for name in ("__init__.py", "the-pier.toml"))
    assert "\n\n".join(re.findall(r"```python\n(.*?)```", page, re.S)) == source.split("\n", 2)[2]
    assert arena in page
    add_package(tmp_path, "pierrace", source)
    (tmp_path / "the-pier.toml").write_text(arena)
    played = blockbuddies(tmp_path, "simulate", "pierrace", "--seats", "human,hard", "--json")
    assert json.loads(played.stdout)["scores"] == [0, 2]
    assert blockbuddies(tmp_path, "check", "pierrace").returncode == 0

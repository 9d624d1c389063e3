import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from blockbuddies import __version__
from blockbuddies.bench.report import all_scenes
from blockbuddies.cli import main
from blockbuddies.games.black.levels import ALL_LEVELS
from tests.helpers import SAMPLES

MINIMAL = str(SAMPLES / "minimal-1.json")


@pytest.fixture
def reports(capsys):
    def run(*arguments):
        assert main([*arguments, "--json"]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def test_simulate_gives_match_k_the_seed_plus_k_and_saves_nothing(reports, home):
    first, second = reports("simulate", "blocks", "--matches", "2")
    assert [second] == reports("simulate", "blocks", "--seed", "1", "--seats", "Normal, normal")
    assert first["blocks"] != second["blocks"]
    assert (first["game"], first["over"], first["ticks"]) == ("blocks", True, 7200)
    assert not home.exists()


def test_letter_case_and_spaces_in_a_game_or_a_mode_make_no_difference(reports):
    [end] = reports("simulate", " TAG", "--mode", "Stop watch ", "--seats", "human,human")
    assert (end["game"], end["mode"], end["over"]) == ("tag", "stopwatch", True)


def test_with_no_size_the_window_is_as_it_was_left(monkeypatch):
    from blockbuddies.app import launch

    sizes = []
    monkeypatch.setattr(launch, "play", lambda games, setup, look, *_: sizes.append(look.size))
    monkeypatch.setattr(launch, "watch", lambda games, replay, at, look: sizes.append(look.size))
    for arguments in ([], ["replay", MINIMAL], ["play", "tag", "--size", "800x600"], ["--size=300x200"]):
        assert main(arguments) == 0
    assert sizes == [None, None, (800, 600), (300, 200)]


def test_a_wrong_scene_is_answered_with_every_right_one(capsys):
    assert main(["bench", "nope" * 500]) == 2
    assert capsys.readouterr().err.strip().split("choose from ")[1].split(", ") == list(all_scenes())


def test_version_prints_the_version(capsys):
    with pytest.raises(SystemExit, match=r"^0$"):
        main(["--version"])
    assert capsys.readouterr().out == f"blockbuddies {__version__}\n"


def test_simulate_names_each_faulty_arena_on_a_line_of_its_own(capsys, home):
    (home / "arenas").mkdir(parents=True)
    for name in ("a.txt", "b.zip"):
        (home / "arenas" / name).write_text("")
    assert main(["simulate", "tag", "--seats", "human,human"]) == 0
    assert sorted(re.findall(r"(?m)^blockbuddies: .*(.\....) is left out", capsys.readouterr().err)) == [
        "a.txt",
        "b.zip",
    ]


@pytest.fixture
def dead_ends():
    """Places that output cannot reach."""
    if sys.platform != "linux":
        pytest.skip("it needs /dev/full")
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe, Path("/dev/full").open("w") as full:
        yield {"closed pipe": pipe, "full disk": full}


def run(*arguments, **streams):
    command = [sys.executable, "-m", "blockbuddies", *arguments]
    return subprocess.run(command, text=True, timeout=60, **streams)


@pytest.mark.parametrize(
    "arguments", [["--help"], ["simulate", "black"], ["replay", MINIMAL, "--json"]], ids=min
)
def test_output_to_a_closed_pipe_is_quiet_and_to_a_full_disk_is_one_line(dead_ends, home, arguments):
    quiet = run(*arguments, stdout=dead_ends["closed pipe"], stderr=subprocess.PIPE)
    assert (quiet.returncode, quiet.stderr) == (0, "")
    full = run(*arguments, stdout=dead_ends["full disk"], stderr=subprocess.PIPE)
    assert (full.returncode, full.stderr) == (
        2,
        "blockbuddies: cannot write the output: No space left on device\n",
    )
    assert not home.exists()


@pytest.mark.parametrize("place", ["closed pipe", "full disk", "nowhere"])
def test_a_message_that_cannot_be_written_changes_nothing(dead_ends, home, place):
    (home / "arenas" / "empty").mkdir(parents=True)
    streams = {"stderr": dead_ends[place]} if place in dead_ends else {"preexec_fn": lambda: os.close(2)}
    done = run("simulate", "tag", "--seats", "human,human", "--json", stdout=subprocess.PIPE, **streams)
    assert (done.returncode, json.loads(done.stdout)["over"]) == (0, True)
    assert run("dance", **streams).returncode == 2
    assert not (home / "logs").exists()


def test_in_a_simulation_a_human_stands_still(reports):
    [end] = reports("simulate", "blocks", "--seats", "human,easy")
    assert (end["winner"], end["cursors"][0]) == (2, {"cell": [3, 0, 3], "color": "sky"})


def test_simulate_sums_up_in_words(capsys):
    main(["simulate", "blocks", "--seats", "easy,hard", "--matches", "2"])
    assert capsys.readouterr().out.endswith("P1 (easy) won 0, P2 (hard) won 2, 0 drawn\n")


def test_replay_reports_any_moment(reports):
    [early] = reports("replay", MINIMAL, "--at", "0.1")
    assert (early["ticks"], early["over"], early["cursors"][1]["cell"]) == (6, False, [12, 0, 12])
    assert reports("replay", MINIMAL, "--at", "999") == reports("replay", MINIMAL)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "dance"),
        ("play", "GAME"),
        ("play chess", "chess"),
        ("play blocks --mode turbo", "turbo"),
        ("play blocks --seats human,genius", "genius"),
        ("play blocks --seats human", "2 to 4 seats"),
        ("play blocks --size big", "1280x720"),
        ("play blocks --size 0x0", "200"),
        ("play blocks --loud", "--loud"),
        ("simulate blocks --matches 0", "--matches"),
        ("simulate blocks --seed 1.5", "--seed"),
        (f"play black --level {len(ALL_LEVELS) + 1}", f"levels 1 to {len(ALL_LEVELS)}"),
        ("simulate black --level 0", f"levels 1 to {len(ALL_LEVELS)}"),
        ("simulate tag --level 1", "no --level"),
        ("simulate black --seats human", "never end"),
        ("simulate quicktag --seats hard", "2 to 8 seats"),
        ("play tag --phones kitchen", "kitchen"),
        ("replay nowhere.json", "nowhere.json"),
        ("replay . --json", "cannot read"),
        ("replay MINIMAL --at nan", "--at"),
        ("replay MINIMAL --screenshot out.jpg", ".png"),
    ],
)
def test_a_mistake_gives_one_line_that_names_it(capsys, line, cause):
    assert main([MINIMAL if word == "MINIMAL" else word for word in line.split()]) == 2
    printed = capsys.readouterr()
    [message] = printed.err.splitlines()
    assert cause in message
    assert printed.out == ""


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can be without a display")
@pytest.mark.parametrize(
    ("arguments", "status", "lines"), [([], 2, 1), (["replay", MINIMAL, "--json"], 0, 0)]
)
def test_without_a_display_play_says_so_and_reports_still_work(arguments, status, lines):
    environment = os.environ | {"DISPLAY": "none"}  # without one, Panda3D would try the desktop at :0
    command = [sys.executable, "-m", "blockbuddies", *arguments]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert (done.returncode, len(done.stderr.splitlines()), done.stderr.count("display")) == (
        status,
        lines,
        lines,
    )


def test_simulating_black_follows_the_hints(reports):
    [end] = reports("simulate", "black", "--level", "1")
    assert (end["over"], end["level"], end["name"], end["moves"]) == (True, 1, "Dominoes", 15)


def test_a_replay_of_black_that_never_solves_its_level_still_ends(reports, tmp_path):
    replay = {"format": 1, "game": "black", "seed": 0, "commands": [[5, 1, "press", 0, 0]]}
    (tmp_path / "one tap.json").write_text(json.dumps(replay))
    [end] = reports("replay", str(tmp_path / "one tap.json"))
    assert (end["over"], end["moves"], end["ticks"]) == (False, 1, 605)

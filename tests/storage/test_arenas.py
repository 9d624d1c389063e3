import json

import pytest

from blockbuddies.assets import asset
from blockbuddies.core.errors import UserError
from blockbuddies.storage import arenas, replays
from tests.helpers import SAMPLES, setup_of

CHECKERS = asset("arenas", "tag", "1-checkers.toml").read_text()


def with_line(number, text):
    lines = CHECKERS.splitlines()
    lines[number - 1] = text
    return "\n".join(lines)


def test_each_level_of_2_player_tag_has_its_own_look_tune_and_obstacle():
    levels = setup_of("tag").rules.arenas
    obstacles = [{piece.kind.split("_")[0] for piece in level.pieces()} - {"plain"} for level in levels]
    assert len({level.look for level in levels}) == len({kind for [kind] in obstacles}) == 6
    assert all(asset("music", f"{level.look}.ogg").is_file() for level in levels)


def test_an_indented_map_saved_by_notepad_is_the_same_arena(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_bytes(CHECKERS.replace("\n", " \r\n    ").encode("utf-8-sig"))
    assert arenas.load(file, 2) == setup_of("tag").rules.arenas[0]


@pytest.mark.parametrize(
    ("line", "text", "cause"),
    [
        (1, "name = Checkers", "Invalid value"),
        (1, "name = 7", "Expected `str`"),
        (2, 'look = "plaid"', "plaid"),
        (2, 'lok = "checker"', "lok"),
        (4, "#" * 32, "ceiling"),
        (9, "." * 31, "31 wide"),
        (9, "." * 31 + "?", r"'\?'"),
        (13, "..1" + "." * 26 + "2.A", "needs 2 but has 1"),
        (13, "..1....2" + "." * 24, "mid-air"),
        (20, "#" * 31 + ".", "floor"),
    ],
)
def test_a_broken_arena_is_named_with_its_line(tmp_path, line, text, cause):
    file = tmp_path / "mine.toml"
    file.write_text(with_line(line, text))
    with pytest.raises(UserError, match=cause) as refusal:
        arenas.load(file, 2)
    assert "mine.toml" in str(refusal.value)
    assert f"line {line}" in str(refusal.value)


def test_an_arena_needs_a_start_for_every_seat():
    with pytest.raises(UserError, match="no start 3"):
        arenas.load(asset("arenas", "tag", "1-checkers.toml"), 4)


def test_a_replay_with_a_broken_arena_is_refused(tmp_path):
    replay = json.loads((SAMPLES / "tag-classic-1.json").read_text())
    replay["rules"]["arenas"][0]["map"][-1] = "." * 32
    (tmp_path / "replay.json").write_text(json.dumps(replay))
    with pytest.raises(UserError, match="floor"):
        replays.load(tmp_path / "replay.json")

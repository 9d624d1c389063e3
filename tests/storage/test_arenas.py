import json
import re

import pytest

from blockbuddies.assets import asset
from blockbuddies.catalog import GAMES
from blockbuddies.core.errors import UserError
from blockbuddies.games.tag import arenas
from blockbuddies.storage import replays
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


def respaced(text, trim=False, indent=""):
    rows = (indent + row.replace(".", " ") for row in text.splitlines())
    return "\n".join(row.rstrip() if trim else row for row in rows)


TYPED = {
    "spaces for air": respaced(CHECKERS),
    "spaces, trimmed by the editor": respaced(CHECKERS, trim=True),
    "spaces, indented": respaced(CHECKERS, trim=True, indent="    "),
    "spaces here and there": CHECKERS.replace("....", "  .."),
    "no-break spaces": respaced(CHECKERS).replace(" ", "\N{NO-BREAK SPACE}"),
    "curly quotes": re.sub('"(.*)"', "\u201c\\1\u201d", CHECKERS).replace("'", "\u2019"),
    "only the last quotes curly": CHECKERS.replace('"\n', "\u201d\n").replace("\n'''", "\n''\u2019"),
    "no quotes": CHECKERS.replace('"', ""),
    "dots joined by the editor": CHECKERS.replace("...", "\N{HORIZONTAL ELLIPSIS}"),
    "pasted from a chat": f"```toml\n{CHECKERS}```\n",
    "old Mac line ends": CHECKERS.replace("\n", "\r"),
    "blank lines round the map": CHECKERS.replace("'''", "\n\n'''\n\n").replace("= \n\n", "= "),
}


@pytest.mark.parametrize("form", TYPED)
def test_an_arena_is_read_as_it_was_meant(tmp_path, form):
    file = tmp_path / "mine.toml"
    file.write_bytes(TYPED[form].encode())
    assert arenas.load(file, 2) == setup_of("tag").rules.arenas[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (respaced(with_line(9, "..?"), trim=True), r"line 9: .*'\?'"),
        (respaced(with_line(9, "." * 32 + "#"), trim=True), "line 9: .*33 wide"),
        (CHECKERS.rstrip().removesuffix("'''"), "needs ''' on a line after its floor"),
    ],
    ids=["symbol", "width", "no end"],
)
def test_a_mistake_in_a_typed_map_names_its_cause(tmp_path, text, cause):
    file = tmp_path / "mine.toml"
    file.write_text(text)
    with pytest.raises(UserError, match=cause):
        arenas.load(file, 2)


@pytest.mark.parametrize(
    ("line", "text", "cause"),
    [
        (1, "name =", "Invalid value"),
        (1, "name = 7", "needs quotes"),
        (1, f'name = "{"a" * 25}"', "over 24 characters"),
        (2, 'look = "plaid"', "plaid"),
        (2, 'lok = "checker"', "lok"),
        (4, "#" * 32, "ceiling"),
        (9, "." * 31, "31 wide"),
        (9, "." * 31 + "?", r"'\?'"),
        (9, "." * 12 + "\t" + "." * 12, "tab"),
        (9, "", "blank line"),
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
    assert re.search(rf"line {line}\b", str(refusal.value))


def test_an_arena_needs_a_start_for_every_seat():
    with pytest.raises(UserError, match="no start 3"):
        arenas.load(asset("arenas", "tag", "1-checkers.toml"), 4)


def test_a_replay_with_a_broken_arena_is_refused(tmp_path):
    replay = json.loads((SAMPLES / "tag-classic-1.json").read_text())
    replay["rules"]["arenas"][0]["map"][-1] = "." * 32
    (tmp_path / "replay.json").write_text(json.dumps(replay))
    with pytest.raises(UserError, match="floor"):
        replays.load(tmp_path / "replay.json", GAMES)

"""Arena files, those that ship and those that a player names."""

import json
import re
import tomllib
from pathlib import Path

import pytest

from blockbuddies.assets import asset
from blockbuddies.catalog import GAMES, ISLAND_GAMES
from blockbuddies.cli import main
from blockbuddies.session import Live, Playback
from blockbuddies.storage import replays
from blockbuddies.ui.game_picture import picture_name
from tests.helpers import replay_from, setup_of

SHIPPED = [(game.id, name) for game in ISLAND_GAMES for name in game.mode("classic").options.arena_names]
MANUAL = (Path(__file__).parents[2] / "docs" / "reference.md").read_text("utf-8")
EXAMPLE = re.search(r"## Island arena files.*?```toml\n(.*?)```", MANUAL, re.DOTALL)[1]


def file_of(game, name):
    return asset("arenas", game, f"{name.lower().replace(' ', '-')}.toml")


def simulate(capsys, game, *options):
    """Its report, or its one line of complaint."""
    status = main(["simulate", game, "--seats", "human,human", "--json", *map(str, options)])
    printed = capsys.readouterr()
    [line] = (printed.err if status else printed.out).splitlines()
    return line if status else json.loads(line)


@pytest.mark.parametrize(("game", "name"), SHIPPED)
def test_a_shipped_arena_passes_the_checks_of_a_players_file_and_has_a_picture(game, name):
    arenas = GAMES[game].mode("classic").options.arenas
    assert arenas.rules_in(tomllib.loads(file_of(game, name).read_text("utf-8"))) == arenas.rules_named(name)
    assert arenas.rules_named(name)["arena"].name == name
    assert asset("pictures", picture_name(game, name)).exists()


def test_the_first_arena_is_the_usual_one_and_names_may_be_typed_loosely(capsys):
    assert [simulate(capsys, "train")[key] for key in ("arena", "twist")] == ["Village", None]
    report = simulate(capsys, "sumo", "--arena", "big-RING", "--twist", "Low gravity")
    assert (report["arena"], report["twist"]) == ("Big Ring", "moon")
    assert {each["arena"] for each in simulate(capsys, "tag", "--arena", "lagoon")["rounds"]} == {"Lagoon"}


def test_the_manuals_example_plays_as_saved_by_any_editor(capsys, tmp_path):
    (clean := tmp_path / "clean.toml").write_text(EXAMPLE)
    typed = re.sub(r'name = "(.*)"', "Name = \u201c\\1\u201d", EXAMPLE).replace("\n", " \r\n  ")
    (untidy := tmp_path / "untidy.txt").write_bytes(typed.encode("utf-8-sig"))
    report = simulate(capsys, "towers", "--arena", clean)
    assert (report["arena"], simulate(capsys, "towers", "--arena", untidy)) == ("Little Hill", report)


@pytest.mark.parametrize(
    ("game", "name", "old", "new", "cause"),
    [
        ("towers", "Moat", ".o......", ".o..X...", "'X' at row 2, column 5 of the map is not in the key"),
        ("towers", "Moat", ".o......", ".o.....", "row 2 of the map has 15 letters, but row 1 has 16"),
        ("towers", "Moat", "Y.......", "Y" + "." * 64, "1 to 64 columns"),
        ("towers", "Moat", "S", ".", "needs 8 or more of the mark 'start', but the map has 7"),
        (
            "towers",
            "Moat",
            "forest cone",
            "forest spire",
            "'Y' in the key has the piece 'spire'; choose from cube",
        ),
        (
            "towers",
            "Moat",
            'ground = "sand"',
            'ground = "water"',
            "'b' in the key has a mark, but nothing to stand",
        ),
        ("towers", "Moat", '"wood round"', '"red", ' * 17 + '"red"', "over the limit of 16 high"),
        ("towers", "Moat", "walls = true", "walls = 3", "walls"),
        ("towers", "Moat", "[key]", "[key", "line 24"),
        ("towers", "Moat", "[key]", "#" * 2**20, "over the limit of 1 MB"),
        (
            "towers",
            "Moat",
            "[key]",
            '[key]\n"." = { stack = ["red", "red", "red"] }',
            "the start at row 3, column 6",
        ),
        ("sumo", "Big Ring", "~~~~:", "~~~~S", "the start at row 1, column 5 of the map is outside"),
        (
            "copycat",
            "Playroom",
            "S.......",
            "S.~.....",
            "the pad at row 4, column 4 of the map needs level floor",
        ),
        ("castles", "Moat", "C#F###.e", "C####F.e", "left half needs 1 of the mark 'flag'"),
        ("train", "Village", ".#......", "........", "the track at row 2, column 2 of the map must"),
    ],
    ids=lambda each: each[:24],
)
def test_a_mistake_in_a_file_is_one_line_with_the_cause_and_the_place(
    capsys, tmp_path, game, name, old, new, cause
):
    text = file_of(game, name).read_text("utf-8").partition("\n")[2]
    (path := tmp_path / "mine.toml").write_text("\n" + text.replace(old, new, 1))
    line = simulate(capsys, game, "--arena", path)
    assert cause in line
    assert str(path) in line


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["towers", "--arena", "Lake"], "choose from Brick Hill, Moat, Quarry"),
        (["towers", "--arena", "nowhere.toml"], "cannot read nowhere.toml"),
        (["train", "--arena", file_of("towers", "Moat")], "needs a loop"),
        (["castles", "--twist", "swap"], "choose from ice, moon"),
        (["blocks", "--arena", "Moat"], "takes no --arena"),
        (["tag", "--twist", "ice"], "takes no --twist"),
        (["cup", "--twist", "ice"], "draws its own"),
    ],
)
def test_an_arena_or_twist_that_the_game_lacks_is_refused(capsys, arguments, cause):
    assert cause in simulate(capsys, *arguments)


def test_a_replay_holds_its_arena_whole_and_one_without_any_is_on_the_flat_plate():
    rules = GAMES["paint"].mode("classic").options.rules_with("Pyramid", "wind")
    with Live(setup_of("paint", ["hard"] * 2, round_ticks=400, **rules)) as live:
        live.run()
        stored, report = json.loads(replays.encode(live.replay())), live.report()
    stored["rules"]["arena"]["name"] = "Gone"
    with Playback(replay_from(json.dumps(stored).encode())) as playback:
        playback.run()
        assert playback.report() == report | {"arena": "Gone"}
    del stored["rules"]
    with Playback(replay_from(json.dumps(stored).encode())) as playback:
        assert (playback.report()["arena"], playback.setup.rules.item_ticks) == (None, 0)

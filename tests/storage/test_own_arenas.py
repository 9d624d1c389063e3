import os
from itertools import count

import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.components.tag import TILE, Motion
from blockbuddies.components.tag.layout import Layout
from blockbuddies.core.setup import Setup
from blockbuddies.games.tag import arenas
from blockbuddies.games.tag.bots.pilot import Pilot
from blockbuddies.games.tag.bots.routes import routes_for
from blockbuddies.session import Live, Playback
from blockbuddies.storage import replays
from blockbuddies.storage.rules import rules_for, todays_rules
from blockbuddies.systems.tag.physics import Physics, step
from tests.helpers import ARENAS, setup_of

AIR = "." * 16
TINY = [*[AIR] * 7, "....########....", AIR, ".1..3......4..2.", "#" * 16]
FIRST_MAP_LINE = 4


def redrawn(**rows):
    return [rows.get(f"row{number}", row) for number, row in enumerate(TINY)]


@pytest.fixture
def add(home):
    moments = count(1_000_000)

    def add(file="mine.toml", name="Mine", look="meadow", rows=TINY):
        path = home / "arenas" / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join([f'name = "{name}"', f'look = "{look}"', "map = '''", *rows, "'''"]))
        os.utime(path, (next(moments),) * 2)
        return path

    return add


def offered(game):
    """The names of the player's own arenas, and what the player is told."""
    told = []
    found = arenas.playable(GAMES[game], lambda fault: told.append(str(fault)))
    usual = arenas.shipped(game)
    assert found[: len(usual)] == usual
    return [arena.name for arena in found[len(usual) :]], told


def test_with_no_folder_there_are_only_the_shipped_arenas():
    assert offered("tag") == offered("quicktag") == ([], [])


def test_a_file_is_for_each_game_that_it_has_the_starts_for_unless_it_is_in_a_games_folder(add):
    add("both.toml", "Both")
    add("two.TOML.txt", "Two", "Candy", redrawn(row9=".1............2."))
    add("quicktag/only.toml", "Only")
    assert offered("tag") == (["Two", "Both"], [])
    assert offered("quicktag") == (["Only", "Both"], [])


@pytest.mark.parametrize(
    ("row", "rows", "cause"),
    [
        (5, redrawn(row5="." * 15), "15 wide"),
        (0, redrawn(row9=".1............2."), "no start 3"),
        (2, redrawn(row2="......###......."), "column 7 that cannot be reached"),
        (10, redrawn(row7="#" * 16), "cannot be reached from row 8"),
        (10, redrawn(row10="^" * 16), "nowhere to stand"),
        (10, [*[AIR * 3] * 4, "1234" + "." * 44, *["#" * 48] * 7], "limit of 240"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_costs_only_its_own_file(add, row, rows, cause):
    add("good.toml", "Good")
    add("bad.toml", rows=rows)
    names, [told] = offered("quicktag")
    assert names == ["Good"]
    assert f"bad.toml is left out: line {FIRST_MAP_LINE + row}:" in told
    assert cause in told


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"#" * 2**21, "1 MB"),
        (b"\xff\xfe", "UTF-8"),
        (b"", "not an arena"),
        (b"map=" + b"9" * 5000, "digits"),
        (b"map=" + b"[" * 5000, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_arena_is_named(add, content, cause):
    add().write_bytes(content)
    names, [told] = offered("tag")
    assert (names, "mine.toml" in told, cause in told) == ([], True, True)


@pytest.mark.parametrize(
    "file",
    ["mine.txt", "MINE.TXT", "mine/arena.toml", "packs/Sam/one.txt", "Quick Tag/mine.toml", "blocks/a.toml"],
)
def test_an_arena_saved_as_txt_or_in_a_folder_of_its_own_is_used(add, file):
    add(file)
    assert offered("quicktag") == (["Mine"], [])


def test_a_games_folder_counts_in_any_letter_case_and_for_all_within_it(add):
    add("QuickTag/tag/mine.toml")
    assert (offered("tag"), offered("quicktag")) == (([], []), (["Mine"], []))


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        ("mine.rtf", "plain text"),
        ("mine", ".toml or .txt"),
        ("pack.ZIP", "unpacked"),
        ("a/b/c/d/e/f.toml", "deep"),
    ],
)
def test_any_other_file_is_named_with_the_reason(add, file, reason):
    add(file)
    names, [told] = offered("tag")
    assert (names, file[:4] in told, reason in told) == ([], True, True)


@pytest.mark.skipif(os.name != "posix", reason="it makes links and a named pipe")
def test_an_empty_folder_a_dead_link_and_a_pipe_are_named_but_hidden_files_are_not(add):
    folder = add(".old/mine.toml").parent.parent
    add("Thumbs.db")
    (folder / "tag").mkdir()
    (folder / "new folder").mkdir()
    (folder / "link.toml").symlink_to("nowhere")
    os.mkfifo(folder / "pipe.toml")
    names, (link, empty, pipe) = offered("tag")
    assert (names, "cannot be read" in link, "empty" in empty, "plain text" in pipe) == ([], True, True, True)


def test_a_file_in_place_of_the_folder_is_named(home):
    home.mkdir()
    (home / "arenas").write_text("")
    assert "must be a folder" in offered("tag")[1][0]


def test_an_edit_counts_at_once(add):
    add(look="plaid")
    assert "choose from checker" in offered("tag")[1][0]
    add()
    assert offered("tag") == (["Mine"], [])


def test_a_name_that_is_taken_gets_a_number(add):
    add("a.toml", "Meadow")
    add("b.toml", "Meadow")
    assert offered("quicktag") == (["Meadow 2", "Meadow 3"], [])


def test_of_hundreds_of_files_the_newest_fit_and_the_rest_are_named(add):
    for number in range(200):
        add(f"{number}.toml", f"Arena {number}", "plaid" if number % 2 else "snow")
    names, told = offered("quicktag")
    assert (len(names), names[0], len(told)) == (60, "Arena 198", 61)
    assert "79.toml is left out: a game holds 64 arenas" in told[-1]
    assert len(todays_rules(GAMES["quicktag"], "ghosts", told.append).arenas) == 64


@pytest.mark.parametrize(("game", "arena"), ARENAS, ids=[arena.name for _, arena in ARENAS])
def test_a_copy_of_a_shipped_arena_is_accepted(add, game, arena):
    add(look=arena.look, rows=arena.map)
    assert offered(game) == (["Mine"], [])


@pytest.mark.parametrize(("name", "round_"), [("tag", 1), ("quicktag", 0)])
def test_the_newest_arena_is_the_first_draw_and_its_replay_outlives_the_file(add, name, round_):
    add("old.toml", "Old")
    path, game = add(), GAMES[name]
    rules = todays_rules(game, "stopwatch", pytest.fail, {"round_ticks": 5, "laps": 1})
    with Live(Setup(game, "stopwatch", ("human", "human"), 0, rules)) as live:
        live.run()
        end, saved = live.report(), replays.save(live.replay(), GAMES)
    assert end["rounds"][round_]["arena"] == "Mine"
    assert "Mine" not in [arena.name for arena in rules_for(game, "stopwatch").arenas]
    path.unlink()
    with Playback(replays.load(saved, GAMES)) as playback:
        playback.run()
        assert playback.report() == end


def test_a_bot_on_a_spring_under_a_goal_that_is_too_high_comes_down():
    rows = [AIR, AIR, ".......##.......", *[AIR] * 12, ".1............2.", "#####^^^^^^#####"]
    with setup_of("tag", arenas=[{"name": "Well", "look": "candy", "map": rows}]).start() as match:
        routes = routes_for(match.the(Layout), match.the(Physics))
    routes.survey()
    body, pilot = Motion(8 * TILE, 2 * TILE, ground=""), Pilot(routes)
    for _ in range(300):
        pad = pilot.fly_on(body) or pilot.head_for(body, 0, routes.physics.run_speed)
        if (body := step(body, pad, routes.terrain, routes.physics, routes.physics.run_speed)).ground:
            break
    assert body.ground

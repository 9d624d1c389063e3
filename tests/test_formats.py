"""Each format of docs/reference.md against real output. Those of `doctor` and `bench` are in tests/window."""

import json
import re
import time
from contextlib import closing
from dataclasses import replace
from typing import get_args

import pytest
from msgspec import structs

from blockbuddies.catalog import GAMES, ISLAND_GAMES
from blockbuddies.cli import main
from blockbuddies.components.blocks import PAINTS
from blockbuddies.core.buddies import USUAL_BUDDIES
from blockbuddies.core.commands import Command
from blockbuddies.core.errors import UserError
from blockbuddies.core.pieces import PIECES
from blockbuddies.games.black.progress import Progress
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.progress import Built, BuiltModels
from blockbuddies.games.blocks.state import rows
from blockbuddies.games.tag import arena, arenas
from blockbuddies.home.unattended import UnattendedHost, UnattendedVisitor
from blockbuddies.net.rooms import join_room, open_room
from blockbuddies.party.advance import open_party
from blockbuddies.party.cup.moments import Candidate, Moment
from blockbuddies.session import Live
from blockbuddies.storage import replays, window_place
from blockbuddies.storage.cup import cup_file
from blockbuddies.storage.level_stars import LevelStars
from blockbuddies.storage.moments import Moments
from blockbuddies.storage.records import Records
from blockbuddies.storage.settings_schema import Settings
from blockbuddies.systems.blocks.strokes import UPRIGHT
from tests import manual
from tests.cups import HOME_ID, cup_of, make_brief
from tests.helpers import MODES, golden_replays, setup_of
from tests.manual import assert_as_in_the_table, code_block, quoted, section, table, words

REPORTS, REPLAYS, PROGRESS = map(section, ("JSON reports", "Replays", "Progress, the cup and records"))
each_mode = pytest.mark.parametrize(("game", "mode"), MODES)


@pytest.fixture
def printed(capsys):
    def run(*arguments):
        assert main([*map(str, arguments), "--json"]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def stored(path):
    return json.loads(path.read_bytes())


def rows_for(game, mode, all_rows):
    """Those whose first cell names the game, its mode or its kind."""
    kinds = ("all", "Island games") if GAMES[game] in ISLAND_GAMES else ("all",)
    return [row for row in all_rows if row[0] in kinds or words(row[0]) & {game, mode}]


def without_brackets(text):
    return re.sub(r"\(.*?\)", "", text)


@each_mode
def test_a_report_has_the_keys_and_shapes_of_its_rows(printed, game, mode):
    """Early in a match, and later, so that each list has had something in it."""
    reports = [printed("replay", golden_replays(game, mode)[0], "--at", at)[0] for at in (2, 40)]
    described = " ".join(keys for _, keys in rows_for(game, mode, table(REPORTS, "Game", "Keys")))
    assert [set(report) for report in reports] == [words(without_brackets(described))] * 2
    shown = dict(re.findall(r"`(\w+)`[^`]*: (`[\[{].*?`)", described))
    for key in reports[0]:
        manual.assert_inside_as_described([report[key] for report in reports], shown.get(key, ""))


@pytest.mark.parametrize(("boost", "boosts"), [((), [0, 0]), (("--boost", "2,0"), [2, 0])])
@pytest.mark.parametrize("game", ["sumo", "cup"])
def test_a_report_gives_every_seats_boost(printed, monkeypatch, game, boost, boosts):
    make_brief(monkeypatch.setitem)
    [report] = printed("simulate", game, "--seats", "human,human", *boost)
    assert report["boosts"] == boosts


def test_a_match_between_homes_adds_its_keys():
    host_room, invite = open_room(Settings(), ("127.0.0.1", 0))
    with closing(host_room), closing(join_room(Settings(), invite)) as guest_room:
        homes = (
            UnattendedHost(host_room, GAMES, setup_of(), ("hard", "guest")),
            UnattendedVisitor(guest_room, GAMES, ("hard",)),
        )
        deadline = time.monotonic() + 30
        while not all(home.session for home in homes):
            assert time.monotonic() < deadline, "they never met"
            time.sleep(0.005)
            for home in homes:
                home.frame(time.monotonic(), 0)
        for home in homes:
            added = {key: value for key, value in home.report().items() if key not in home.session.report()}
            described = manual.paragraph(REPORTS, "`host` and `join` add")
            assert manual.keys_in(added) == words(described) - {"host", "join"}
            home.session.close()


def test_a_simulated_cup(printed, monkeypatch):
    make_brief(monkeypatch.setitem, round_ticks=300)
    [report] = printed("simulate", "cup", "--length", "short", "--seats", "hard,easy")
    assert_as_in_the_table(report, table(section("A simulated cup"), "Key"))


def test_the_list_of_games(printed):
    games, documented = printed("games"), {}
    for each in games:
        assert_as_in_the_table(each, table(section("Games"), "Key"))
    for ids, modes, seats in table(section("Commands"), "Game"):
        counts = [int(each) for each in seats.split(" to ")]
        documented |= {(game, mode): [counts[0], counts[-1]] for game in words(ids) for mode in words(modes)}
    assert {
        (each["game"], mode["mode"]): mode["seats"] for each in games for mode in each["modes"]
    } == documented


def saved_replay(game="blocks", mode="classic"):
    """Of a match between bots, with all that is optional."""
    count = len(GAMES[game].default_seats)
    setup = setup_of(game, ["hard"] * count, mode=mode)
    with Live(replace(setup, boosts=(1,) * count, buddies=USUAL_BUDDIES[:count])) as live:
        while not live.replay().commands:
            live.step()
        live.run(live.match.ticks + 30)
        return replays.save(replace(live.replay(), summary=replays.Summary(("Ana", "Bo"), "Bo wins")), GAMES)


def test_a_saved_replay_has_the_keys_of_the_table_and_opens_without_those_that_are_optional():
    path, described = saved_replay(), table(REPLAYS, "Key", "Meaning")
    file = stored(path)
    # The commands and the rules have tests of their own.
    others = [row for row in described if words(row[0]) != {"commands"}]
    assert_as_in_the_table(file | {"rules": {}}, others, besides=json.loads(code_block(REPLAYS)))
    for keys, _ in described:
        path.write_text(json.dumps({key: value for key, value in file.items() if key not in words(keys)}))
        if "optional" in keys:
            replays.load(path, GAMES)
        else:
            with pytest.raises(UserError, match="missing"):
                replays.load(path, GAMES)


@each_mode
def test_a_saved_command_is_its_tick_seat_and_action_and_only_a_pointers_has_more(game, mode):
    commands = stored(saved_replay(game, mode))["commands"]
    assert commands
    for tick, seat, action, *at in commands:
        assert list(map(type, (tick, seat, action))) == [int, int, str]
        assert list(map(type, at)) == ([int, int] if action in GAMES[game].pointer_actions else [])


@pytest.mark.parametrize("padding", [[], [None, None]], ids=["as described", "as release 1.1.0 saved it"])
def test_the_manuals_replay_opens_with_either_form_of_command(tmp_path, padding):
    file = json.loads(code_block(REPLAYS))
    commands = [(tick, Command(seat, action)) for tick, seat, action in file["commands"]]
    file["commands"] = [each + padding for each in file["commands"]]
    (tmp_path / "replay.json").write_text(json.dumps(file))
    assert replays.load(tmp_path / "replay.json", GAMES).commands == commands


def bare(actions):
    """The manual gives only the first and last of a numbered series, and one of each signed pair or toy."""
    return {action.strip("+-0123456789").split()[0] for action in actions}


@pytest.mark.parametrize("game", GAMES)
def test_a_games_actions_and_rules_are_those_of_its_rows(printed, game):
    all_rows, documented = table(REPLAYS, "Game", "Actions"), set()
    for mode in GAMES[game].modes:
        saved_rules = stored(replays.save(replays.Replay(setup_of(game, mode=mode), [], 0), GAMES))["rules"]
        for row in rows_for(game, mode, all_rows):
            _, actions, rules = row
            named = bare(quoted(actions))
            if actions.startswith("The same"):  # with one in place of another
                named ^= bare(quoted(all_rows[all_rows.index(row) - 1][1]))
            if "(#builds)" in actions:
                named |= words(" ".join(names for _, names in table(section("Builds"), "", "Names")))
            documented = named if row[0].endswith("has only") else documented | named
            for sentence in rules.split(". "):
                if (subject := re.match(r"`(\w+)` takes", sentence)) and subject[1] == mode:
                    assert words(sentence) - {mode} <= saved_rules.keys()
                elif not subject and mode == "classic":
                    assert words(sentence) <= saved_rules.keys()
    [listed] = (each for each in printed("games") if each["game"] == game)
    assert bare(listed["actions"]) == documented


def assert_file_as_described(path, format):
    assert_as_in_the_table(stored(path), table(PROGRESS, f"`{path.name}`"), besides=["format"])
    assert stored(path)["format"] == int(format)


def test_progress(home):
    for level in (1, 7):  # of one stage, and of several
        Progress(GAMES).record(level, 15)
    BuiltModels(GAMES).add("Heart", Built(3, 1234))
    LevelStars(GAMES).add("0123456789abcdef", {1: ("finished", "gold")})
    [format] = re.findall(r'"format": (\d+)', PROGRESS)
    assert_file_as_described(home / "progress.json", format)


def test_the_cup_and_the_records(home):
    cup = structs.replace(cup_of(played=99), feats={"jumps": {0: 12}})
    cup_file(GAMES, HOME_ID).save(cup)
    records = Records(GAMES, pytest.fail)
    records.remember((player, "Keys 1") for player in open_party(HOME_ID, 0, cup_of()).players)
    of_one_game = tuple(structs.replace(each, game="sumo", mode="classic") for each in cup.fixtures)
    records.count(structs.replace(cup, fixtures=of_one_game), HOME_ID)
    together = tuple(structs.replace(each, cooperative=True) for each in of_one_game)
    records.count(structs.replace(cup, id="another", fixtures=together), HOME_ID)
    records.note_handed_over({records.ids["Ana"]: "hat/crab"})
    [format] = re.findall(r"The others have (\d+)", PROGRESS)
    for name in ("cup.json", "records.json"):
        assert_file_as_described(home / name, format)


def test_the_best_moments(home):
    found = Candidate("sumo", "one.json", "ana", True, Moment(1, "shoves", 2, 0, 200, 4))
    Moments(GAMES).add("cup", "one.json", None, [found])
    assert_file_as_described(home / "moments.json", "1")


def test_the_manuals_build_is_saved_as_it_is_shown(tmp_path):
    (path := tmp_path / "build.json").write_text(shown := code_block(section("Builds")))
    builds.SHELF.save(path, builds.SHELF.load(path))
    assert stored(path) == json.loads(shown)


def test_a_build_and_a_report_give_every_colour_and_piece_as_described(tmp_path):
    (_, colors), (_, pieces) = table(section("Builds"), "", "Names")
    expected = [[x, 0, 0, 1, color] for x, color in enumerate(quoted(colors))]
    for x, piece in enumerate(words(pieces) - {"cube"}):
        expected.append([x, 0, 1, 1, "sky", piece, 0 if piece in UPRIGHT else 3])
    assert (words(colors), words(pieces)) == (set(PAINTS), set(PIECES))
    with Live(setup_of(mode="free")) as live:
        for x, y, z, seat, color, *shape in expected:
            actions = (color, *([shape[0], "turn3"] if shape else ["cube"]), "place")
            live.step([Command(seat, f"to{y}", (x, z)), *(Command(seat, action) for action in actions)])
        builds.SHELF.save(path := tmp_path / "build.json", builds.Build(name="All", blocks=rows(live.match)))
        assert stored(path) == {"format": 3, "name": "All", "blocks": sorted(expected)}
        assert sorted(live.report()["blocks"]) == sorted(expected)


def test_the_windows_place_is_read_and_saved_as_it_is_shown(home):
    shown = json.loads(code_block((manual.DOCS / "desktops.md").read_text("utf-8")))
    place = tuple(shown[key] for key in ("left", "top", "width", "height"))
    window_place.save(place)
    assert (stored(home / "window.json"), window_place.load()) == (shown, (place, None))


def test_the_manuals_arena_is_played_and_its_symbols_and_looks_are_all_that_there_are(home):
    described = section("Arena files")
    (home / "arenas").mkdir(parents=True)
    (home / "arenas" / "tiny.toml").write_text(code_block(described))
    assert arenas.playable(GAMES["tag"], pytest.fail)[-1].name == "Tiny"
    cells = (cell.replace("\\|", "|") for row in table(described, "Symbol") for cell in row[::2])
    assert set(quoted(" ".join(cells))) == set(arena.SYMBOLS) - set(arena.STARTS[1:-1])
    assert words(manual.paragraph(described, "`look` is")) == {"look", *get_args(arena.Look)}

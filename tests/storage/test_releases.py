"""What earlier releases wrote and promised. The file beside a data folder holds what its release read."""

import inspect
import json
import shutil

import msgspec
import pytest

from blockbuddies import kit
from blockbuddies.bench.report import all_scenes
from blockbuddies.catalog import GAMES
from blockbuddies.cli.parser import make_parser
from blockbuddies.controls.phone import types
from blockbuddies.games.black.progress import Progress
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.progress import BuiltModels
from blockbuddies.games.tag import arenas
from blockbuddies.games.tag.editor import files
from blockbuddies.party.players import player_id
from blockbuddies.session import Playback
from blockbuddies.storage import recent, replays, window_place
from blockbuddies.storage.cup import cup_file
from blockbuddies.storage.records import Records
from blockbuddies.storage.save_queue import SaveQueue
from blockbuddies.storage.settings import SettingsFile
from tests.cups import HOME_ID
from tests.helpers import MODES, SAMPLES
from tests.packages import add_package, blockbuddies

PUBLIC = json.loads((SAMPLES / "release-1.1.0-public.json").read_bytes())  # as that release listed it
MATCH = "--mode blueprint --seats human,hard --boost 2,0 --level 3 --seed 4"
WINDOW = "--size 1280x720 --phones 127.0.0.1 --language de"


def as_far_as(then, now):
    """As JSON has it, and without the keys that have been added since."""
    now = json.loads(msgspec.json.encode(now))
    return {key: as_far_as(value, now[key]) for key, value in then.items()} if isinstance(then, dict) else now


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def table(cup):
    return [[cup.players[line.player].name, line.place, line.points] for line in cup.standings]


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_all_of_it_opens_whole_and_its_cup_can_be_finished(home, release):
    folder = SAMPLES / f"release-{release}"
    shutil.copytree(folder, home)
    then = json.loads((SAMPLES / f"release-{release}.json").read_bytes())

    settings, progress, models = SettingsFile(GAMES), Progress(GAMES), BuiltModels(GAMES)
    records, file = Records(GAMES, pytest.fail), cup_file(GAMES, HOME_ID)
    cup, notice = file.load()
    assert (settings.load(), progress.load(), models.load(), notice) == ([], None, None, None)
    keys = {
        game: settings.current.keys[game][: len(seats)] for game, seats in then["settings"]["keys"].items()
    }
    now = {
        "settings": msgspec.structs.replace(settings.current, keys=keys),
        "black": progress.best,
        "records": records.by_name,
        "buddies": records.buddies,
        "story": records.story,
        "hats": records.hats,
        "standings": table(cup),
        "reports": {},
    }
    for entry in recent.entries(GAMES):
        with Playback(replays.load(entry.path, GAMES)) as session:
            session.run()
            now["reports"][entry.path.name] = session.report()
    while not cup.finished:
        cup = cup.with_result(range(len(cup.next_fixture.players)))
    assert as_far_as(then, now | {"final_standings": table(cup)}) == then
    assert (models.entries["Heart"].stars, models.entries["Heart"].ticks) == (3, 1234)
    assert contents(home) == contents(folder)

    # The cup and the records agree on who is who, though they had only names.
    people = {each.name: each.id for each in cup.players if each.kind == "human" and each.name in records.ids}
    assert people == {name: player_id(HOME_ID, records.ids[name]) for name in people} != {}

    assert file.save(cup) is None
    records.count(cup, HOME_ID)
    assert (cup_file(GAMES, HOME_ID).load(), Records(GAMES, pytest.fail).by_name["Zoë"]["cups"]) == (
        (cup, None),
        2,
    )


def test_what_was_made_with_the_first_release_opens(home):
    shutil.copytree(SAMPLES / "release-1.0.0", home)
    [build] = map(builds.SHELF.load, builds.SHELF.listed())
    assert (build.name, len(build.blocks), build.format) == ("Zoë's tower", 3, 1)
    for game in ("tag", "quicktag"):
        assert arenas.playable(GAMES[game], pytest.fail)[-1].name == "Tiny"


def test_what_was_made_with_the_second_release_opens(home):
    shutil.copytree(SAMPLES / "release-1.1.0", home)
    [path] = builds.SHELF.listed()
    stored = json.loads(path.read_bytes())
    assert [list(row.short) for row in builds.SHELF.load(path).blocks] == stored["blocks"]
    assert arenas.playable(GAMES["tag"], pytest.fail)[-1].name == "My factory"
    [draft] = files.drafts("tag")
    assert files.Work(SaveQueue(), "tag", draft).opened.name == "Half done"
    assert window_place.load() == ((40, 60, 1600, 900), None)
    assert {(each.header.game, each.header.mode) for each in recent.entries(GAMES)} <= set(MODES)
    assert len(recent.entries(GAMES)) == 18  # one of each mode that it had


def test_the_kit_has_every_name_of_1_1_0_with_its_arguments_in_their_places():
    for name, then in PUBLIC["kit"].items():
        now, old = getattr(kit, name), then.split()
        if not old or name == "Game":  # whose arguments were never public
            continue
        parameters = inspect.signature(now).parameters.values()
        by_place = [each.name for each in parameters if each.kind is each.POSITIONAL_OR_KEYWORD]
        needed = {each.name for each in parameters if each.default is each.empty}
        assert by_place[: len(old)] == old[: len(by_place)], name
        assert needed <= set(old) <= {each.name for each in parameters}, name


def test_odd_mixtures_of_components_move_as_they_did_in_1_1_0(tmp_path):
    kept, seats = SAMPLES / "oddments-1.1.0", ",".join(["human"] * 8)
    add_package(tmp_path, "oddments", (kept / "oddments.py").read_text())
    played = blockbuddies(tmp_path, "simulate", "oddments", "--seats", seats, "--matches", 2, "--json")
    scores = [json.loads(line)["scores"] for line in played.stdout.splitlines()]
    assert (scores, played.stderr) == (json.loads((kept / "scores.json").read_bytes()), "")


def test_a_dash_in_a_replay_of_1_1_0_still_passes_through_a_body_with_no_seat(tmp_path):
    kept = SAMPLES / "oddments-1.1.0"
    add_package(tmp_path, "oddments", (kept / "oddments.py").read_text())
    then, scores = (
        json.loads((kept / "dashes.json").read_bytes()),
        json.loads((kept / "dashes-scores.json").read_bytes()),
    )
    (now := tmp_path / "now.json").write_text(
        json.dumps(then | {"rules": then["rules"] | {"shove_any_body": True}})
    )
    ends = [
        json.loads(blockbuddies(tmp_path, "replay", each, "--json").stdout)
        for each in (kept / "dashes.json", now)
    ]
    assert [end["scores"] == scores for end in ends] == [True, False]


def test_a_phone_of_1_1_0_is_sent_every_field_that_it_knew_and_has_every_action():
    for name, then in PUBLIC["page"].items():
        assert getattr(types, name).__struct_fields__[: len(then.split())] == tuple(then.split())
    for game, then in PUBLIC["actions"].items():
        assert set(then.split()) <= GAMES[game].actions


def test_the_bench_has_every_scene_of_1_1_0():
    assert set(PUBLIC["scenes"].split()) <= all_scenes().keys()


@pytest.mark.parametrize(
    "line",
    [
        f"play blocks {MATCH} {WINDOW}",
        f"party {WINDOW}",
        f"host blocks {MATCH} --direct 127.0.0.1:47474 --json {WINDOW}",
        "host --direct 127.0.0.1 --phones",
        f"join INVITE --seats human,human --json {WINDOW}",
        f"simulate blocks {MATCH} --matches 2 --json",
        "simulate cup --length short --seats easy,hard --boost 2,0 --seed 1 --matches 2 --json",
        "replay a.json --at 1.5 --json --screenshot a.png --size 640x360 --language de",
        "export a.json a.glb",
        "bench tag quicktag --json --language de",
        "doctor --json",
        "games --json",
    ],
    ids=lambda line: line[:12],
)
def test_a_command_line_of_1_1_0_is_understood(line):
    make_parser().parse_args(line.split())

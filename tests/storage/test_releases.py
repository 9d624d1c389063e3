"""A data folder that each release wrote. The file beside each holds what that release read from it."""

import json
import shutil

import msgspec
import pytest

from blockbuddies.catalog import GAMES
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
    [build] = map(builds.load, builds.listed())
    assert (build.name, len(build.blocks), build.format) == ("Zoë's tower", 3, 1)
    for game in ("tag", "quicktag"):
        assert arenas.playable(GAMES[game], pytest.fail)[-1].name == "Tiny"


def test_what_was_made_with_the_second_release_opens(home):
    shutil.copytree(SAMPLES / "release-1.1.0", home)
    [path] = builds.listed()
    stored = json.loads(path.read_bytes())
    assert [list(row.short) for row in builds.load(path).blocks] == stored["blocks"]
    assert arenas.playable(GAMES["tag"], pytest.fail)[-1].name == "My factory"
    [draft] = files.drafts("tag")
    assert files.Work(SaveQueue(), "tag", draft).opened.name == "Half done"
    assert window_place.load() == ((40, 60, 1600, 900), None)
    assert {(each.header.game, each.header.mode) for each in recent.entries(GAMES)} <= set(MODES)
    assert len(recent.entries(GAMES)) == 18  # one of each mode that it had

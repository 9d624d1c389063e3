"""A data folder that release 1.0.0 wrote. The file beside it holds what that release read from it."""

import json
import shutil

import msgspec
import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.games.black.progress import Progress
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.progress import BuiltModels
from blockbuddies.games.tag import arenas
from blockbuddies.session import Playback
from blockbuddies.storage import recent, replays
from blockbuddies.storage.cup import cup_file
from blockbuddies.storage.records import Records
from blockbuddies.storage.settings import SettingsFile
from tests.helpers import SAMPLES

FOLDER = SAMPLES / "release-1.0.0"


def as_far_as(then, now):
    """As JSON has it, and without the keys that have been added since."""
    now = json.loads(msgspec.json.encode(now))
    return {key: as_far_as(value, now[key]) for key, value in then.items()} if isinstance(then, dict) else now


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def table(cup):
    return [[cup.players[line.player].name, line.place, line.points] for line in cup.standings]


def test_all_of_it_opens_whole_and_its_cup_can_be_finished(home):
    shutil.copytree(FOLDER, home)
    then = json.loads((SAMPLES / "release-1.0.0.json").read_bytes())
    settings, progress, models = SettingsFile(), Progress(), BuiltModels()
    records, file = Records(pytest.fail), cup_file()
    cup, notice = file.load()
    assert (settings.load(), progress.load(), models.load(), notice) == ([], None, None, None)

    keys = {
        game: settings.current.keys[game][: len(seats)] for game, seats in then["settings"]["keys"].items()
    }
    now = {
        "settings": msgspec.structs.replace(settings.current, keys=keys),
        "black": progress.best,
        "records": records.by_name,
        "standings": table(cup),
        "reports": {},
    }
    for entry in recent.entries():
        with Playback(replays.load(entry.path)) as session:
            session.run()
            now["reports"][entry.path.name] = session.report()
    while not cup.finished:
        cup = cup.with_result(range(len(cup.next_fixture.players)))
    assert as_far_as(then, now | {"final_standings": table(cup)}) == then

    [build] = map(builds.load, builds.listed())
    assert (build.name, len(build.blocks), build.format) == ("Zoë's tower", 3, 1)
    assert (models.entries["Heart"].stars, models.entries["Heart"].ticks) == (3, 1234)
    assert [arenas.playable(GAMES[game], pytest.fail)[-1].name for game in ("tag", "quicktag")] == [
        "Tiny"
    ] * 2
    assert contents(home) == contents(FOLDER)

    assert file.save(cup) is None
    records.count(cup)
    assert (cup_file().load(), Records(pytest.fail).by_name["Zoë"]["cups"]) == ((cup, None), 2)
    assert contents(home).keys() == contents(FOLDER).keys()

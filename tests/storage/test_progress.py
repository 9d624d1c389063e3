import json
import shutil

import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.games.black.progress import Progress
from blockbuddies.games.blocks.progress import Built, BuiltModels
from tests.helpers import SAMPLES


def loaded():
    progress = Progress(GAMES)
    return progress, progress.load()


def built_models():
    models = BuiltModels(GAMES)
    assert models.load() is None
    return models.entries


def test_format_1_opens_whole(home):
    home.mkdir()
    shutil.copy(SAMPLES / "progress-1.json", home / "progress.json")
    progress, notice = loaded()
    assert (progress.best, notice) == ({1: 15, 3: None, 20: 8}, None)
    assert built_models() == {"Heart": Built(stars=3, ticks=1234)}
    assert (progress.open_levels, progress.first_unsolved) == ([1, 2, 3, 4, 5, 20], 2)


def test_only_a_better_count_replaces_a_best_and_help_records_none():
    progress, _ = loaded()
    assert progress.open_levels == [1, 2, 3]
    for level, moves in ((1, 21), (1, 17), (1, 19), (1, None), (2, None)):
        assert progress.record(level, moves) is None
    assert loaded()[0].best == {1: 17, 2: None}


def test_a_blueprint_keeps_its_most_stars_and_its_best_time():
    progress, _ = loaded()
    progress.record(1, 15)
    for built in (Built(2, 900), Built(3, 950), Built(1, 2000)):
        BuiltModels(GAMES).add("Duck", built)
    assert (built_models(), loaded()[0].best) == ({"Duck": Built(3, 900)}, {1: 15})


def test_two_windows_do_not_lose_each_others_levels():
    (one, _), (other, _) = loaded(), loaded()
    one.record(1, 15)
    other.record(2, 1)
    assert loaded()[0].best == {1: 15, 2: 1}


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b'{"format": 1, "bla',
        b'{"format": 1, "black": [1]}',
        b'{"format": 1, "black": {"1": {"best": -4}}}',
        b"\xff",
    ],
)
def test_a_damaged_file_is_kept_and_named_and_play_goes_on(home, content):
    home.mkdir()
    (home / "progress.json").write_bytes(content)
    progress, notice = loaded()
    [kept] = home.glob("progress.damaged-*.json")
    assert kept.name in notice
    assert progress.record(2, 1) is None
    assert (kept.read_bytes(), loaded()[0].best) == (content, {2: 1})


def test_a_newer_file_is_left_alone(home):
    home.mkdir()
    (home / "progress.json").write_text(newer := '{"format": 2, "black": "another shape"}')
    progress, notice = loaded()
    assert "newer release" in notice
    assert "newer release" in progress.record(2, 1)
    assert ((home / "progress.json").read_text(), progress.best) == (newer, {2: 1})


def test_a_disk_that_cannot_be_written_gives_a_notice(home):
    home.write_text("a file where the folder should be")
    assert "not saved" in loaded()[0].record(2, 1)


def test_a_best_from_before_a_level_had_stages_is_kept_until_there_is_a_new_one(home):
    home.mkdir()
    shutil.copy(SAMPLES / "progress-1.json", home / "progress.json")
    progress, _ = loaded()
    progress.record(20, None)
    assert (progress.best[20], progress.to_beat(20), progress.to_beat(1)) == (8, None, 15)
    for moves in (19, 16, 17):
        progress.record(20, moves)
    assert loaded()[0].to_beat(20) == 16


def test_a_best_for_stages_opens(home):
    home.mkdir()
    shutil.copy(SAMPLES / "progress-1-stages.json", home / "progress.json")
    assert [loaded()[0].to_beat(level) for level in (1, 7)] == [15, 17]


def test_the_section_of_a_game_that_is_not_installed_outlasts_a_save(home):
    home.mkdir()
    (home / "progress.json").write_text('{"format": 1, "marbles": {"Hill": {"best": 4}}}')
    assert Progress(GAMES).record(1, 15) is None
    saved = json.loads((home / "progress.json").read_bytes())
    assert (saved["marbles"], saved["black"]) == ({"Hill": {"best": 4}}, {"1": {"best": 15}})

import os
import shutil
from datetime import UTC, datetime

import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.core.errors import UserError
from blockbuddies.storage import recent, replays
from tests.helpers import setup_of


def save():
    return replays.save(replays.Replay(setup_of(), [], 0), GAMES)


def test_with_no_folder_the_shelf_is_empty():
    assert recent.entries(GAMES) == []


def test_the_newest_come_first_and_a_renamed_one_goes_by_its_files_time():
    first, second, third = save(), save(), save()
    castle = third.rename(third.with_stem("our castle"))
    os.utime(castle, (10**9, 10**9))
    (first.parent / "a folder.json").mkdir()
    found = recent.entries(GAMES)
    assert [(entry.path, entry.kept, entry.given_name) for entry in found] == [
        (second, False, ""),
        (first, False, ""),
        (castle, True, "our castle"),
    ]
    assert found[2].when == datetime.fromtimestamp(10**9, UTC)


def test_a_kept_replay_holds_its_place_and_outlasts_pruning_until_it_is_let_go(monkeypatch):
    monkeypatch.setattr(replays, "NEWEST_KEPT", 2)
    oldest = save()
    kept = recent.set_kept(recent.entries(GAMES)[0], True)
    later = [save() for _ in range(3)]
    assert [entry.path for entry in recent.entries(GAMES)] == [later[2], later[1], kept.path]
    assert recent.set_kept(kept, False).path == oldest
    save()
    assert not oldest.exists()


def test_keeping_never_overwrites_another_file():
    path = save()
    [entry] = recent.entries(GAMES)
    path.with_stem(f"{path.stem}_kept").write_text("another")
    with pytest.raises(UserError, match="already"):
        recent.set_kept(entry, True)
    assert path.exists()


def test_the_ones_played_last_stay_when_stored_ones_are_dated_later_than_now(monkeypatch):
    monkeypatch.setattr(replays, "NEWEST_KEPT", 4)
    played = [save().rename(replays.folder() / "2001-01-01_000000_000000_blocks.json")]
    for day in (1, 2, 3):
        shutil.copy(played[0], future := replays.folder() / f"2999-01-0{day}_000000_000000_blocks.json")
        played.append(future)
    for _ in range(5):
        played.append(save())
        assert [entry.path for entry in recent.entries(GAMES)] == played[:-5:-1]
    assert recent.entries(GAMES)[0].when <= datetime.now(UTC)
    assert recent.set_kept(recent.set_kept(recent.entries(GAMES)[0], True), False).path == played[-1]


def test_a_renamed_replay_keeps_its_name_when_keep_is_switched_off_and_on(monkeypatch):
    monkeypatch.setattr(replays, "NEWEST_KEPT", 1)
    castle = save().rename(replays.folder() / "our castle v1.2.json")
    os.utime(castle, (10**9, 10**9))
    recent.set_kept(recent.entries(GAMES)[0], False)
    [entry] = recent.entries(GAMES)
    assert (entry.given_name, entry.kept) == ("our castle v1.2", False)
    assert recent.set_kept(entry, True).path == castle
    recent.set_kept(recent.entries(GAMES)[0], False)
    latest = save()
    assert [entry.path for entry in recent.entries(GAMES)] == [latest]

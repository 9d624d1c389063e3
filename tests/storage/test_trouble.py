"""Saves that fail, files that cannot be read just now, and files that change underneath."""

import errno
import os
import shutil
import tempfile
import threading
from pathlib import Path

import pytest
from msgspec.structs import replace

from blockbuddies.catalog import GAMES
from blockbuddies.core.errors import UserError
from blockbuddies.games.black.progress import Progress
from blockbuddies.games.blocks import builds
from blockbuddies.storage import files
from blockbuddies.storage.cup import cup_file
from blockbuddies.storage.records import Records
from blockbuddies.storage.save_queue import RETRY_SECONDS, Save, SaveQueue
from blockbuddies.storage.settings import SettingsFile
from tests.cups import HOME_ID, cup_of
from tests.disk import full_disk, unreadable
from tests.helpers import SAMPLES

ONE, TWO, OTHER = (tuple((x, 0, 0, 1, "sky", "cube", 0) for x in xs) for xs in ([0], [0, 1], [0, 5]))


@pytest.fixture
def saves():
    return SaveQueue()


@pytest.fixture
def build():
    builds.SHELF.save(path := builds.SHELF.new_path(), builds.Build(name="Hut", blocks=ONE))
    return path


def gallery(saves):
    found = (builds.SHELF.opened(path, saves).build for path in builds.SHELF.listed(saves))
    return {(each.name, each.blocks) for each in found}


def levels(saves=None):
    progress = Progress(GAMES, saves)
    progress.load()
    return set(progress.best)


def settings(saves=None):
    file = SettingsFile(GAMES, saves)
    file.load()
    return file


def notices_of_records():
    Records(GAMES, (notices := []).append)
    return notices


@pytest.mark.parametrize("code", [errno.EIO, errno.EACCES], ids=errno.errorcode.get)
@pytest.mark.parametrize(
    ("name", "load"),
    [
        ("progress.json", lambda: Progress(GAMES).load()),
        ("cup.json", lambda: cup_file(GAMES, HOME_ID).load()[1]),
        ("records.json", lambda: notices_of_records()[0]),
        ("settings.toml", lambda: SettingsFile(GAMES).load()[0]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_just_now_is_left_alone_with_a_notice(home, name, load, code):
    home.mkdir()
    path = Path(shutil.copy(SAMPLES / name.replace(".", "-1."), home / name))
    with unreadable(path, code):
        notice = load()
    assert list(home.iterdir()) == [path]
    assert f"{name} is left alone" in notice
    assert os.strerror(code) in notice


def test_what_was_played_meanwhile_is_added_once_the_file_can_be_read(home, saves):
    Progress(GAMES).record(1, 15)
    Records(GAMES, pytest.fail).count(cup_of(played=99), HOME_ID)
    settings().change(music_volume=5)
    cup_file(GAMES, HOME_ID).save(first := cup_of(played=3))
    before = {path: path.read_bytes() for path in home.iterdir()}
    with unreadable(home / "progress.json"), unreadable(home / "records.json"):
        Progress(GAMES, saves).record(2, 1)
        Records(GAMES, print, saves).count(cup_of(played=99, seed=1), HOME_ID)
    with unreadable(home / "settings.toml"), unreadable(home / "cup.json"):
        settings(saves).change(mute=True)
        cup_file(GAMES, HOME_ID, saves).save(cup_of(played=1, seed=2))
    assert {path: path.read_bytes() for path in home.iterdir()} == before
    saves.retry()
    assert (levels(), Records(GAMES, pytest.fail).by_name["Ana"]["cups"]) == ({1, 2}, 2)
    assert (settings().current.music_volume, settings().current.mute) == (5, True)
    assert (cup_file(GAMES, HOME_ID).load()[0], len(list(home.glob("cup.copy-*.json")))) == (first, 1)


def test_a_failed_save_is_shown_in_place_of_the_file_and_is_tried_again_by_itself(saves, build):
    Progress(GAMES).record(1, 15)
    cup_file(GAMES, HOME_ID).save(cup_of(played=1))
    with full_disk():
        for level in (2, 3):
            assert "The progress was not saved" in Progress(GAMES, saves).record(level, 1)
            Records(GAMES, print, saves).count(cup_of(played=99, seed=level), HOME_ID)
        cup_file(GAMES, HOME_ID, saves).save(cup_of(played=4))
        builds.SHELF.opened(build, saves).change(blocks=TWO)
        builds.SHELF.opened(build, saves).change(name="Barn")
        assert "The settings were not saved" in settings(saves).change(mute=True)
        saves.update(RETRY_SECONDS)
        saves.wait()
        assert (len(saves.failures), saves.take_notices()) == (5, [])

    def everything(saves):
        cups = Records(GAMES, pytest.fail, saves).by_name["Ana"]["cups"]
        return levels(saves), cups, cup_file(GAMES, HOME_ID, saves).load()[0], gallery(saves)

    expected = ({1, 2, 3}, 2, cup_of(played=4), {("Barn", TWO)})
    assert everything(saves) == expected
    saves.update(RETRY_SECONDS)
    saves.wait()
    assert saves.take_notices() == ["Everything is saved now."]
    assert (everything(SaveQueue()), settings().current.mute) == (expected, True)


def test_nothing_is_owed_for_a_setting_changed_back_or_a_build_deleted(saves, build):
    file = settings(saves)
    with full_disk():
        file.change(mute=True)
        file.change(mute=False)
        builds.SHELF.opened(build, saves).change(blocks=TWO)
        builds.SHELF.opened(build, saves).delete()
    saves.retry()
    assert (saves.failures, builds.SHELF.listed(saves), settings().current.mute) == ([], [], False)


def test_a_background_save_holds_nobody_up_and_never_overtakes_a_later_one(saves):
    disk, written = threading.Event(), []
    saves.save_in_background("key", Save("build", lambda: written.append(disk.wait(20) and "first")))
    saves.update(RETRY_SECONDS)
    assert (saves.busy, written) == (True, [])
    threading.Timer(0.05, disk.set).start()
    saves.save("key", Save("build", lambda: written.append("second")))
    assert (saves.owes("key"), written) == (False, ["first", "second"])


@pytest.mark.parametrize(
    ("theirs", "ours", "expected"),
    [
        ({"blocks": TWO}, {"name": "Barn"}, {("Barn", TWO)}),
        ({"name": "Barn"}, {"blocks": TWO}, {("Barn", TWO)}),
        ({"blocks": OTHER}, {"blocks": TWO}, {("Hut", OTHER), ("Hut", TWO)}),
        ({"name": "Shed"}, {"name": "Barn"}, {("Shed", ONE), ("Barn", ONE)}),
    ],
)
def test_two_copies_that_change_one_build_both_keep_their_work(saves, build, theirs, ours, expected):
    file = builds.SHELF.opened(build, saves)
    builds.SHELF.opened(build, SaveQueue()).change(**theirs)
    assert "changed elsewhere" in file.change(**ours)
    assert file.change(**ours) is None
    assert gallery(SaveQueue()) == expected


def test_a_build_that_another_copy_has_just_built_on_is_not_deleted(saves, build):
    file = builds.SHELF.opened(build, saves)
    builds.SHELF.opened(build, SaveQueue()).change(blocks=TWO)
    with pytest.raises(UserError, match="not deleted"):
        file.delete()
    assert gallery(saves) == {("Hut", TWO)}


def test_a_build_is_not_written_over_a_file_that_cannot_be_read_or_understood(saves, build):
    file = builds.SHELF.opened(build, saves)
    with unreadable(build):
        assert "not saved" in file.change(blocks=TWO)
    build.write_text(newer := '{"format": 3}')
    saves.retry()
    assert (build.read_text(), builds.SHELF.load(file.path).blocks) == (newer, TWO)


@pytest.mark.parametrize("theirs", [cup_of(played=3), cup_of(seed=1)], ids=["played on", "replaced"])
def test_a_cup_that_another_copy_has_changed_is_kept_and_ours_goes_beside_it(home, theirs):
    (file := cup_file(GAMES, HOME_ID)).save(cup_of(played=1))
    cup_file(GAMES, HOME_ID).save(theirs)
    notice = file.save(ours := cup_of(played=2))
    assert cup_file(GAMES, HOME_ID).load()[0] == theirs
    [copy] = home.glob("cup.copy-*.json")
    assert copy.name in notice
    copy.replace(home / "cup.json")
    assert cup_file(GAMES, HOME_ID).load()[0] == ours


def test_a_new_cup_replaces_the_one_that_was_shown():
    cup_file(GAMES, HOME_ID).save(cup_of(played=3))
    (file := cup_file(GAMES, HOME_ID)).load()
    assert file.save(new := replace(cup_of(), id="new")) is None
    assert cup_file(GAMES, HOME_ID).load()[0] == new


def test_a_save_waits_a_moment_for_a_virus_scanner_to_let_go(home, monkeypatch):
    real, refusals = Path.replace, [PermissionError(errno.EACCES, "Access is denied")] * 2

    def scanned(draft, path):
        if refusals:
            raise refusals.pop()
        return real(draft, path)

    monkeypatch.setattr(Path, "replace", scanned)
    files.write_atomically(home / "a", b"new")
    assert [path.read_bytes() for path in home.iterdir()] == [b"new"]


def test_a_denied_folder_is_tried_once_even_as_windows_would_answer(home, monkeypatch):
    class Windows:
        name = "nt"

        def __getattr__(self, name):
            return getattr(os, name)

    def denied(*_):
        tries.append(1)
        assert len(tries) < 5, "it goes on trying"
        raise PermissionError(errno.EACCES, "Access is denied")

    home.mkdir()
    tries = []
    monkeypatch.setattr(tempfile, "_os", Windows())
    monkeypatch.setattr(os, "mkdir", denied)
    with pytest.raises(UserError, match="denied"):
        files.write_atomically(home / "a", b"new")

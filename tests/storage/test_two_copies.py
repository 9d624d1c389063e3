"""Two copies of the game that share one data folder."""

import subprocess
import sys

import pytest
from msgspec.structs import replace

from blockbuddies.catalog import GAMES
from blockbuddies.games.blocks.progress import BuiltModels
from blockbuddies.games.tag import arenas
from blockbuddies.games.tag.arena import ArenaDrawing
from blockbuddies.games.tag.editor import files
from blockbuddies.storage import files as stored_files
from blockbuddies.storage import sharing, trash
from blockbuddies.storage.save_queue import Save, SaveQueue

WRITER = """
import sys
from blockbuddies.catalog import GAMES
from blockbuddies.games.blocks.progress import Built, BuiltModels
models = BuiltModels(GAMES)
print(flush=True)
input()
for number in range(40):
    assert not models.add(f"{sys.argv[1]} {number}", Built(3, 1))
    models = BuiltModels(GAMES)
"""


def test_two_that_write_in_the_same_instant_keep_every_change():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    copies = [subprocess.Popen([sys.executable, "-c", WRITER, name], **pipes) for name in "ab"]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        copy.stdin.write(b"\n")
        copy.stdin.flush()
    for copy in copies:
        copy.communicate()
    models = BuiltModels(GAMES)
    models.load()
    assert (len(models.entries), [copy.returncode for copy in copies]) == (80, [0, 0])


def test_a_save_waits_its_turn_behind_a_copy_that_hangs(monkeypatch):
    monkeypatch.setattr(stored_files, "LOCK_SECONDS", 0.01)
    saves, written = SaveQueue(), []
    with stored_files.locked():
        saves.save_in_background("key", Save("build", lambda: written.append(1)))
        saves.wait()
    assert (written, "another copy" in saves.take_notices()[0]) == ([], True)
    saves.retry()
    assert (written, saves.failures) == ([1], [])


@pytest.mark.parametrize("second_finishes", [False, True])
def test_two_that_edit_one_draft_both_keep_their_work(second_finishes):
    arena, saves = arenas.shipped("tag")[1], SaveQueue()
    start = ArenaDrawing("Start", arena.look, arena.map)
    files.Work(saves, "tag", replace(start, name="Blank")).keep_draft(start)
    saves.wait()
    first, second = (files.Work(saves, "tag", *files.drafts("tag")) for _ in range(2))
    first.keep_draft(replace(start, name="First"))
    (second.finish if second_finishes else second.keep_draft)(replace(start, name="Second"))
    saves.wait()
    kept = [*files.drafts("tag"), *arenas.folder().rglob("*.toml")]
    assert sorted(files.Work(saves, "tag", path).opened.name for path in kept) == ["First", "Second"]


def test_two_exports_in_one_second_are_two_files():
    paths = [sharing.export("Castle", data, ".png", sharing.pictures()) for data in (b"1", b"2", b"3")]
    assert [path.read_bytes() for path in paths] == [b"1", b"2", b"3"]


def test_deleted_files_come_back_latest_first_and_replace_nothing(home, monkeypatch):
    monkeypatch.setattr(trash, "MOST_KEPT", 11)
    (folder := home / "builds").mkdir(parents=True)
    for number in range(12):
        (folder / "a b.json").write_text(str(number))
        trash.put(folder / "a b.json")
    assert list(folder.iterdir()) == []
    back = list(iter(lambda: trash.take_back(folder), None))
    assert [int(path.read_text()) for path in back] == list(range(11, 0, -1))
    assert back[0].name == "a b.json"

"""The game is killed while it saves, 300 times over."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from itertools import count
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest import mock

import pytest
from msgspec.structs import replace

from blockbuddies.catalog import GAMES
from blockbuddies.core.commands import Command
from blockbuddies.core.creations import Creation
from blockbuddies.games.black.progress import Progress
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.course import courses
from blockbuddies.games.blocks.scene.glb import glb_of
from blockbuddies.games.blocks.ui.export import export
from blockbuddies.games.tag import arenas
from blockbuddies.games.tag.arena import ArenaDrawing
from blockbuddies.games.tag.arena_file import ArenaFile, text_of
from blockbuddies.games.tag.editor import edits
from blockbuddies.games.tag.editor.files import Work, drafts_folder
from blockbuddies.net.difference import save_difference
from blockbuddies.storage import files, identity, recent, replays, sharing, trash
from blockbuddies.storage.best_runs import best_run, saving_if_best
from blockbuddies.storage.cup import cup_file
from blockbuddies.storage.level_stars import LevelStars
from blockbuddies.storage.moments import Moments
from blockbuddies.storage.records import CUPS_TOLD, Records
from blockbuddies.storage.save_queue import SaveQueue
from blockbuddies.storage.settings import SettingsFile
from tests.cups import HOME_ID, cup_of
from tests.helpers import SAMPLES, setup_of

KILLS = 300
PLENTY = 10**6
CUP = cup_of(played=99)
PIECES = builds.SHELF.load(SAMPLES / "build-3.json")
ARENA = edits.blank("0", "candy", (20, 11), 2)
COURSE = courses.SHELF.load(SAMPLES / "course-1.json")
PLAYER, LONGEST_RUN = "0" * 16, 100_000  # a local id, and ticks
PICTURE = Random(0).randbytes(100_000)  # drawing a real one takes a display


# Each pair saves a number in one kind of file, and reads back the last that was saved.
def save_settings(number):
    settings = SettingsFile(GAMES)
    settings.load()
    assert settings.change(phone_address=f"127.0.{number // 256}.{number % 256}") is None


def read_settings():
    settings = SettingsFile(GAMES)
    assert (settings.load(), settings.current.music_volume) == ([], 30)
    return int.from_bytes(bytes(map(int, settings.current.phone_address.split(".")[2:])))


def save_progress(number):
    assert Progress(GAMES).record(2, PLENTY - number) is None


def read_progress():
    progress = Progress(GAMES)
    assert (progress.load(), progress.best[1]) == (None, 15)
    return PLENTY - progress.best[2]


def save_moments(number):
    assert Moments(GAMES).add(str(number), "", None, []) is None


def read_moments():
    return int(json.loads((files.data_folder() / "moments.json").read_bytes())["cup"])


def save_replay(number):
    replays.save(replays.Replay(setup_of(seed=number), [(0, Command(1, "place"))] * 50, 1), GAMES)


def read_replays():
    seeds = [replays.load(entry.path, GAMES).setup.seed for entry in recent.entries(GAMES)]
    assert seeds[: replays.NEWEST_KEPT] == list(range(seeds[0], -1, -1))[: replays.NEWEST_KEPT]
    return seeds[0]


def save_build(number):
    path = files.data_folder() / "builds" / "one.json"
    builds.SHELF.save(path, builds.Build(name=str(number), blocks=((0, 0, 0, 1, "sky"),)))


def read_build():
    [path] = builds.SHELF.listed()
    return int(builds.SHELF.load(path).name)


def save_cup(number):
    assert cup_file(GAMES, HOME_ID).save(replace(CUP, id=str(number))) is None


def read_cup():
    cup, notice = cup_file(GAMES, HOME_ID).load()
    assert (notice, cup.results) == (None, CUP.results)
    return int(cup.id)


def save_records(number):
    Records(GAMES, pytest.fail).count(replace(CUP, id=str(number)), HOME_ID)


def read_records():
    records = Records(GAMES, pytest.fail)
    cups = records.by_name["Ana"]["cups"]
    assert len(records.story) == min(cups, CUPS_TOLD)
    assert sum(records.career(records.ids["Ana"]).awards.values()) == cups
    return cups - 1


def save_pieces(number):
    builds.SHELF.save(files.data_folder() / "pieces.json", replace(PIECES, name=str(number)))


def read_pieces():
    build = builds.SHELF.load(files.data_folder() / "pieces.json")
    assert (build.format, build.blocks) == (3, PIECES.blocks)
    return int(build.name)


def save_draft(number):
    work = Work(saves := SaveQueue(), "tag", drafts_folder("tag") / "one.toml")
    work.keep_draft(replace(ARENA, name=str(number)))
    saves.wait()


def read_draft():
    return number_of(drafts_folder("tag") / "one.toml")


def save_arena(number):
    work = Work(SaveQueue(), "tag", arenas.folder() / "one.toml")
    assert work.finish(replace(ARENA, name=str(number))) is None


def read_arena():
    [path] = arenas.folder().glob("[!.]*")
    return number_of(path)


def number_of(path):
    drawing = ArenaFile(path, ArenaDrawing).arena
    assert drawing.map == ARENA.map
    return int(drawing.name)


def save_model(number):
    source = files.data_folder() / "source.json"
    source.write_text(f'{{"format": 1, "name": "{number}", "blocks": [[0, 0, 0, 1, "sky"]]}}')
    export(source, source.with_name("model.glb"))


def read_model():
    data = (files.data_folder() / "model.glb").read_bytes()
    name = re.search(rb'"name": ?"(\d+)"', data)[1].decode()
    assert data == glb_of(builds.Build(name=name, blocks=((0, 0, 0, 1, "sky"),)))
    return int(name)


def save_picture(number):
    sharing.export(str(number), PICTURE, ".png", sharing.pictures())


def read_pictures():
    paths = sorted(files.data_folder().glob("pictures/*.png"), key=lambda path: int(path.name.split("_")[0]))
    assert all(path.read_bytes() == PICTURE for path in paths)
    for path in paths[:-1]:
        path.unlink()
    return int(paths[-1].name.split("_")[0])


def save_log(number):
    state = SimpleNamespace(ticks=0, values=lambda: ["Score(points=1)"] * 5000 + ["The end"])
    replay = replays.Replay(setup_of(), [], 1)
    save_difference(
        SimpleNamespace(home=0, number=number, differs_at=0, confirmed=state, replay=lambda: replay)
    )


def read_logs():
    logs = [path.read_text() for path in files.data_folder().glob("logs/difference-*")]
    assert all(log.endswith("The end") for log in logs)
    return max(int(re.search(r"of match (\d+)", log)[1]) for log in logs)


def save_course(number):
    saves = SaveQueue()
    assert courses.SHELF.opened(files.data_folder() / "course.json", saves).change(name=str(number)) is None


def read_course():
    course = courses.SHELF.load(files.data_folder() / "course.json")
    assert (replace(course, name=COURSE.name), bool(course.best)) == (COURSE, True)
    return int(course.name)


def importing(id, thing):
    """Each import is a new file."""
    kind = GAMES.creation_kinds[id]

    def save(number):
        with in_a_home_of_its_own(id):
            Creation(kind, replace(thing, name=str(number))).keep()

    def read():
        with in_a_home_of_its_own(id):
            return last_of({path: kind.load(path) for path in kind.listed()}, thing)

    return save, read


def in_a_home_of_its_own(name):
    return mock.patch.dict(os.environ, {files.HOME: str(files.data_folder() / "homes" / name)})


def last_of(things, original):
    """The highest number among whole copies of the original. The others go, so that reading stays quick."""
    assert all(replace(thing, name=original.name) == original for thing in things.values())
    *earlier, last = sorted(things, key=lambda path: int(things[path].name))
    for path in earlier:
        path.unlink()
    return int(things[last].name)


def save_code(number):
    sharing.save_code(Creation(GAMES.creation_kinds["arena"], replace(ARENA, name=str(number))))


def read_codes():
    return last_of({path: sharing.opened(path, GAMES).thing for path in sharing.arrived(PLENTY)}, ARENA)


def save_deleted(number):
    path = files.data_folder() / "unwanted" / "one.json"
    builds.SHELF.save(path, replace(PIECES, name=str(number)))
    trash.put(path)


def read_deleted():
    return last_of({path: builds.SHELF.load(path) for path in trash.listed(Path("unwanted"))}, PIECES)


def save_best_run(number):
    run = replays.Replay(setup_of("adventure"), [(0, Command(1, "+right"))], LONGEST_RUN - number)
    assert SaveQueue().save("run", saving_if_best(GAMES, PLAYER, 1, run)) is None


def read_best_run():
    return LONGEST_RUN - best_run(GAMES, PLAYER, 1).ticks


def save_stars(number):
    assert LevelStars(GAMES).add(PLAYER, {number + 1: ("finished", "gold")}) is None


def read_stars():
    stars = LevelStars(GAMES)
    assert stars.load() is None
    earned = stars.of([PLAYER])
    assert earned == dict.fromkeys(range(1, len(earned) + 1), ("finished", "gold"))
    return len(earned) - 1


def save_prize(number):
    Records(GAMES, pytest.fail).note_handed_over({PLAYER: str(number)})


def read_prizes():
    shown = Records(GAMES, pytest.fail).career(PLAYER).handed_over
    assert set(map(int, shown)) == set(range(len(shown)))
    return len(shown) - 1


def save_identity(number):
    """It is written once in a home's life, so each is another home's."""
    with in_a_home_of_its_own(f"new/{number}"):
        identity.load()


def read_identities():
    numbers = [int(path.parent.name) for path in files.data_folder().glob("homes/new/*/home.json")]
    with in_a_home_of_its_own(f"new/{max(numbers)}"):
        stored = (files.data_folder() / "home.json").read_bytes()
        assert (identity.load()[1], (files.data_folder() / "home.json").read_bytes()) == (None, stored)
    return max(numbers)


KINDS = [
    (save_settings, read_settings),
    (save_progress, read_progress),
    (save_replay, read_replays),
    (save_build, read_build),
    (save_cup, read_cup),
    (save_moments, read_moments),
    (save_records, read_records),
    (save_pieces, read_pieces),
    (save_draft, read_draft),
    (save_arena, read_arena),
    (save_model, read_model),
    (save_picture, read_pictures),
    (save_log, read_logs),
    (save_course, read_course),
    importing("build", PIECES),
    importing("course", COURSE),
    importing("arena", ARENA),
    (save_code, read_codes),
    (save_deleted, read_deleted),
    (save_best_run, read_best_run),
    (save_stars, read_stars),
    (save_prize, read_prizes),
    (save_identity, read_identities),
]


def save_until_killed(save, first, pipe):
    """It sends a < as each write begins, and a dot as each save ends."""
    sys.addaudithook(lambda event, _: event == "os.mkdir" and os.write(pipe, b"<"))
    try:
        for number in count(first):
            save(number)
            os.write(pipe, b".")
    finally:
        os._exit(1)


def kill_while_saving(save, first, delay):
    """Returns how many saves it finished."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        save_until_killed(save, first, writing)
    os.close(writing)
    with os.fdopen(reading, "rb") as news:
        assert news.read(1) == b"<"
        time.sleep(delay)
        os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
        return news.read().count(b".")


def kill_again_and_again():
    replays.NEWEST_KEPT = 5  # so that kills fall in the pruning too
    (files.data_folder() / "settings.toml").write_text("music_volume = 30\n")
    Progress(GAMES).record(1, 15)
    for folder in (drafts_folder("tag"), arenas.folder()):
        files.write_atomically(folder / "one.toml", text_of(ARENA).encode())
    courses.SHELF.save(files.data_folder() / "course.json", COURSE)
    for save, _ in KINDS:
        save(0)
    random = Random(0)
    for kill in range(KILLS):
        save, read = KINDS[kill % len(KINDS)]
        before = read()
        finished = kill_while_saving(save, before + 1, delay=random.uniform(0, 0.07) ** 2)
        assert read() - before in (finished, finished + 1)


def drafts(home):
    return list(home.rglob(f"{files.DRAFTS}*"))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks, to start 300 processes cheaply")
def test_no_kill_leaves_a_file_that_cannot_be_opened_or_loses_a_save(home):
    """In a process of its own, because one that has threads or a window cannot safely fork."""
    home.mkdir()
    subprocess.run(
        [sys.executable, "-m", "tests.storage.test_kills"], check=True, cwd=Path(__file__).parents[2]
    )
    assert drafts(home), "no kill fell inside a write"
    assert not list(home.rglob("*damaged*"))


def test_the_next_save_removes_an_abandoned_draft_but_not_one_in_use(home):
    abandoned, in_use = (home / "replays" / f"{files.DRAFTS}{name}" for name in "ab")
    for draft in (abandoned, in_use):
        draft.mkdir(parents=True)
        (draft / "half.json").write_text("{")
    os.utime(abandoned, (0, 0))
    save_replay(0)
    assert (drafts(home), len(recent.entries(GAMES))) == ([in_use], 1)


if __name__ == "__main__":
    kill_again_and_again()

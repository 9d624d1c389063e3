"""Nothing is lost to a full disk, a deleted folder, a second copy of the game or a kill."""

import os
import shutil
import signal
import subprocess
import threading

import pytest
from msgspec.structs import replace

from blockbuddies.catalog import GAMES
from blockbuddies.components.tag import Champion
from blockbuddies.core.commands import Command
from blockbuddies.games.blocks import builds
from blockbuddies.storage import recent, replays
from blockbuddies.storage.cup import cup_file
from blockbuddies.storage.records import Records
from tests.cups import HOME_ID, chosen, cup_of, make_brief
from tests.disk import full_disk
from tests.window import program
from tests.window.parties import enter_party, finish_match, flow, to_match, to_practice
from tests.window.player import xdotool
from tests.window.tidy import assert_tidy

DUELS = replace(cup_of(("human", "human")), fixtures=(chosen("tag", "classic", (0, 1), 0),) * 5)


def after(matches):
    return replace(DUELS, results=((9, 0),) * matches)


@pytest.fixture
def cup(player, monkeypatch):
    """Opens a cup of which one match has been played, and whose celebrations are long."""
    make_brief(monkeypatch.setitem, finale_ticks=(1, 2, 300))
    player.resize(560, 350)
    cup_file(GAMES, HOME_ID).save(after(1))
    enter_party(player)


def choose(player, *names):
    for name in names:
        player.button(name).action()


def play_match(player):
    to_match(player)
    finish_match(player)


def results():
    return cup_file(GAMES, HOME_ID).load()[0].results


def start_building(player):
    player.resize(560, 350)
    player.open(mode="free", seats=["human"]).flow.restart()
    place(player)


def place(player):
    for action in ("place", "right"):
        player.screen.press(Command(1, action))
    player.wait(0.1, seen=False)


def sizes():
    return sorted(len(builds.SHELF.load(path).blocks) for path in builds.SHELF.listed())


def test_a_build_made_on_a_full_disk_is_shown_whole_and_saved_on_leaving(player):
    start_building(player)
    player.screen.save()
    with full_disk():
        place(player)
        player.screen.flow.leave()
        assert "The build was not saved" in player.app.chrome.notice
        assert "2 blocks" in player.texts()
        choose(player, "Back")
        assert "2 blocks" in player.texts()
    player.shell.quit()
    assert (player.app.running, sizes()) == (False, [2])


def test_cup_matches_played_on_a_full_disk_are_shown_and_saved_on_leaving(player, cup):
    with full_disk():
        for _ in range(3):
            play_match(player)
        enter_party(player)
        assert "4 of 5 played" in " ".join(player.texts())
    player.shell.quit()
    assert (player.app.running, len(results()), len(recent.entries(GAMES))) == (False, 4, 3)


@pytest.mark.parametrize("size", [(560, 350), (360, 640)], ids=str)
def test_closing_the_window_asks_if_the_work_in_hand_cannot_be_saved(player, size):
    start_building(player)
    player.resize(*size)
    with full_disk():
        player.shell.quit()
        assert player.app.running
        assert "the build and the replay" in " ".join(player.texts())
        assert_tidy(player, player.top.content)
        choose(player, "Stay", "Resume")
        place(player)
        player.shell.quit()
        choose(player, "Try again")
        player.wait(0.1)
        assert (player.app.running, "Still not saved" in player.texts()) == (True, True)
    choose(player, "Try again")
    player.wait(0.1)
    assert (player.app.running, sizes(), len(recent.entries(GAMES))) == (False, [2], 1)


@pytest.mark.parametrize("how", ["Quit anyway", "closing again"])
def test_the_question_comes_once_and_traps_nobody(player, how):
    start_building(player)
    with full_disk():
        player.shell.quit()
        screens = list(player.ui.screens)
        player.shell.quit()  # a double click
        assert (player.app.running, player.ui.screens) == (True, screens)
        player.wait(1.1)
        player.shell.quit() if how == "closing again" else choose(player, how)
        assert not player.app.running


def test_a_build_is_written_again_if_the_data_folder_was_deleted(player, home):
    start_building(player)
    player.screen.save()
    shutil.rmtree(home)
    player.screen.flow.leave()
    assert sizes() == [1]


def test_a_cup_and_the_records_are_written_again_if_the_data_folder_was_deleted(player, cup, home):
    player.tap("v", "/")
    play_match(player)
    shutil.rmtree(home)
    choose(player, "Finish later", "Leave")
    assert (cup_file(GAMES, HOME_ID).load()[0].fixtures, len(results())) == (DUELS.fixtures, 2)
    assert sorted(Records(GAMES, pytest.fail).by_name) == ["Ana", "Bo"]


def test_renaming_a_build_keeps_what_another_copy_has_built_since(player):
    start_building(player)
    player.screen.flow.leave()
    [path] = builds.SHELF.listed()
    build = builds.SHELF.load(path)
    builds.SHELF.save(path, replace(build, blocks=(*build.blocks, (0, 0, 0, 1, "sun"))))
    choose(player, "Rename", "name Castle")
    assert (sizes(), builds.SHELF.load(path).name) == ([2], "Castle")
    assert "changed elsewhere" in player.app.chrome.notice


@pytest.mark.parametrize("during_the_match", [False, True])
def test_a_cup_that_another_copy_has_moved_on_goes_on_from_there(player, cup, home, during_the_match):
    (to_match if during_the_match else to_practice)(player)
    cup_file(GAMES, HOME_ID).save(after(3))
    if during_the_match:
        player.top.session.run()
        player.wait(0.1)
        flow(player).leave()
    else:
        flow(player).restart()
    assert (results(), len(list(home.glob("cup.copy-*")))) == (after(3).results, during_the_match)
    assert "3 of 5 played" in " ".join(player.texts())
    assert "played on elsewhere" in player.app.chrome.notice
    play_match(player)
    assert len(results()) == 4


@pytest.mark.parametrize("way_out", ["restart", "leave", "quit"])
def test_a_decided_cup_match_stands_whatever_is_pressed_in_its_celebration(player, cup, way_out):
    to_match(player)
    match = player.top
    while not match.session.match.every(Champion):
        player.wait(0.1, seen=False)
    assert (match.session.finished, len(results())) == (False, 2)  # so a kill cannot undo it either
    getattr(match.flow, way_out)()
    assert (match in player.ui.screens, len(results())) == (False, 2)


def test_play_does_not_wait_for_a_slow_disk_and_a_match_has_one_replay(player, monkeypatch):
    asked, answered = threading.Event(), threading.Event()
    start_building(player)
    monkeypatch.setattr(os, "fsync", lambda _: (asked.set(), answered.wait(20)))
    player.wait(5.5, seen=False)
    assert asked.wait(20)
    place(player)
    assert sizes() == []
    answered.set()
    player.screen.flow.leave()
    [entry] = recent.entries(GAMES)
    assert (sizes(), len(replays.load(entry.path, GAMES).commands)) == ([2], 4)


def test_all_but_the_last_seconds_are_on_disk_when_the_x_server_dies(display, home, monkeypatch):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        arguments = ("play", "blocks", "--mode", "free", "--seats", "hard,hard", *program.SMALL)
        with subprocess.Popen(program.command(*arguments), stderr=subprocess.DEVNULL) as game:
            try:
                xdotool(
                    "search", "--sync", "--name", "Block Buddies", "windowfocus", "--sync", "key", "space"
                )
                program.wait_for(lambda: recent.entries(GAMES))
                server.send_signal(signal.SIGTERM)
                game.wait(30)
            finally:
                game.kill()
                server.terminate()
    [entry] = recent.entries(GAMES)
    assert replays.load(entry.path, GAMES).commands
    assert len(sizes()) == 1

"""A game that is only declared, in tests/toy_game.py, gets all that the shell has."""

import copy
from random import Random

import pytest
from msgspec.structs import replace

from blockbuddies.app.navigator import Navigator
from blockbuddies.app.replays.viewer import ViewerScreen
from blockbuddies.bench.report import all_scenes
from blockbuddies.catalog import GAMES
from blockbuddies.cli import main
from blockbuddies.party.cup.schedule import draw
from blockbuddies.storage.cup import cup_file
from blockbuddies.storage.records import Records
from tests.cups import HOME_ID, cup_of
from tests.phone.handset import SIDEWAYS, Handset, chromium
from tests.toy_game import TOY
from tests.window.parties import enter_party, to_match
from tests.window.tidy import assert_tidy
from tests.window.virtual_pad import VirtualPad


@pytest.fixture(autouse=True)
def declared(monkeypatch):
    monkeypatch.setitem(GAMES, TOY.id, TOY)


def test_from_the_hub_keys_a_pad_and_a_phone_play_it_and_it_is_saved_and_replayed(player, monkeypatch):
    monkeypatch.setattr("blockbuddies.controls.phone.link.SILENT_CHECKS", 600)
    navigator = Navigator(player.shell)
    navigator.hub("toy")
    player.wait(0.1)
    assert {"Toy Race", "Run, then cheer."} <= set(player.texts())
    player.click("toy")
    player.click("3 players")
    assert {"Move", "Cheer", "W", "V"} <= set(player.texts())
    assert_tidy(player, player.top.content)
    player.tap("d")
    pad = VirtualPad(player)
    pad.tap("a")
    assert "Stick: Move, A: Cheer" in player.texts()
    player.app.phones.start("127.0.0.1")
    with chromium() as browser:
        phone = Handset(browser, player.app.phones.url, SIDEWAYS)
        player.until(lambda: phone.has("Seat 3"))
        phone.tap("Seat 3")
        player.until(lambda: player.controllers.kinds == ("human",) * 3)
        player.rest()
        player.tap("space")
        screen = player.screen = player.top
        player.until(lambda: phone.has("stick 3"))
        phone.hold("stick 3")
        phone.lean("stick 3", 60, 0)
        player.hold("d")
        pad.lean(1)
        player.until(lambda: player.wait(0.05) or len(screen.session.replay().commands) == 3)
        player.wait(0.3)
        player.tap("v", "v", "v")
        pad.tap("a", "a")
        phone.tap("cheer 3")
        player.until(lambda: player.wait(0.02) or player.report["scores"] == [3, 2, 1])
        screen.session.run()
        player.wait(1.2)
        assert "P1 wins" in player.texts()
        phone.close()
    pad.unplug()
    played = player.report

    navigator.hub("replays")
    player.rest()
    player.tap("enter")
    assert "Toy Race: Classic" in player.texts()
    player.tap("enter")
    assert isinstance(player.top, ViewerScreen)
    player.top.seek(600)
    player.wait(0.1)
    assert player.ui.screens[0].session.report() == played


def test_it_is_drawn_for_a_cup_and_keeps_a_record(player):
    fixtures = [
        each for seed in range(20) for each in draw(GAMES, range(3), 9, Random(seed)) if each.game == "toy"
    ]
    cup_file(GAMES, HOME_ID).save(
        replace(cup_of(("human", "easy", "hard")), fixtures=(replace(fixtures[0], chosen=True),))
    )
    enter_party(player)
    to_match(player)
    player.hold("d")
    player.wait(0.3)
    player.tap("v")
    player.wait(1.5)
    player.tap("space")
    assert Records(GAMES, pytest.fail).by_name["Ana"]["best_cheers"] == 1


def test_the_commands_know_it(capsys):
    assert main(["games"]) == main(["simulate", "toy", "--seats", "easy,hard,hard"]) == 0
    printed = capsys.readouterr().out
    assert "Toy Race" in printed
    assert "seed 0: " in printed
    assert "toy" in all_scenes()


@pytest.mark.parametrize("size", [(360, 640), (912, 513)])
def test_the_hub_and_the_keys_menu_have_room_for_twenty_games(player, monkeypatch, size):
    for number in range(20 - len(GAMES)):
        twin = copy.copy(TOY)
        twin.id = f"toy{number}"
        monkeypatch.setitem(GAMES, twin.id, twin)
    player.ui.settings.load()
    player.resize(*size)
    Navigator(player.shell).hub("toy")
    player.wait(0.1)
    assert_tidy(player, player.top.content)
    assert player.top.content.gui.get_sx() > 0.9
    assert all(player.button(game) for game in GAMES)
    player.click("settings")
    player.click("keys")
    assert_tidy(player, player.top.content)
    assert player.top.content.gui.get_sx() > 0.8

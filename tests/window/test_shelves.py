"""The hub and the party's two pickers, with dozens of games."""

import copy
from dataclasses import replace
from itertools import cycle

import pytest

from blockbuddies.app.navigator import Navigator
from blockbuddies.catalog import GAMES
from blockbuddies.controls.menu import Move
from blockbuddies.party.cup.schedule import cup_games
from blockbuddies.ui.start_card import StartCard
from blockbuddies.ui.widgets import Drawing, Picture
from tests.window.parties import choose, enter_party
from tests.window.tidy import assert_tidy
from tests.window.virtual_pad import VirtualPad


@pytest.fixture(autouse=True)
def forty_games(player, monkeypatch):
    """So many are races that their shelf needs more than one page."""
    for number, genre in zip(range(40 - len(GAMES)), cycle(("race", "chase", "race", "calm"))):
        twin = copy.copy(GAMES["sumo"])
        twin.id = f"twin{number}"
        twin.modes = {
            id: replace(mode, cup=mode.cup._replace(genre=genre)) for id, mode in twin.modes.items()
        }
        monkeypatch.setitem(GAMES, twin.id, twin)
    player.ui.settings.load()


def open_menu(player, name):
    if name == "hub":
        Navigator(player.shell).hub("blocks")
    else:
        enter_party(player).menus.open()
        choose(player, *["one_game"] * (name == "one game"))
    player.rest()
    return player.top


def on_show(player):
    return [id for id in player.top.buttons if id in GAMES and not GAMES[id].campaign]


@pytest.mark.parametrize("size", [(360, 640), (800, 500)])
@pytest.mark.parametrize("name", ["hub", "one game", "cup"])
def test_the_pages_show_every_game_once_with_a_large_picture(player, name, size):
    player.resize(*size)
    menu, seen = open_menu(player, name), []
    while on_show(player)[0] not in seen:
        seen += on_show(player)
        assert_tidy(player, menu.content)
        for game in on_show(player):
            picture = next(each for each in menu.buttons[game].walk() if isinstance(each, Picture | Drawing))
            assert picture.bounds(menu.stage.root).width > 110
        choose(player, "next page")
    shelved = GAMES.keys() - {"adventure"}
    expected = {"hub": shelved, "one game": shelved - {"black"}, "cup": cup_games(GAMES)}[name]
    assert sorted(seen) == sorted(expected)


def test_the_arrows_alone_reach_every_game(player):
    """They are all that a phone's menu pad has."""
    hub, reached = open_menu(player, "hub"), set()
    for _ in GAMES:
        reached.add(start := hub.focus)
        page = on_show(player)
        hub.move(Move.DOWN)
        while hub.focus in page:  # along the row beneath, until the page turns
            reached.add(hub.focus)
            hub.move(Move.RIGHT)
        hub.turn_to(start)
        hub._focus_on(start)
        hub.move(Move.RIGHT)
    assert reached - {"adventure"} == GAMES.keys() - {"adventure"}


def test_keys_open_a_shelf_by_moving_along_the_tabs(player):
    hub = open_menu(player, "hub")
    assert on_show(player) == ["blocks", "tag", "quicktag", "black"]
    player.tap("right", "right", "right", "up")
    assert hub.focus == "shelf classic"
    player.tap("right", "right", "down")
    assert hub.focus == "crumble"
    player.tap("left")
    assert "towers" in on_show(player)
    player.tap("right", "enter")
    assert isinstance(player.top, StartCard)
    assert player.shell.live.session.setup.game.id == "crumble"
    player.rest()
    player.tap("escape")
    assert player.top.focus == "crumble"


def test_a_pads_shoulders_turn_the_pages_and_the_focus_outlasts_a_resize(player):
    hub, pad = open_menu(player, "hub"), VirtualPad(player)
    pad.tap("rb")
    assert hub.focus == "towers"
    pad.tap("lb", "lb", "right")
    focused = hub.focus
    assert focused in GAMES.keys() - {"blocks", "towers"}
    player.resize(360, 640)
    assert hub.focus == focused


def test_the_mouse_leaves_a_game_out_of_the_cup_and_passing_the_tabs_keeps_its_shelf(player):
    party = enter_party(player)
    party.menus.open()
    player.rest()
    player.click("shelf scramble")
    player.click("next page")
    player.click("crumble")
    assert "crumble" in party.menus.choices.struck
    player.tap("up", "up")
    assert player.top.focus in ("short", "medium", "long")
    player.tap("down", "down", "enter")
    assert "crumble" not in party.menus.choices.struck

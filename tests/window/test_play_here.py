"""Playing on a build: from its own screen, at a party, and in another home."""

from contextlib import closing

import msgspec

from blockbuddies.app.navigator import Navigator
from blockbuddies.app.party.gates import GatesFlow
from blockbuddies.app.party.match import PartyMatch
from blockbuddies.catalog import GAMES
from blockbuddies.controls.controllers import Device
from blockbuddies.core.creations import OwnArena
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.ui import presentations, tiles
from blockbuddies.games.blocks.ui.play_here import PlayHere
from blockbuddies.home.unattended import UnattendedHost
from blockbuddies.net.rooms import open_room
from blockbuddies.storage.settings_schema import Settings
from blockbuddies.ui.result import ResultCard
from tests.games.test_built_arenas import CASTLE, verdicts_on
from tests.helpers import setup_of
from tests.window.parties import LOOPBACK, enter_party, flow, live_until, showing
from tests.window.tidy import assert_tidy

ANAS = msgspec.structs.replace(builds.SHELF.load(CASTLE), maker="Ana")


def test_a_game_that_suits_opens_on_the_build_and_one_that_does_not_says_why(player):
    def play(game, rules):
        Navigator(player.shell).play(setup_of(game.id, ["human", "easy"], **rules))

    player.ui.screens.push(menu := PlayHere(player.ui, ANAS, play, lambda: None))
    player.until(lambda: not menu.searching)
    assert_tidy(player, menu.content)
    player.click("item 7")
    assert player.top is menu
    assert showing(player, "Too hard to climb")
    player.click("item 1")
    assert showing(player, "Stud Stomp")
    assert showing(player, "Castle, by Ana")
    assert_tidy(player, player.top.content)
    for chip, arena in (("arena 2", "Bath Time"), ("arena 1", "Castle")):
        player.click(chip)
        assert player.shell.live.session.setup.rules.arena.name == arena


def test_the_familys_build_is_behind_a_gate_of_the_cup_with_its_picture_and_its_makers_name(
    player, monkeypatch
):
    drawn = []

    def miniature(blocks, *size):
        drawn.append(blocks)
        (picture := tiles.miniature(blocks, *size)).gui.name = "the build"
        return picture

    monkeypatch.setattr(presentations, "miniature", miniature)
    builds.SHELF.save(builds.SHELF.new_path(), ANAS)
    party, key = enter_party(player), OwnArena("Castle", "Ana").key
    player.until(lambda: key in GAMES.own_arenas.get(("rope", "classic"), ()), seen=False)
    party.menus.choices.struck = set(GAMES) - {"rope"}
    party.menus.start_cup()
    assert isinstance(flow(player), GatesFlow)
    assert key in [gate.arena for gate in party.party.phase.gates]
    assert "by Ana" in player.texts(flow(player).hud)
    flow(player).layout()  # as after each vote
    assert drawn == [ANAS.by_cell]
    assert any(widget.gui.find("the build") for widget in flow(player).hud.walk())
    player.ui.screens.pop_to(None)
    assert not GAMES.own_arenas


def test_eight_play_on_the_castle_between_two_homes_and_the_visitor_keeps_it_once(player):
    room, invite = open_room(Settings(), LOOPBACK)
    setup = setup_of(
        "paint", ["hard"] * 7 + ["human"], round_ticks=60, count_in_ticks=1, **verdicts_on(ANAS)["paint"]
    )
    with closing(room):
        host = UnattendedHost(room, GAMES, setup, ["hard"] * 7 + ["guest"])
        party = enter_party(player)
        player.tap("v", "space")
        player.click("join")
        for letter in str(invite).lower():
            player.top.write(letter)
        player.tap("enter")
        live_until(player, lambda: isinstance(flow(player), PartyMatch), host)
        player.hold("a")
        live_until(player, lambda: flow(player).session.finished, host)
        assert (flow(player).session.differs_at, flow(player).session.report()["arena"]) == (None, "Castle")
        player.release("a")
        live_until(player, lambda: isinstance(player.top, ResultCard) and player.top.listening, host)
        assert showing(player, "Keep Castle")
        assert_tidy(player, player.top.content)
        player.ui.screens.act(Device("Phone", 1), player.button("keep").action)
        assert (builds.SHELF.listed(), len(player.ui.screens.refusals)) == ([], 1)
        player.click("keep")
        assert "keep" not in player.top.buttons
        party.menus.open()
        assert "keep" not in player.top.buttons
    assert [*map(builds.SHELF.load, builds.SHELF.listed())] == [ANAS]

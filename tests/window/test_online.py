"""Parties between homes, in real windows and on loopback."""

import os
import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest

from blockbuddies.app.match_runner import MatchRunner, Watching
from blockbuddies.app.party.match import PartyMatch
from blockbuddies.app.party.practice import PracticeFlow
from blockbuddies.catalog import GAMES
from blockbuddies.home.simulated import Homes
from blockbuddies.home.unattended import UnattendedHost, UnattendedVisitor
from blockbuddies.net.lossy import Network
from blockbuddies.net.rooms import join_room, open_room
from blockbuddies.storage import replays
from blockbuddies.storage.settings_schema import Settings
from blockbuddies.ui.screen import Screen
from tests.cups import make_brief
from tests.helpers import MODES, setup_of
from tests.window.parties import (
    LOOPBACK,
    choose,
    enter_party,
    flow,
    live_until,
    names,
    showing,
    through_the_gates,
)
from tests.window.socket_phone import socket_phone
from tests.window.tidy import assert_tidy


def test_two_windows_meet_by_a_room_code_and_play_three_matches_of_a_cup(
    player, services, home, tmp_path, monkeypatch
):
    make_brief(monkeypatch.setitem, round_ticks=100)
    player.ui.settings.change(**services)
    (away := tmp_path / "away").mkdir()
    (away / "settings.toml").write_bytes((home / "settings.toml").read_bytes())
    with socket_phone(player) as phone:
        party = enter_party(player)
        party.menus.choices.struck = set(GAMES) - {"paint", "towers", "sumo"}
        player.tap("space")
        player.click("invite")
        live_until(player, lambda: showing(player, "type this"))
        assert_tidy(player, player.top.content)
        command = [
            sys.executable,
            "-m",
            "blockbuddies",
            "join",
            player.texts()[1].lower(),
            "--size",
            "480x300",
        ]
        with subprocess.Popen(
            command, env=os.environ | {"BLOCKBUDDIES_HOME": str(away)}, stderr=subprocess.PIPE
        ) as guest:
            try:
                live_until(player, lambda: showing(player, "Let Fox join?"))
                choose(player, "confirm", "done")
                live_until(player, lambda: len(names(party)) == 2)
                party.menus.choices.struck |= {"blocks"}  # whose moves are taps
                party.menus.start_cup()
                for _ in range(3):
                    through_the_gates(player)
                    assert isinstance(flow(player), PracticeFlow)
                    flow(player).restart()
                    session = player.shell.live.session
                    live_until(player, lambda s=session: s.now > 20)
                    [seat] = player.controllers.seats_of(*party.players.awake)
                    phone.send(["press", seat, "+left"])
                    live_until(player, lambda s=session: s.finished and s.delivered_to(1))
                    assert session.differs_at is None
                    flow(player).leave()
                    choose(player, "next_match")
                party.other_homes.disconnect()
                guest.terminate()
                assert (guest.wait(30), b"Traceback" in guest.stderr.read()) == (0, False)
            finally:
                guest.kill()
    ours, theirs = (
        [replays.load(path, GAMES) for path in sorted(each.glob("replays/*"))] for each in (home, away)
    )
    assert len(party.party.cup.results) == len(ours) == 3
    assert [(each.setup, each.commands, each.ticks) for each in ours] == [
        (e.setup, e.commands, e.ticks) for e in theirs
    ]
    assert all(any("left" in command.action for _, command in each.commands) for each in ours)


@pytest.mark.parametrize(
    ("answer", "players", "told"), [("keep", 1, "did not let you in"), (None, 7, "no room")]
)
def test_the_host_sees_who_asks_and_may_refuse_and_a_ninth_is_turned_away(player, answer, players, told):
    party = enter_party(player)
    player.tap("v", "/")
    party.other_homes.host(LOOPBACK)
    with closing(join_room(Settings(), party.other_homes.invite)) as room:
        guest = UnattendedVisitor(room, GAMES, ["hard"] * players)
        if answer:
            live_until(player, lambda: showing(player, "Let P1 join?"), guest)
            player.rest()
            player.click(answer)
        with pytest.raises(Exception, match=told):
            live_until(player, lambda: False, guest)
    assert len(names(party)) == 2


def test_a_guest_types_the_invite_plays_under_its_menu_and_keeps_the_replay_when_the_host_goes(player, home):
    room, invite = open_room(Settings(), LOOPBACK)
    with closing(room):
        host = UnattendedHost(room, GAMES, setup_of("paint", ["hard", "human"]), ["hard", "guest"])
        enter_party(player)
        player.tap("v", "space")
        player.click("join")
        for letter in str(invite).lower():
            player.top.write(letter)
        assert_tidy(player, player.top.content)
        player.tap("enter")
        live_until(
            player, lambda: isinstance(flow(player), PartyMatch) and flow(player).session.now > 60, host
        )
        player.hold("a")
        player.tap("escape")
        assert showing(player, "It goes on while you decide")
        live_until(player, lambda: host.session.confirmed.ticks > 150, host)
    live_until(player, lambda: showing(player, "The host has left"))
    [saved] = map(partial(replays.load, games=GAMES), home.glob("replays/*"))
    assert saved.ticks > 140
    assert [command.action for _, command in saved.commands if command.seat == 2] == ["+left"]


@pytest.mark.parametrize(("game", "mode"), [each for each in MODES if not GAMES[each[0]].controls.shared])
def test_every_view_follows_a_match_that_is_put_right_again_and_again(player, game, mode):
    seats = GAMES[game].mode(mode).seats[-1]
    quick = {
        "count_in_ticks": 1,
        "break_ticks": 2,
        "crowd_round_ticks": 30,
        "round_ticks": (30,) * 3 if mode != "stopwatch" else 30,
    }
    homes = Homes(
        setup_of(game, ["hard"] * seats, 1, mode, **(quick if game == "quicktag" else {})),
        1,
        Network(1, 0.25),
    )
    [guest] = homes.guests
    while not guest.session:
        homes.frame()
    player.ui.screens.push(screen := Screen(player.ui))
    with closing(MatchRunner(player.ui, screen.stage, Watching(), guest.session)) as runner:
        runner.layout()
        for frame in range(420):
            homes.frame([homes.host])
            guest.room.update(homes.network.now)
            runner.advance(1 / 60)
            guest.room.flush()
            if frame % 30 == 0:
                runner.view.draw(0.5, 0)
        assert guest.session.corrections
    homes.host.session.close()

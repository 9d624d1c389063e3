"""Parties between homes, in real windows and on loopback."""

import os
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from blockbuddies.app.match_runner import MatchRunner, Watching
from blockbuddies.app.party.online_match import OnlineMatch
from blockbuddies.app.party.ready import ReadyFlow
from blockbuddies.catalog import GAMES
from blockbuddies.core.buddies import Buddy
from blockbuddies.cup.schedule import Fixture
from blockbuddies.net.attendant import Hosting, Visiting
from blockbuddies.net.lossy import Homes, Network
from blockbuddies.net.messages import Member, Players
from blockbuddies.net.rooms import join_room, open_room
from blockbuddies.storage import replays
from blockbuddies.storage.settings_schema import Settings
from blockbuddies.ui.screen import Screen
from tests.helpers import MODES, setup_of
from tests.window.parties import LOOPBACK, choose, enter_party, flow, live_until
from tests.window.socket_phone import socket_phone
from tests.window.tidy import assert_tidy


def showing(player, words):
    content = getattr(player.top, "content", None)
    return content and any(words in text for text in player.texts(content))


def test_two_windows_meet_by_a_room_code_and_play_three_matches_of_a_cup(
    player, services, home, tmp_path, monkeypatch
):
    monkeypatch.setattr(Fixture, "rules", property(lambda _: {"round_ticks": 100}))
    player.ui.settings.change(**services)
    (away := tmp_path / "away").mkdir()
    (away / "settings.toml").write_bytes((home / "settings.toml").read_bytes())
    with socket_phone(player) as phone:
        party = enter_party(player)
        party.cup_flow.choices.struck = set(GAMES) - {"paint", "towers", "sumo"}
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
                live_until(player, lambda: len(party.guests.all) == 2)
                party.cup_flow._start()
                for _ in range(3):
                    assert isinstance(flow(player), ReadyFlow)
                    flow(player).restart()
                    session = player.shell.live.session
                    live_until(player, lambda s=session: s.now > 20)
                    phone.send(
                        [
                            "press",
                            player.party.seating.seats_of(player.party.holders[1])[0],
                            "left" if "left" in session.setup.game.actions else "+left",
                        ]
                    )
                    live_until(player, lambda s=session: s.finished and s.delivered_to(1))
                    assert session.differs_at is None
                    flow(player).leave()
                    party.cup_flow._show_practice()
                party.online.part()
                guest.terminate()
                assert (guest.wait(30), b"Traceback" in guest.stderr.read()) == (0, False)
            finally:
                guest.kill()
    ours, theirs = ([replays.load(path) for path in sorted(each.glob("replays/*"))] for each in (home, away))
    assert len(party.cup_flow.cup.results) == len(ours) == 3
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
    party.online.host(LOOPBACK)
    with closing(join_room(Settings(), party.online.hosting.invite)) as room:
        guest = Visiting(room, ["hard"] * players)
        if answer:
            live_until(player, lambda: showing(player, "Let P1 join?"), guest)
            player.rest()
            player.click(answer)
        with pytest.raises(Exception, match=told):
            live_until(player, lambda: False, guest)
    assert len(party.guests.all) == 2


def test_a_home_that_comes_back_wakes_all_whom_it_left_whatever_it_calls_them(player):
    party = enter_party(player)
    player.click("other_homes", flow(player).hud)
    assert showing(player, "One home invites")
    party.online.host(LOOPBACK)

    def come(room, *names):
        members = (Member(n, Buddy(name, "red", "cap")) for n, name in enumerate(names))
        room.channel.tell(Players(1, tuple(members)))
        home = SimpleNamespace(frame=lambda now, _: (room.update(now), room.flush()))
        live_until(player, lambda: showing(player, "join?"), home)
        choose(player, "confirm")
        live_until(player, lambda: len(player.party.holders) == len(names), home)

    invite = party.online.hosting.invite
    with closing(join_room(Settings(), invite)) as first, closing(join_room(Settings(), invite)) as again:
        come(first, "Ana", "Bo")
        live_until(player, lambda: not player.party.holders)
        assert "Gone quiet: Ana and Bo" in player.app.chrome.notice
        come(again, "Ana", "Tiger")
        assert [guest.name for guest in party.guests.all] == ["Ana", "Bo"]


def test_a_guest_types_the_invite_plays_under_its_menu_and_keeps_the_replay_when_the_host_goes(player, home):
    room, invite = open_room(Settings(), LOOPBACK)
    with closing(room):
        host = Hosting(room, setup_of("paint", ["hard", "human"]), ["hard", "guest"])
        enter_party(player)
        player.tap("v", "space")
        player.click("join")
        for letter in str(invite).lower():
            player.top.write(letter)
        assert_tidy(player, player.top.content)
        player.tap("enter")
        live_until(
            player, lambda: isinstance(flow(player), OnlineMatch) and flow(player).session.now > 30, host
        )
        player.hold("a")
        player.tap("escape")
        assert showing(player, "It goes on while you decide")
        live_until(player, lambda: host.session.sure.ticks > 150, host)
    live_until(player, lambda: showing(player, "The host has left"))
    [saved] = map(replays.load, home.glob("replays/*"))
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

"""The adventure in the window: alone from the first card, with friends who drop in, and between homes."""

import json
from itertools import chain
from random import Random

import msgspec
import pytest

from blockbuddies.app.app import App
from blockbuddies.app.navigator import Navigator
from blockbuddies.catalog import GAMES
from blockbuddies.core.game import MAP
from blockbuddies.games.adventure import level as levels
from blockbuddies.games.adventure.parts import Door
from blockbuddies.games.adventure.solver import Solver
from blockbuddies.games.adventure.story import Story
from blockbuddies.kit import Plate, Position, Seat
from blockbuddies.party.actions import PlayLevel, Role
from blockbuddies.party.players import local_id_of
from blockbuddies.storage import replays
from blockbuddies.storage.level_stars import LevelStars
from blockbuddies.ui.result import ResultCard
from tests.cups import cup_of, save_cup
from tests.helpers import setup_of
from tests.window.parties import LOOPBACK, choose, enter_party, flow, live_until, names, showing
from tests.window.player import KEY_CODES, xdotool
from tests.window.socket_phone import socket_phone, socket_phones
from tests.window.tidy import assert_tidy
from tests.window.virtual_pad import VirtualPad
from tests.window.watched import Watched

KEYS = {"forward": "w", "left": "a", "back": "s", "right": "d", "jump": "v", "use": "c"}
ALL_THREE = ["challenge", "finished", "gold"]


def lineup(player):
    return player.shell.players.home.party.lineup


def on_land(player):
    return GAMES["adventure"].campaign.present(player.shell.live.session.match)


def earned(player):
    """What the map shows."""
    return player.shell.live.session.setup.rules.earned


def stars_in(home):
    """By name."""
    progress = home / "progress.json"
    stars = json.loads(progress.read_text())["adventure"] if progress.exists() else {}
    names = {id: name for name, id in json.loads((home / "records.json").read_text())["ids"].items()}
    return {names.get(id, id): earned for id, earned in stars.items()}


def play_by_keys(player, solver, until):
    """The solver says what the fingers do."""
    session = player.shell.live.session
    while not until():
        assert session.match.ticks < 5000
        # All in one tick, as the solver means them.
        changes = [
            ("keydown" if each.action[0] == "+" else "keyup", "--delay", 0, KEY_CODES[KEYS[each.action[1:]]])
            for each in solver.think(session.match)
        ]
        if changes:
            xdotool(*chain(*changes), "sleep", 0.01)
        player.wait(1 / 60, seen=False)


def test_a_child_and_a_phone_play_the_first_level_and_have_their_stars_another_day(player, window, home):
    player.resize(640, 360)
    player.open()
    player.click("adventure")
    assert (lineup(player).level, on_land(player)) == (MAP, [1])
    player.rest()
    player.tap("space")
    session, solver = player.shell.live.session, Solver(1, "hard", Random(0))
    assert lineup(player).level == 1
    play_by_keys(player, solver, until=lambda: session.match.ticks > 100)

    with socket_phones(player) as join:
        phone = join("a")
        phone.await_page(lambda page: page["game"] == "adventure" and page["playing"])
        assert on_land(player) == [1, 2]
        phone.sleep()
        player.wait(0.1, seen=False)
        assert (player.shell.live.running, on_land(player)) == (True, [1])
        play_by_keys(player, solver, until=lambda: session.report()["stars"])
        assert stars_in(home) == {"Fox": {"1": ["gold"]}}
        join("a")
        play_by_keys(player, solver, until=lambda: session.finished)
        player.release(*KEYS.values())
        player.wait(2.5, fps=2)
        assert isinstance(player.top, ResultCard)
        assert_tidy(player, player.top.content)
        choose(player, "next")
        player.wait(1, fps=2)
        assert [gift.look.name for gift in player.top.gifts] == ["sailboat"] * 2
        player.tap("v")
        choose(player, "Later")
        assert lineup(player).level == 2
    buddy = msgspec.structs.replace(lineup(player).seats[0].buddy, hat="sailboat")
    player.shell.quit()
    player.app.close()
    assert stars_in(home) == {"Fox": {"1": ALL_THREE}, "Panda": {"1": ALL_THREE}}

    player.__init__(App(window, GAMES))
    player.open()
    player.click("adventure")
    assert [each.buddy for each in lineup(player).seats] == [buddy]
    assert list(earned(player)[1]) == ALL_THREE
    match = player.shell.live.session.match
    doors = {door.level: at for door, at in match.query(Door, Position)}
    assert sorted(doors) == [1, 2]
    [(_, me)] = match.query(Seat, Position)
    assert me.distance_to(doors[2]) < me.distance_to(doors[1])
    me.x, me.z, me.y = doors[2].x, doors[2].z, doors[2].y
    player.wait(1, seen=False)
    assert lineup(player).level == 2


def test_a_pad_sets_out_from_the_hub_as_whoever_last_earned_a_star_and_leaves_a_saved_cup_alone(player, home):
    Navigator(player.shell).open(setup_of("adventure", level=3), at_once=True)
    assert lineup(player).level == 3
    LevelStars(GAMES).add(local_id_of(lineup(player).seats[0].id), {1: ("finished",)})
    Navigator(player.shell).hub("blocks")
    save_cup(cup := cup_of(played=1))
    pad = VirtualPad(player)
    try:
        pad.choose("adventure")
        party = player.shell.players.home.party
        assert [(each.name, each.device) for each in party.players] == [("Fox", "Gamepad")]
        assert (party.saved_cup.id, on_land(player)) == (cup.id, [1])
        assert list(earned(player)) == [1]
    finally:
        pad.unplug()


def test_a_phone_sets_out_from_the_first_card_and_a_friend_brings_their_stars_and_each_may_step_out(player):
    Navigator(player.shell).open(setup_of("adventure"), at_once=False)
    player.tap("/")
    for seated, stars in zip(lineup(player).seats, ({1: ("gold",)}, {1: ("finished",)}), strict=True):
        LevelStars(GAMES).add(local_id_of(seated.id), stars)
    player.open()
    with socket_phone(player) as phone:
        player.top._focus_on("adventure")
        player.rest()
        phone.choose("accept")
        assert [each.device for each in lineup(player).seats] == ["Phone"]
        assert (on_land(player), earned(player)) == ([1], {1: ("gold",)})
        player.tap("/")
        player.wait(0.2, seen=False)
        assert (on_land(player), earned(player)) == ([1, 2], {1: ("finished", "gold")})

        phone.await_page(lambda page: page["playing"])
        phone.send(["press", 1, "leave"])
        flow(player).start()
        assert (lineup(player).level, on_land(player)) == (2, [2])
        phone.send(["press", 1, "+jump"])
        player.wait(0.1, seen=False)
        assert on_land(player) == [1, 2]


def test_one_who_takes_a_name_another_day_keeps_the_stars_of_their_nickname(player, home):
    Navigator(player.shell).open(setup_of("adventure", level=1), at_once=True)
    LevelStars(GAMES).add(local_id_of(lineup(player).seats[0].id), {1: ("finished",)})
    for name in ("Mia", "Bo"):
        player.shell.quit()
        player.app.close()
        player.__init__(App(player.app.window, GAMES))
        party = enter_party(player)
        player.tap("v")
        assert not party.players.rename(*party.players.awake.values(), name, Role.COMPUTER)
        party.act(PlayLevel("adventure", MAP))
        player.wait(0.1, seen=False)
        assert (stars_in(home), bool(earned(player))) == ({"Mia": {"1": ["finished"]}}, name == "Mia")


def test_one_who_plays_alone_races_their_quickest_run(player, home, short_first_level):
    def run(after):
        live = player.shell.live
        player.wait(after, seen=False)
        raced = bool(live.runner.view.rival)
        player.wait(1 / 60)
        live.input.button(1, "right", down=True)
        player.until(lambda: player.wait(1 / 60, seen=False) or live.session.finished, seen=False)
        player.wait(1.5, fps=2, seen=False)
        [kept] = (home / "ghosts").iterdir()
        flow(player).restart()
        player.wait(0, seen=False)
        return raced, live.session.match.ticks, replays.load(kept, GAMES).ticks

    Navigator(player.shell).open(setup_of("adventure", level=1), at_once=True)
    (first, middling, _), (second, _, kept), (third, quickest, best) = run(1), run(2), run(0)
    assert (first, second, third) == (False, True, True)
    assert (kept, best) == (middling, quickest)
    assert quickest < middling


@pytest.fixture
def short_first_level(monkeypatch):
    first = levels.shipped(1)
    key = first.key | {"!": msgspec.structs.replace(first.key["F"], stack=())}
    short = msgspec.structs.replace(first, key=key, map=first.map.replace(":c:+:::b", ":c:+::!b"))
    monkeypatch.setattr(
        levels, "shipped", lambda number, real=levels.shipped: short if number == 1 else real(number)
    )


def test_two_homes_play_a_level_and_each_saves_its_own_stars(player, home, tmp_path, short_first_level):
    party = enter_party(player)
    player.tap("v")
    party.other_homes.host(LOOPBACK)
    guest = Watched(away := tmp_path / "away", "join", str(party.other_homes.invite))
    try:
        live_until(player, lambda: showing(player, "Let Fox join?"))
        choose(player, "confirm", "done")
        live_until(player, lambda: len(names(party)) == 2)
        player.top.pause()
        choose(player, "adventure")
        live_until(player, lambda: player.shell.live.session.confirmed.ticks > 10)
        flow(player).start()
        session = player.shell.live.session
        live_until(player, lambda: session.confirmed.ticks > 10)
        assert (lineup(player).level, on_land(player)) == (1, [1, 2])
        player.shell.live.input.button(1, "right", down=True)
        live_until(player, lambda: session.delivered_to(1) and guest.shows("Open your prize"))
        player.wait(1, fps=2, seen=False)
        assert session.differs_at is None
        choose(player, "next")
        player.wait(1, fps=2, seen=False)
        choose(player, "Later")
        live_until(player, lambda: player.shell.live.session.confirmed.ticks > 10)
        assert lineup(player).level == 2
    finally:
        guest.kill()
    assert stars_in(home) == stars_in(away) == {"Fox": {"1": ["finished"]}}


def test_a_notice_keeps_off_the_legend_and_a_beaten_boss_leads_to_a_cheer_on_the_map(player):
    player.resize(400, 800)
    Navigator(player.shell).open(setup_of("adventure", level=5), at_once=True)
    live = player.shell.live
    player.app.notify("A notice")
    player.wait(0.1)
    assert live.notice_floor == live.runner.view.hud.plate_area.bottom < player.shell.ui.free_area.bottom - 40
    [(_, me)], [flag] = live.session.match.query(Seat, Position), live.session.match.the(Plate).marked("goal")
    me.x, me.z, me.y = flag.place
    player.wait(3, fps=4)
    assert player.top.prompt == "Island saved!"
    assert_tidy(player, player.top.content)
    choose(player, "leave")
    player.wait(1, fps=2)
    choose(player, "Later")
    assert player.shell.live.session.match.the(Story).chapter == "island"

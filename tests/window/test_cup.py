import shutil
import signal
import sys
from functools import partial

import pytest
from msgspec.structs import replace

from blockbuddies.app.app import NO_SOUND
from blockbuddies.app.party.lobby import LobbyFlow
from blockbuddies.app.party.match import PartyMatch
from blockbuddies.app.party.practice import PracticeFlow
from blockbuddies.catalog import GAMES
from blockbuddies.components import Seat
from blockbuddies.components.island import Position
from blockbuddies.controls.local_players import KEY_SETS
from blockbuddies.controls.menu import Move
from blockbuddies.island.lobby import SIGN_HIGH, SIGN_LOW, Pad, Signpost
from blockbuddies.party.cup.schedule import LENGTHS, cup_games
from blockbuddies.storage import recent, replays
from blockbuddies.storage.records import Records
from blockbuddies.ui.party.score_towers import TowersCard
from blockbuddies.ui.waiting import WaitingCard
from tests.cups import HOME_ID, chosen, cup_of, make_brief, saved_cup
from tests.helpers import SAMPLES
from tests.window import program
from tests.window.parties import (
    awaited,
    choose,
    enter_party,
    finish_match,
    flow,
    names,
    to_match,
    to_practice,
)
from tests.window.player import xdotool
from tests.window.socket_phone import socket_phone, socket_phones
from tests.window.tidy import assert_tidy
from tests.window.virtual_pad import VirtualPad


@pytest.fixture
def enter(player, monkeypatch):
    """Opens a party, after saving the cup that it is given."""

    def enter(cup=None, round_ticks=6):
        make_brief(monkeypatch.setitem, round_ticks)
        return enter_party(player, cup)

    player.resize(560, 350)
    return enter


def duels(cup, *pairs):
    return replace(cup, fixtures=tuple(chosen("tag", "classic", pair, 0) for pair in pairs))


def commands(player):
    """Those of people."""
    player.wait(0.05)
    session = player.shell.live.session
    return [
        (each.seat, each.action)
        for _, each in session.replay().commands
        if session.setup.seats[each.seat - 1] == "human"
    ]


def on_podium(player):
    return isinstance(player.top, TowersCard) and any(tower.champion for tower in player.top.towers)


def press_on_to_the_podium(player):
    for keys in KEY_SETS[: len(player.shell.players.asleep)]:
        player.shell.players.claim(keys)
    for _ in range(200):
        if on_podium(player):
            return
        player.tap("space")
        player.wait(0.9, fps=4, seen=False)
    raise AssertionError("the podium never came")


def test_a_cup_is_killed_halfway_and_resumes_to_its_podium(display, request, monkeypatch):
    def press_on_to(matches):
        xdotool("key", "space", "sleep", 0.7)  # a card ignores a finger that never rests
        return saved_cup() and len(saved_cup().results) >= matches

    monkeypatch.setattr(program, "command", lambda: [sys.executable, "-m", "tests.cups"])
    monkeypatch.chdir(SAMPLES.parent.parent)
    with program.running() as game:
        xdotool("key", "v", "slash")
        for matches in range(1, 4):
            program.wait_for(partial(press_on_to, matches))
        seen = saved_cup().results
        game.kill()
        assert (game.wait(), game.stderr.read()) == (-signal.SIGKILL, NO_SOUND + "\n")
    before = saved_cup()
    assert before.results[: len(seen)] == seen  # one more may have ended as it was killed

    player = request.getfixturevalue("player")
    request.getfixturevalue("enter")()
    assert saved_cup() == before
    assert [tower.points for tower in player.top.towers] == [line.points for line in before.standings]
    press_on_to_the_podium(player)
    assert (saved_cup().results[: len(seen)], len(saved_cup().results)) == (seen, LENGTHS["medium"])
    assert {name: record["cups"] for name, record in Records(GAMES, pytest.fail).by_name.items()} == {
        "Fox": 1,
        "Panda": 1,
    }


def test_a_cup_and_records_of_the_first_release_are_played_to_the_end(player, enter, home):
    home.mkdir(exist_ok=True)
    for name in ("cup", "records"):
        shutil.copy(SAMPLES / f"{name}-1.json", home / f"{name}.json")
    old = saved_cup()
    enter()
    press_on_to_the_podium(player)
    assert (saved_cup().fixtures, saved_cup().results[:3]) == (old.fixtures, old.results)
    assert sum(line.points for line in saved_cup().standings) == 6 * (6 * 2 + 2 * 4) + 12 * 4
    assert Records(GAMES, pytest.fail).by_name["Zoë"]["cups"] == 2


def test_a_cup_killed_between_its_last_match_and_the_records_counts_once(player, enter):
    enter(cup_of(played=99))
    assert on_podium(player)
    enter()
    assert isinstance(flow(player), LobbyFlow)
    assert Records(GAMES, pytest.fail).by_name["Ana"]["cups"] == 1


def test_a_match_is_saved_as_it_ends_but_not_if_it_is_left_and_a_practice_never(player, enter):
    enter(duels(cup_of(("human", "easy")), (0, 1), (1, 0)), round_ticks=30)
    player.tap("v")
    to_practice(player)
    player.wait(2, seen=False)
    assert (saved_cup().results, recent.entries(GAMES)) == ((), [])
    to_match(player)
    player.top.pause()
    choose(player, "Leave", "confirm")
    assert saved_cup().results == ()
    to_match(player)
    player.wait(1, seen=False)
    assert len(saved_cup().results) == 1


def test_a_match_between_bots_is_skipped_to_the_standings(player, enter):
    enter(duels(cup_of(("human", "easy", "easy")), (1, 2), (0, 1)), round_ticks=300)
    to_practice(player)
    player.tap("space", "space")
    player.until(lambda: isinstance(player.top, TowersCard))
    assert {"+12", "beat 1", "+0"} <= set(player.texts())


def test_a_jump_key_drops_a_buddy_in_who_runs_and_changes_hats_on_a_pad(player, enter):
    party = enter()
    player.tap("v")
    player.wait(1, fps=20, seen=False)
    match, hat = player.top.session.match, party.party.players[0].buddy.hat
    [(_, me)], start = match.query(Seat, Position), match.query(Seat, Position)[0][1].x
    player.hold("d")
    player.wait(0.3, fps=20, seen=False)
    player.release("d")
    assert me.x > start
    [place] = (place for pad, place in match.query(Pad, Position) if pad.changes == "hat")
    me.x, me.z = place.x, place.z
    player.tap("v")
    player.wait(1, fps=20)
    assert hat != party.party.players[0].buddy.hat == player.top.runner.sides[0].hat
    heights = {post.changes: at.y for post, at in match.query(Signpost, Position)}
    assert (heights.pop("hat"), set(heights.values())) == (SIGN_HIGH, {SIGN_LOW})


def test_a_practice_starts_the_match_once_all_have_held_their_button_or_pressed_start(player, enter):
    party = enter(duels(cup_of(("human",) * 2), (0, 1)), round_ticks=600)
    pad = VirtualPad(player)
    choose(player, "Resume")
    player.tap("v")
    pad.tap("a")
    to_practice(player)
    assert set(player.top.session.stand_ins) == {1, 2}
    player.tap("v")
    assert (set(player.top.session.stand_ins), awaited(party)) == ({2}, {"Ana", "Bo"})
    player.hold("v")
    player.wait(1.3, seen=False)
    assert awaited(party) == {"Bo"}
    pad.tap("start")
    assert isinstance(flow(player), PartyMatch)
    pad.unplug()


def test_keys_a_pad_and_phones_keep_their_players_as_one_leaves_and_one_arrives(player, enter):
    def play_and_check(*expected):
        """Each presses left, and must move the buddy that is theirs."""
        to_match(player)
        sides = player.top.runner.sides
        assert sorted(sides) == sorted(looks[name] for name, _ in expected)
        for name, press in expected:
            seat = sides.index(looks[name]) + 1
            press(seat)
            assert (seat, "+left") in commands(player)[-2:]
        assert {side.name for side in sides} <= set(player.texts(player.top.runner.view.hud))
        finish_match(player)
        assert sorted(tower.side for tower in player.top.towers) == sorted(sides)
        assert replays.load(recent.entries(GAMES)[0].path, GAMES).setup.sides == sides

    def on(phone):
        def press(seat):
            phone.await_page(
                lambda page: page["party"]["stage"] == "match" and page["seats"][seat - 1]["holder"] == "you"
            )
            phone.send(["press", seat, "+left"])

        return press

    party = enter(round_ticks=600)
    pad = VirtualPad(player)
    with socket_phones(player) as join:
        player.tap("v")
        ana, bo = join("a"), join("b")
        pad.tap("x")
        player.tap("/")
        for phone, name in ((ana, "Ana"), (bo, "<b>Bo")):
            phone.await_page(lambda page: page["party"] and page["party"]["picture"])
            phone.send(["name", name], ["choose", "boost"])
        looks = {each.name: each.side for each in party.party.players}
        fox, _, _, otter, koala = looks
        player.top.pause()
        choose(
            player,
            *(
                id
                for id in player.top.buttons
                if id in set(cup_games(GAMES)) - {"quicktag", "blocks", "castles"}
            ),
        )
        staying = (
            (fox, lambda _: player.tap("a")),
            ("<b>Bo", on(bo)),
            (otter, lambda _: pad.tap("left")),
            (koala, lambda _: player.tap("left")),
        )
        choose(player, "start")
        play_and_check(("Ana", on(ana)), *staying)

        ana.await_page(lambda page: "leave" in page["buttons"])
        ana.send(["choose", "leave"])
        cy = join("c")
        cy.await_page(lambda page: page["party"] and page["party"]["picture"])
        cy.send(["name", "Cy"])
        looks["Cy"] = party.party.players[-1].side
        play_and_check(("Cy", on(cy)), *staying)
    pad.unplug()


def test_a_bot_plays_for_a_pad_that_is_away_until_it_is_back(player, enter):
    enter(duels(cup_of(("human",) * 2), (1, 0)), round_ticks=900)
    pad = VirtualPad(player)
    choose(player, "Resume")
    player.tap("v")
    pad.tap("a")
    to_match(player)
    pad.unplug()
    assert isinstance(player.top, WaitingCard)
    choose(player, "Go on without them", "Go on")
    player.wait(0.1)
    assert set(player.top.session.stand_ins) == {1}
    pad.plug()
    pad.tap("left")
    assert (player.top.session.stand_ins, commands(player)[-1]) == ({}, (1, "-left"))
    pad.unplug()


def test_a_phone_that_speaks_only_the_first_protocol_takes_a_seat_and_plays(player, enter):
    def await_seats(*wanted):
        phone.await_page(
            lambda page: tuple((seat["name"], seat["holder"]) for seat in page["seats"]) == wanted
        )

    enter(duels(cup_of(("human",) * 3, names=("Ana", "Bo", "<b>Cy")), (2, 0)), round_ticks=600)
    choose(player, "Resume")
    with socket_phone(player) as phone:
        await_seats(("Ana", "free"), ("Bo", "free"), ("<b>Cy", "free"))
        player.rest()
        phone.send(["sit", 3], ["choose", "start"], ["choose", "start"])
        assert isinstance(flow(player), PracticeFlow)
        await_seats(("<b>Cy", "you"), ("Ana", "taken"))
        phone.send(["press", 1, "+jump"])
        player.wait(1.2, seen=False)
        choose(player, "Go on without them", "Go on")
        phone.send(["press", 2, "+use"], ["press", 1, "-jump"], ["press", 1, "+right"])
        assert isinstance(flow(player), PartyMatch)
        assert [action for seat, action in commands(player) if seat == 1][-1] == "+right"
        assert set(player.top.session.stand_ins) == {2}


def test_two_players_cannot_have_one_name_and_a_name_can_be_forgotten(player, enter):
    Records(GAMES, pytest.fail).count(cup_of(played=99), HOME_ID)
    party = enter()
    player.tap("v", "/", "space")
    choose(player, "Players", "name 1", "name Ana")
    player.wait(0.1)
    choose(player, "name 2")
    player.rest()
    player.tap("a", "n", "a", "enter")
    assert "already here" in player.app.chrome.notice
    xdotool("key", *["BackSpace"] * 3)
    player.tap("b", "o", "enter")
    assert names(party) == ["Ana", "Bo"]
    choose(player, "Done", "Records", "forget Cy", "Keep", "forget Di", "Forget")
    assert list(Records(GAMES, pytest.fail).by_name) == ["Ana", "Bo", "Cy"]
    assert Records(GAMES, pytest.fail).story[0].others == ("Bo", "Cy", "A guest")


@pytest.mark.parametrize("size", [(560, 350), (360, 640)], ids=str)
@pytest.mark.parametrize("count", [2, 8])
def test_every_card_is_tidy_with_any_names(player, enter, size, count):
    def check(*names):
        for name in names:
            player.wait(1, fps=2, seen=False)
            assert_tidy(player, player.top.content)
            choose(player, name)

    player.resize(*size)
    cup = cup_of(["human"] * count, names=("W" * 12, "🙂 שלום", "<script>", "@" * 12, *"efgh"))
    everyone = tuple(range(count))
    fixtures = (
        chosen("blocks", "goldrush", everyone[:4], 0),
        chosen("quicktag", "stopwatch", everyone, 0, worth=2),
    )
    enter(replace(cup, fixtures=fixtures, feats={"puddles": {0: 1}}, aims=()))
    check("Resume")
    assert_tidy(player, flow(player).hud)
    player.top.pause()
    check("Players", "Done", "start")
    for onward in ("next_match", "surprises"):
        assert_tidy(player, flow(player).dock, player.top.runner.view.hud)
        to_match(player)
        while "continue" not in getattr(player.top, "buttons", ()):
            player.top.move(Move.START)
            player.wait(0.1, seen=False)
        check("Continue", onward)
    check("podium", "Records", "Back", "island")

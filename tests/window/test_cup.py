import signal
import sys
from functools import partial

import pytest
from msgspec.structs import replace

from blockbuddies.app.app import NO_SOUND
from blockbuddies.app.cup.flow import open_cup
from blockbuddies.app.live_screen import LiveScreen
from blockbuddies.controls.menu import Move
from blockbuddies.cup.schedule import Fixture
from blockbuddies.storage.cup import cup_file
from blockbuddies.storage.records import Records
from blockbuddies.ui.cup.players import PlayersCard
from blockbuddies.ui.cup.podium import PodiumCard
from blockbuddies.ui.cup.standings import StandingsCard
from blockbuddies.ui.waiting import WaitingCard
from tests.cups import cup_of, make_brief
from tests.helpers import SAMPLES
from tests.window import program
from tests.window.player import xdotool
from tests.window.socket_phone import socket_phone
from tests.window.tidy import assert_tidy
from tests.window.virtual_pad import VirtualPad


@pytest.fixture
def enter(player, monkeypatch):
    """Opens the Party Cup, after saving the cup that it is given."""

    def enter(cup=None, round_ticks=6):
        make_brief(monkeypatch.setitem, round_ticks)
        if cup:
            cup_file().save(cup)
        player.ui.screens.pop_to(None)
        open_cup(player.shell, lambda: player.ui.screens.pop_to(None))
        player.wait(1 / 60)

    player.resize(560, 350)
    return enter


def saved():
    return cup_file().load()[0]


def duels(cup, *pairs):
    return replace(cup, fixtures=tuple(Fixture("tag", "classic", pair, 0) for pair in pairs))


def choose(player, *names):
    for name in names:
        player.button(name).action()


def commands(player):
    player.wait(0.05)
    return [(command.seat, command.action) for _, command in player.top.session.replay().commands]


def test_a_cup_for_four_is_killed_halfway_and_resumes_to_its_podium(display, request, monkeypatch):
    def press_on_to(matches):
        xdotool("key", "space", "sleep", 0.7)  # a card ignores a finger that never rests
        return saved() and len(saved().results) >= matches

    monkeypatch.setattr(program, "command", lambda: [sys.executable, "-m", "tests.cups"])
    monkeypatch.chdir(SAMPLES.parent.parent)
    with program.running() as game:
        xdotool("key", *["Tab"] * 7, "Return", "M", "i", "a", "space", "L", "i", "Return")
        for matches in range(1, 5):
            program.wait_for(partial(press_on_to, matches))
        seen = saved().results
        game.kill()
        assert (game.wait(), game.stderr.read()) == (-signal.SIGKILL, NO_SOUND + "\n")
    before = saved()
    assert before.results[: len(seen)] == seen  # one more may have ended as it was killed
    assert [(p.name, p.kind) for p in before.players[::3]] == [("Mia Li", "human"), ("Gizmo", "easy")]

    player = request.getfixturevalue("player")
    request.getfixturevalue("enter")()
    assert saved() == before
    texts = player.texts()
    assert f"{len(before.results)} of 9 played" in texts
    for line in before.standings:
        assert texts[texts.index(before.players[line.player].name) + 3] == str(line.points)
    for _ in range(60):
        if not isinstance(player.top, PodiumCard):
            player.tap("space")
            player.wait(0.7, fps=5)
    cup = saved()
    assert isinstance(player.top, PodiumCard)
    assert (cup.results[: len(seen)], len(cup.results)) == (seen, 9)
    assert sum(line.points for line in cup.standings) == 6 * (6 * 2 + 2 * 4) + 12 * 4
    assert {name: record["cups"] for name, record in Records(pytest.fail).by_name.items()} == {
        "Mia Li": 1,
        "Panda": 1,
    }


def test_a_cup_killed_between_its_last_match_and_the_records_counts_once(player, enter):
    enter(cup_of(played=9))
    assert isinstance(player.top, PodiumCard)
    enter()
    assert isinstance(player.top, PlayersCard)
    assert "Ana" in player.texts()
    assert Records(pytest.fail).by_name["Ana"]["cups"] == 1


def test_a_match_is_saved_as_it_ends_but_not_if_it_is_left(player, enter):
    enter(duels(cup_of(("human", "easy")), (0, 1), (1, 0)), round_ticks=30)
    choose(player, "Resume", "Play")
    player.tap("escape")
    choose(player, "Leave")
    assert saved().results == ()
    choose(player, "Next match", "Play")
    while isinstance(player.top, LiveScreen):
        player.wait(0.1)
    assert len(saved().results) == 1


def test_a_match_between_bots_is_skipped_to_the_standings(player, enter):
    enter(duels(cup_of(("human", "easy", "easy")), (1, 2), (0, 1)), round_ticks=300)
    choose(player, "Resume", "Watch")
    player.tap("space")
    player.until(lambda: isinstance(player.top, StandingsCard))
    assert {"+12", "+0", "sat out"} <= set(player.texts())


def test_a_pad_follows_its_player_from_seat_to_seat_and_through_a_reconnection(player, enter):
    enter(duels(cup_of(("human",) * 3), (1, 2), (2, 0), (0, 1)), round_ticks=600)
    pad = VirtualPad(player)
    pad.tap("a", "start", "start")
    pad.tap("left")
    player.tap("d")
    assert commands(player) == [(1, "+right"), (1, "-right")]  # Ana sits out, and Bo has the first keys
    pad.unplug()
    assert isinstance(player.top, LiveScreen)
    player.top.session.run()
    player.top.flow.leave()
    player.until(lambda: isinstance(player.top, StandingsCard))
    choose(player, "Next match")
    pad.plug()
    assert player.app.chrome.notice.endswith("Ana's gamepad is back.")
    player.rest()
    pad.tap("start")
    assert player.texts(player.top.flow.plates) == ["Cy", "Ana"]
    pad.tap("left")
    assert commands(player) == [(2, "+left"), (2, "-left")]
    pad.unplug()
    assert isinstance(player.top, WaitingCard)
    pad.plug()
    player.ui.screens[0].quit()
    assert list(player.party.holders) == [1]
    pad.unplug()


def test_a_phone_joins_by_name_and_drives_whichever_seat_its_player_gets(player, enter):
    def await_seats(*wanted):
        phone.await_page(
            lambda page: tuple((seat["name"], seat["holder"]) for seat in page["seats"]) == wanted
        )

    enter(duels(cup_of(("human",) * 3, names=("Ana", "Bo", "<b>Cy")), (2, 0)), round_ticks=600)
    with socket_phone(player) as phone:
        await_seats(("Ana", "free"), ("Bo", "free"), ("<b>Cy", "free"))
        phone.send(["sit", 3], ["choose", "start"], ["choose", "start"])
        await_seats(("<b>Cy", "you"), ("Ana", "taken"))
        phone.send(["press", 2, "+left"], ["press", 1, "+right"])
        assert commands(player) == [(1, "+right")]


def test_two_players_cannot_have_one_name_and_a_name_can_be_forgotten(player, enter):
    Records(pytest.fail).count(cup_of(played=9))
    enter()
    choose(player, "2 players", "name 1", "name Ana", "name 2")
    player.tap("a", "n", "a", "enter")
    assert "already in this cup" in player.app.chrome.notice
    xdotool("key", *["BackSpace"] * 3)
    player.tap("b", "o", "enter")
    assert [each.name for each in player.top.players] == ["Ana", "Bo"]
    choose(player, "Records", "forget Cy", "Keep", "forget Di", "Forget")
    assert list(Records(pytest.fail).by_name) == ["Ana", "Bo", "Cy"]


@pytest.mark.parametrize("size", [(560, 350), (360, 640)], ids=str)
def test_every_card_is_tidy_with_any_names(player, enter, size):
    def check(*names):
        for name in names:
            assert_tidy(player, player.top.content)
            choose(player, name)

    player.resize(*size)
    cup = cup_of(names=("W" * 12, "<script>", "🙂 שלום", "@" * 12))
    for game, seats in (("blocks", (0, 3)), ("quicktag", (0, 1, 2, 3))):
        enter(replace(cup, fixtures=(Fixture(game, "classic", seats, 0, double=len(seats) > 2),)))
        check("Resume", "Play")
        match = player.top
        assert_tidy(player, match.flow.plates, match.runner.view.hud)
        while "continue" not in getattr(player.top, "buttons", ()):
            player.top.move(Move.START)
            player.wait(0.1)
        check("Continue")
    tied = replace(cup, id="tied", results=tuple((0,) * len(fixture.players) for fixture in cup.fixtures))
    enter(tied)
    assert "share the Party Cup!" in player.texts()
    check("Records", "Back", "New cup", "Back")

"""Several people press at once, and one of them drops out."""

import pytest
from msgspec.structs import replace

from blockbuddies.app.party.lobby import LobbyFlow
from blockbuddies.app.party.practice import PracticeFlow
from blockbuddies.catalog import GAMES
from blockbuddies.components import Buttons
from blockbuddies.controls.phone.types import Quiet
from blockbuddies.games.blocks import builds
from blockbuddies.storage.cup import cup_file
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.hub import Hub
from blockbuddies.ui.pause import PauseMenu
from blockbuddies.ui.result import ResultCard
from blockbuddies.ui.waiting import WaitingCard
from tests.cups import HOME_ID, chosen, cup_of
from tests.helpers import SAMPLES
from tests.window.parties import choose, enter_party, flow, to_practice
from tests.window.socket_phone import socket_phones
from tests.window.tidy import assert_tidy
from tests.window.virtual_pad import VirtualPad


@pytest.fixture
def join(player):
    player.resize(480, 300)
    with socket_phones(player) as join:
        yield join


def seat_two(player, join, game="tag", **rules):
    player.open(game, **rules)
    ana, bo = join("a"), join("b")
    ana.sit(1)
    bo.sit(2)
    return ana, bo


def start(player, phone):
    phone.choose("start")
    phone.await_page(lambda page: page["playing"])
    player.rest()


def open_a_cup(player):
    cup_file(GAMES, HOME_ID).save(
        replace(cup_of(("human",) * 2), fixtures=(chosen("tag", "classic", (0, 1), 0),) * 2)
    )
    enter_party(player)


def test_a_quiet_phone_lets_go_and_play_goes_on(player, join, monkeypatch):
    ana, _ = seat_two(player, join, count_in_ticks=1)
    start(player, ana)
    ana.send(["press", 1, "+left"])
    [red, _] = player.screen.session.match.every(Buttons)
    assert red.held == ["left"]
    messages = iter([[Quiet(1)]])
    monkeypatch.setattr(player.app.phones.server, "take", lambda: next(messages, []))
    player.wait(0.2)
    assert (red.held, player.screen.running) == ([], True)


@pytest.mark.parametrize("gap", [0.15, 1], ids=["mashing", "slowly"])
@pytest.mark.parametrize("taps", [["accept"], ["start"], ["down", "accept"], ["back", "down"]], ids="+".join)
def test_the_pause_holds_while_one_phone_sleeps_and_another_keeps_tapping(player, join, taps, gap):
    ana, bo = seat_two(player, join)
    start(player, bo)
    bo.send(["press", 2, "+jump"], ["press", 2, "-jump"])
    ana.sleep()
    session, ticks = player.screen.session, player.report["ticks"]
    for tap in taps * 4:
        bo.choose(tap)
        player.wait(gap, fps=2, seen=False)
    assert (player.screen.session, player.report["ticks"]) == (session, ticks)


def test_every_phone_says_whom_it_waits_for_and_a_tapper_does_not_resume_when_they_are_back(player, join):
    ana, bo = seat_two(player, join)
    start(player, bo)
    ana.sleep()
    bo.await_page(lambda page: "Waiting for Red" in page.values())
    player.rest()
    join("a")
    for _ in range(6):
        bo.choose("accept")
        player.wait(0.3, seen=False)
    assert isinstance(player.top, PauseMenu)
    player.rest()
    bo.choose("accept")
    assert player.screen.running


def test_a_sleepers_seat_is_kept_until_the_others_choose_to_go_on(player, join):
    ana, bo = seat_two(player, join)
    start(player, bo)
    ana.sleep()
    cy = join("c")
    cy.sit(1)
    assert list(player.controllers.holders) == [2]
    player.rest()
    bo.choose("down", "accept", "right", "accept")
    assert player.screen.running
    cy.await_page(lambda page: page["seats"][0]["holder"] == "free")
    join("a")
    assert player.controllers.holders[1].number == 1


def test_a_ninth_phone_does_not_get_a_sleepers_place(player, join):
    ana, _ = seat_two(player, join)
    for letter in "cdef01":
        join(letter)
    ana.sleep()
    player.wait(0.1)
    assert join("9", admitted=False).close_code() == 4002
    join("a")
    assert list(player.controllers.holders) == [2, 1]


def test_two_phones_that_tap_pause_or_start_together_make_one_step(player, join):
    ana, bo = seat_two(player, join)
    start(player, ana)
    ana.choose("back")
    player.wait(0.35)
    bo.choose("back")
    assert isinstance(player.top, PauseMenu)

    player.ui.screens.pop_to(None)
    open_a_cup(player)
    player.wait(1)
    ana.choose("start")
    player.wait(0.35)
    bo.choose("start")
    assert (isinstance(flow(player), LobbyFlow), player.top.running) == (True, True)


def test_a_result_ignores_each_player_until_they_have_rested(player):
    player.open(round_ticks=30)
    pad = VirtualPad(player)
    pad.tap("a", "start")
    for _ in range(12):
        pad.tap("a")
        player.wait(0.25, seen=False)
    assert isinstance(player.top, ResultCard)
    player.tap("space")
    assert player.screen.running


def test_a_practice_waits_for_a_phone_that_fell_asleep_before_it(player, join):
    open_a_cup(player)
    player.button("resume").action()
    ana, bo = join("a"), join("b")
    ana.sit(1)
    bo.sit(2)
    ana.sleep()
    to_practice(player)
    player.rest()
    bo.choose("start")
    player.wait(1)
    assert (player.top.prompt, type(flow(player))) == ("Waiting for Ana", PracticeFlow)


def test_back_and_start_in_the_hub_ask_before_quitting(player, join):
    player.open()
    phone = join("a")
    phone.choose("back", "back", "start", "start")
    assert (player.app.running, type(player.top)) == (True, Confirm)
    phone.choose("accept")
    assert isinstance(player.top, Hub)
    phone.choose("accept", "right", "accept")
    phone.await_page(lambda page: "at the computer" in page["prompt"])
    assert player.app.running
    player.rest()
    player.tap("enter")
    assert not player.app.running


def test_a_phone_cannot_delete_a_build_and_a_deletion_can_be_undone(player, join):
    builds.SHELF.save(path := builds.SHELF.new_path(), build := builds.SHELF.load(SAMPLES / "build-3.json"))
    player.open(mode="free")
    phone = join("a")
    choose(player, "gallery", "item 0", "delete")
    player.rest()
    phone.choose("right", "accept")
    assert (player.top.focus, builds.SHELF.listed()) == ("confirm", [path])
    player.tap("enter")
    assert builds.SHELF.listed() == []
    choose(player, "undelete")
    assert (builds.SHELF.listed(), builds.SHELF.load(path), "undelete" in player.top.buttons) == (
        [path],
        build,
        False,
    )


def test_nobody_waits_for_the_phone_of_a_player_who_is_out(player, join):
    player.open(
        "quicktag", ["human"] * 3, lives=1, round_ticks=(600, 5, 600), count_in_ticks=1, break_ticks=1
    )
    phones = {seat: join(letter) for seat, letter in enumerate("abc", start=1)}
    for seat, phone in phones.items():
        phone.sit(seat)
    start(player, phones[1])
    player.wait(1, seen=False)
    phones.pop(player.report["rounds"][0]["loser"]).sleep()
    player.wait(0.1)
    assert player.screen.running
    phones.popitem()[1].sleep()
    player.wait(0.1)
    assert (type(player.top), len(player.top.absent)) == (WaitingCard, 1)


def test_two_pads_of_one_model_come_back_to_their_own_players_in_any_order(player):
    player.open("tag")
    red, blue = VirtualPad(player), VirtualPad(player)
    red.tap("a")
    blue.tap("a")
    player.tap("space")
    for step in (blue.unplug, red.unplug, blue.plug, red.plug):
        step()
    assert "Red, press a button on your gamepad." in player.texts()
    red.tap("a")
    player.wait(0.1)
    assert "Blue, press a button on your gamepad." in player.texts()
    blue.tap("a")
    player.rest()
    player.tap("enter")
    red.set("left", True)
    assert [each.held for each in player.screen.session.match.every(Buttons)] == [["left"], []]


def test_a_bots_seat_that_is_given_up_is_a_bots_again_and_one_person_has_one_seat(player, join):
    def own_seat(number):
        phone.await_page(lambda page: page["seats"][number - 1]["holder"] == "you")

    player.open("quicktag", ["human", "easy", "hard", "hard"])
    phone = join("a")
    phone.sit(3)
    own_seat(3)
    assert player.controllers.kinds[2] == "human"
    phone.send(["sit", 3])
    assert player.controllers.kinds == ("human", "easy", "hard", "hard")
    phone.sit(3)
    player.tap("escape")
    player.click("blocks")
    phone.await_page(lambda page: len(page["seats"]) == 2)
    phone.send(["sit", 1])
    player.tap("escape")
    player.click("quicktag")
    assert (list(player.controllers.holders), list(player.controllers.kinds)) == (
        [1],
        ["human", "easy", "hard", "hard"],
    )


@pytest.mark.parametrize("size", [(640, 360), (360, 640)], ids=str)
def test_the_waiting_card_is_tidy_with_everyone_away(player, join, size):
    player.resize(*size)
    ana, bo = seat_two(player, join, "quicktag")
    pad = VirtualPad(player)
    pad.tap("a", "start")
    for leave in (ana.sleep, bo.sleep, pad.unplug):
        leave()
    assert (type(player.top), len(player.top.absent)) == (WaitingCard, 3)
    assert_tidy(player, player.top.content)


@pytest.mark.parametrize("game", ["blocks", "train"])
def test_keys_and_the_mouse_are_asked_before_they_end_a_match_that_is_well_on(player, game):
    screen = player.open(game, seats=("human", "hard"))
    player.tap("space")
    screen.session.run(until_tick=1000)
    player.tap("escape")
    player.click("leave")
    assert (type(player.top), player.top.prompt) == (Confirm, "End this match?")
    player.tap("enter", "up", "up", "enter")
    assert (type(player.top), screen.session.match.ticks >= 1000) == (Confirm, True)
    player.click("confirm")
    assert screen.running
    assert screen.session.match.ticks < 60


def test_a_phone_is_asked_before_it_ends_a_match_that_is_well_on(player, join):
    ana, _ = seat_two(player, join)
    start(player, ana)
    player.screen.session.run(until_tick=1000)
    ana.choose("back", "down", "down", "down", "accept")
    assert (type(player.top), player.top.prompt) == (Confirm, "End this match?")
    ana.choose("accept")
    assert isinstance(player.top, PauseMenu)
    ana.choose("accept", "right", "accept")
    assert player.screen.waiting

"""What people at a party stumble over, tried in the real window."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from blockbuddies.app.party.lobby import LobbyFlow
from blockbuddies.app.party.match import PartyMatch
from blockbuddies.app.party.practice import PracticeFlow
from blockbuddies.catalog import GAMES
from blockbuddies.components import Buttons, Seat
from blockbuddies.components.island import Position
from blockbuddies.home.visitor import Visitor
from blockbuddies.island.lobby import Pad
from blockbuddies.net.rooms import join_room
from blockbuddies.party.state import Island, Practice, Result, Standings
from blockbuddies.storage.identity import Identity
from blockbuddies.storage.records import Records
from blockbuddies.storage.settings_schema import Settings
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.naming import NameCard
from blockbuddies.ui.party.score_towers import READING_SECONDS
from blockbuddies.ui.result import ResultCard
from tests.cups import HOME_ID, chosen, cup_of, make_brief, saved_cup
from tests.helpers import setup_of
from tests.toy_game import TOY, Run
from tests.window.parties import (
    LOOPBACK,
    choose,
    enter_party,
    flow,
    live_until,
    names,
    showing,
    to_match,
    to_practice,
)
from tests.window.socket_phone import socket_phones
from tests.window.virtual_pad import VirtualPad


@pytest.fixture
def join(player, monkeypatch):
    make_brief(monkeypatch.setitem, round_ticks=120)
    player.resize(560, 350)
    with socket_phones(player) as join:
        yield join


@pytest.fixture
def package(monkeypatch):
    monkeypatch.setitem(GAMES, TOY.id, TOY)
    monkeypatch.setattr(GAMES, "from_packages", {TOY.id})


def cup_with(*games, kinds=("human", "human"), results=()):
    everyone = tuple(range(len(kinds)))
    fixtures = tuple(chosen(game, "classic", everyone, seed) for seed, game in enumerate(games, start=5))
    return replace(cup_of(kinds), fixtures=fixtures, results=results)


def page_of(phone, wanted=lambda page: True):
    pages = []
    phone.await_page(lambda page: page["party"] and wanted(page) and not pages.append(page))
    return pages[0]


def to_result(player):
    to_match(player)
    player.until(lambda: player.wait(0.5, seen=False) or isinstance(player.top, ResultCard))


class Caller:
    """Another home that asks to join."""

    def __init__(self, party, *names):
        self.home = Visitor(join_room(Settings(), party.other_homes.invite), Identity(), GAMES, names)
        self.close = self.home.close

    def frame(self, now, seconds):
        self.home.update(now)
        self.home.flush()


def test_a_direction_that_is_held_from_the_practice_runs_on_in_the_match(player, join):
    enter_party(player, cup_with("paint"))
    player.tap("v", "/")
    to_practice(player)
    player.hold("d")
    player.rest()
    player.tap("space")
    player.wait(0.2)
    assert isinstance(flow(player), PartyMatch)
    assert [each.held for each in player.top.session.match.every(Buttons)] == [["right"], []]
    player.release("d")
    player.wait(0.2)
    assert [each.held for each in player.top.session.match.every(Buttons)] == [[], []]


@pytest.mark.parametrize("game", ["castle", "towers"])
def test_a_practice_has_the_teams_and_places_of_its_match(player, join, game):
    def places():
        return {seat.number: (at.x, at.z) for seat, at in player.top.session.match.query(Seat, Position)}

    enter_party(player, cup_with(game, kinds=("human", *["easy"] * 5)))
    player.tap("v")
    to_practice(player)
    practised = places()
    to_match(player)
    assert places() == practised


def test_one_players_down_and_anothers_jump_on_a_result_only_go_on(player, join):
    party = enter_party(player, cup_with("paint", "paint"))
    player.tap("v", "/")
    to_result(player)
    player.rest()
    player.tap("down", "v")
    assert type(party.party.phase) is Standings


def test_a_second_jump_after_a_result_does_not_skip_the_standings(player, join):
    party = enter_party(player, cup_with("paint", "paint"))
    pad = VirtualPad(player)
    player.tap("v")
    pad.tap("a")
    to_result(player)
    player.rest()
    for _ in range(12):
        pad.tap("a")
        player.wait(0.4, seen=False)
    assert type(party.party.phase) is Standings
    player.wait(READING_SECONDS, seen=False)
    pad.tap("a")
    assert type(party.party.phase) is Practice
    pad.unplug()


def test_the_question_names_all_who_ask_and_leaving_asks_before_it_ends_their_visit(player, join):
    party = enter_party(player)
    party.other_homes.host(LOOPBACK)
    with closing(Caller(party, "Ana")) as caller:
        live_until(player, lambda: showing(player, "Let Ana join?"), caller)
        caller.home.names = ["Ana", "Bo", "Cy"]
        live_until(player, lambda: showing(player, "Let Ana, Bo and Cy join?"), caller)
        choose(player, "confirm", "done")
        live_until(player, lambda: caller.home.is_in, caller)
        player.top.pause()
        choose(player, "leave")
        assert (type(player.top), player.top.focus) == (Confirm, "keep")
        assert showing(player, "The other homes are sent away.")


def test_a_saved_cup_stays_on_offer_after_hosting_a_game_or_calling_in_vain(player, join):
    cup = cup_with("paint", "sumo", results=((2, 1),))
    party = enter_party(player, cup)
    choose(player, "Resume")
    party.other_homes.host(LOOPBACK)
    party.other_homes.visit(party.other_homes.invite)
    choose(player, "Cancel")
    player.top.pause()
    assert showing(player, "Go on with the cup")

    party = enter_party(player)
    party.other_homes.host_as_asked(LOOPBACK, setup_of("paint"), ("human", "guest"))
    choose(player, "done")
    player.top.pause()
    assert ("resume" in player.top.buttons, saved_cup()) == (True, cup)


def test_phones_say_who_they_are_take_it_back_and_resume(player, join):
    party = enter_party(player, cup_with("paint", "sumo", results=((2, 1),)))
    phone = join("a")
    assert [seat["holder"] for seat in page_of(phone)["seats"]] == ["free", "free"]
    phone.send(["sit", 1])
    page_of(phone, lambda page: page["party"]["name"] == "Ana" and "not_me" in page["buttons"])
    phone.choose("not_me")
    phone.send(["sit", 2])
    told = page_of(phone, lambda page: page["party"]["name"] == "Bo")["party"]
    assert (told["status"], told["hint"]) == ("You are 2nd, with 0 points", "Tap Start to resume the cup")
    assert [each.name for each in party.players.unclaimed] == ["Ana"]
    player.wait(1)
    phone.choose("start")
    assert type(party.party.phase) is Island


def test_each_refused_name_has_its_own_answer_and_a_reload_brings_none_back(player, join):
    enter_party(player)
    player.tap("v")
    phone = join("a")
    for count in (1, 2):
        phone.send(["name", "Fox"])
        told = page_of(phone, lambda page, count=count: page["party"]["answers"] == count)["party"]
        assert "already here" in told["objection"]
    phone.sleep()
    page_of(join("a"), lambda page: page["party"]["name"] and not page["party"]["objection"])


def test_a_phone_changes_its_hat_in_a_pause_and_on_a_result(player, join):
    party = enter_party(player, cup_with("paint", "paint", kinds=("human", "easy")))
    phone = join("a")
    phone.sit(1)
    to_match(player)
    hats = [party.party.players[0].buddy.hat]
    player.top.pause()
    phone.choose("hat")
    hats.append(party.party.players[0].buddy.hat)
    choose(player, "resume")
    player.until(lambda: player.wait(0.5, seen=False) or isinstance(player.top, ResultCard))
    phone.choose("hat")
    assert (len({*hats, party.party.players[0].buddy.hat}), type(party.party.phase)) == (3, Result)


def test_a_phone_that_finds_the_party_full_gets_in_when_someone_leaves(player, join):
    party = enter_party(player)
    player.tap("v")
    phones = [join(letter) for letter in "abcdef01"]
    assert page_of(phones[-1], lambda page: not page["party"]["name"])["buttons"] == []
    phones[0].choose("leave")
    name = page_of(phones[-1], lambda page: page["party"]["name"])["party"]["name"]
    assert (len(names(party)), names(party)[-1]) == (8, name)


def test_with_only_phones_no_card_speaks_of_keys_pads_or_the_mouse(player, join):
    def strangers(*widgets):
        words = {
            word.strip(":,.") for widget in widgets for text in player.texts(widget) for word in text.split()
        }
        return words & {"Space", "Esc", "Enter", "A", "X", "Stick", "Click", "mouse", "W", "V"}

    enter_party(player, cup_with("paint", kinds=("human", "easy")))
    join("a").sit(1)
    to_practice(player)
    assert not strangers(flow(player).dock)
    to_match(player)
    player.top.pause()
    assert not strangers(player.top.content)
    flow(player).leave()
    player.tap("v")
    to_practice(player)
    assert strangers(flow(player).dock)


def test_a_notice_goes_with_its_cause(player, join):
    enter_party(player)
    join("a").sleep()
    phone = join("a")
    assert "phone is back" in player.app.chrome.notice
    phone.sleep()
    player.wait(0.1)
    assert not player.app.chrome.notice


def test_the_name_pad_lets_keys_type(player, join):
    party = enter_party(player)
    player.tap("v")
    player.wait(1, fps=20, seen=False)
    match = player.top.session.match
    [(_, me)] = match.query(Seat, Position)
    [place] = (place for pad, place in match.query(Pad, Position) if pad.changes == "name")
    me.x, me.z = place.x, place.z
    player.tap("v")
    player.wait(1, fps=20)
    assert isinstance(player.top, NameCard)
    player.rest()
    player.tap("e", "v", "a", "enter")
    assert (names(party), type(flow(player))) == (["eva"], LobbyFlow)


def test_only_the_computer_forgets_a_player_and_it_can_be_undone(player, join):
    def remembered():
        return list(Records(GAMES, pytest.fail).by_name)

    Records(GAMES, pytest.fail).count(cup_of(played=99), HOME_ID)
    enter_party(player).menus.show_records()
    phone = join("a")
    choose(player, "forget Di")
    player.rest()
    phone.choose("right", "accept")
    assert (player.top.focus, "Di" in remembered()) == ("confirm", True)
    player.tap("enter")
    assert "Di" not in remembered()
    choose(player, "undo")
    assert sorted(remembered()) == ["Ana", "Bo", "Cy", "Di"]


@pytest.mark.parametrize("fails_in", [PracticeFlow, PartyMatch])
def test_a_packages_game_that_raises_is_named_and_the_cup_goes_on_without_it(
    package, player, join, monkeypatch, fails_in
):
    party = enter_party(player, cup_with("toy", "toy", kinds=("human", "easy", "easy")))
    player.tap("v")
    (to_practice if fails_in is PracticeFlow else to_match)(player)
    monkeypatch.setattr(Run, "process", lambda *_: 1 / 0)
    player.wait(0.2)
    assert "Toy Race has gone wrong" in player.app.chrome.notice
    to_match(player)
    assert "toy" not in {each.game for each in party.party.cup.fixtures}


def test_a_phone_is_told_that_a_bot_has_its_buddy_and_a_long_absence_earns_nothing(player, join, monkeypatch):
    make_brief(monkeypatch.setitem, round_ticks=300)
    party = enter_party(player, cup_with("paint", "paint", kinds=("human", "easy")))
    phone = join("a")
    phone.sit(1)
    to_match(player)
    phone.sleep()
    player.wait(0.1)
    choose(player, "Go on without them", "Go on")
    player.wait(1.5, seen=False)
    phone = join("a")
    page_of(phone, lambda page: "Move to take over" in page["party"]["hint"])
    phone.send(["press", 1, "+left"])
    page_of(phone, lambda page: not page["party"]["hint"])
    player.wait(4, seen=False)
    assert party.party.phase.absent == (1,)


def test_a_phone_that_left_by_mistake_is_offered_its_own_place_and_not_the_sleepers(player, join):
    party = enter_party(player, cup_with("paint", kinds=("human",) * 3))
    phone = join("a")
    phone.sit(2)
    page_of(phone, lambda page: "leave" in page["buttons"])
    phone.choose("leave")
    page = page_of(phone, lambda page: "join" in page["buttons"])
    assert "free" not in [seat["holder"] for seat in page["seats"]]
    phone.choose("join")
    assert [each.name for each in party.players.awake.values()] == ["Bo"]


def test_a_practice_goes_on_waiting_for_someone_when_phones_are_turned_off(player, join):
    enter_party(player, cup_with("paint", kinds=("human", "easy")))
    phone = join("a")
    phone.sit(1)
    to_practice(player)
    phone.sleep()
    player.wait(0.1)
    player.app.phones.stop()
    player.wait(0.1)
    assert player.top.prompt == "Waiting for Ana"

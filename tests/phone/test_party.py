"""A party's pages say where you stand and what to do next, and offer only what will work."""

import pytest
from msgspec.structs import replace

from blockbuddies.controls.phone.types import Chose, Pressed, Sat
from tests.phone.fit import MEASURE, SMALLEST
from tests.phone.pages import (
    ISLAND,
    PARTY_LAYOUTS,
    PAUSED,
    PEOPLE,
    PRACTICES,
    RESULT,
    STANDINGS,
    match_of,
    maybe_mistaken,
    told,
    when_ready,
    who_are_you,
)

pytestmark = pytest.mark.xdist_group("the phone page")

WITH_A_PLAYER = {name: page for name, page in PARTY_LAYOUTS.items() if page.party.name}


def words_on(phone):
    return phone.tab.inner_text("main")


def test_every_page_shows_and_announces_its_hint_once(phone, show):
    for size in SMALLEST:
        phone.turn(size)
        for name, page in WITH_A_PLAYER.items():
            show(page)
            status, hint = page.party.status, page.party.hint
            announced = phone.tab.text_content("[role=status]#announcer")
            assert announced == ("\n".join(filter(None, (status, hint))) or page.prompt), name
            if hint:
                assert words_on(phone).count(hint) == 1, name
                assert "Steer the menu" not in words_on(phone), name
                assert status in words_on(phone) or "workshop" in name, name


def test_under_a_menu_the_phone_steers_it_and_shows_its_prompt(phone, show):
    show(RESULT)
    show(replace(told(RESULT, hint=""), prompt="Leave the cup?"))
    assert "Leave the cup?" in words_on(phone)
    assert "You came" not in words_on(phone)


def test_everyone_in_a_practice_can_say_ready_and_is_asked_again_after_a_change(phone, show, heard):
    only_bots_play = replace(PRACTICES["onlooker"], playing=False)
    for page in (*PRACTICES.values(), only_bots_play):
        show(when_ready(page))
        assert not phone.has("Ready")
        show(page)
        phone.tap("Ready", "Pause")
        assert heard(2) == [Chose(1, "start"), Chose(1, "back")]


@pytest.mark.parametrize("size", SMALLEST)
def test_start_and_ok_wait_in_their_places_until_they_would_work(phone, show, heard, size):
    def places(page):
        show(page)
        return phone.tab.evaluate(MEASURE)["keys"]

    phone.turn(size)
    assert places(PAUSED) == places(STANDINGS) == places(told(RESULT, may_start=False))
    assert phone.tab.locator(".key:disabled:visible").all_inner_texts() == ["OK", "Start"]
    phone.tap("Start", "OK", "Back")
    show(told(ISLAND, may_start=False))
    phone.tap("Start")
    show(RESULT)
    phone.tap("Start", "OK")
    assert heard(3) == [Chose(1, "back"), Chose(1, "start"), Chose(1, "accept")]


@pytest.mark.parametrize("size", SMALLEST)
@pytest.mark.parametrize(
    ("game", "key"), [("stick", "jump 1"), ("rocker", "left 1"), ("blocks", "place"), ("workshop", "place")]
)
def test_a_key_stays_held_and_in_its_place_from_a_practice_into_its_match(phone, show, game, key, size):
    practice = PRACTICES[game]
    changed = replace(practice, seats=(replace(practice.seats[0], name="Bo", color="#ff4747"),))
    phone.turn(size)
    show(maybe_mistaken(practice))
    place = phone.tab.evaluate(MEASURE)["keys"][key]
    phone.hold(key)
    for page in (when_ready(practice), changed, match_of(changed)):
        show(page)
        assert phone.tab.locator(".held").count() == 1
    phone.lift(key)
    assert phone.tab.evaluate(MEASURE)["keys"][key] == place


def test_the_stick_runs_on_from_a_practice_into_its_match(phone, show, heard):
    practice = PRACTICES["stick"]
    show(practice)
    phone.hold("stick 1")
    phone.lean("stick 1", 60, 0)
    show(when_ready(practice))
    show(match_of(practice))
    phone.tap("jump 1")
    phone.lift("stick 1")
    assert heard(4) == [Pressed(1, 1, action) for action in ("+right", "+jump", "-jump", "-right")]


def test_who_are_you_lists_only_those_who_are_free(phone, show, heard):
    show(who_are_you(["taken", "free", "taken", "free"]))
    assert phone.spoken("button") == [PEOPLE[1], PEOPLE[3], "Someone new"]
    phone.tap("Seat 4", "Join")
    assert heard(2) == [Sat(1, 4), Chose(1, "join")]


def test_a_full_party_says_how_to_get_in_and_then_offers_the_place(phone, show, heard):
    show(who_are_you(["taken"] * 8, buttons=()))
    assert words_on(phone).split("\n\n") == [
        "The party is full",
        "You will get in as soon as someone leaves.",
    ]
    show(who_are_you(["taken"] * 7))
    phone.tap("Join")
    assert heard() == [Chose(1, "join")]


def test_a_wrong_name_can_be_given_back_from_any_page_and_from_the_sheet(phone, show, heard):
    for page in (ISLAND, RESULT, PAUSED, *PRACTICES.values(), match_of(PRACTICES["stick"])):
        show(page)
        assert not phone.has("Not me")
        show(maybe_mistaken(page))
        phone.tap("Not me", "My buddy", "Not me")
        assert heard(2) == [Chose(1, "not_me")] * 2
        show(who_are_you(["free"]))
        assert phone.has("Seat 1")

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blockbuddies.controls.guests import KEY_SETS, Guests
from blockbuddies.controls.party import Device, Party
from blockbuddies.core.buddies import HATS
from blockbuddies.cup.cup import Cup
from blockbuddies.storage.records import Records
from tests.cups import cup_of

PHONES = [Device("Phone", number) for number in range(12)]


def party_of(count):
    guests = Guests(Party(), Records(pytest.fail))
    for phone in PHONES[:count]:
        guests.welcome(phone)
    return guests


@settings(max_examples=60)
@given(
    st.lists(
        st.tuples(st.sampled_from(["join", "bot", "leave", "name", "color", "hat"]), st.integers(0, 11)),
        max_size=60,
    )
)
def test_whatever_they_do_names_and_colors_differ_and_devices_stay_with_their_players(steps):
    guests, owners = party_of(0), {}
    for step, which in steps:
        number = which % max(1, len(guests.all)) + 1
        if step == "join" and not guests.party.players_of(PHONES[which]):
            if joined := guests.welcome(PHONES[which]):
                owners[PHONES[which]] = guests.all[joined - 1]
        elif step == "bot" and len(guests.all) < 8:
            guests.add("easy")
        elif step == "leave" and guests.all:
            guests.remove(number)
        elif guests.all:
            guests.change(number, step)
        assert (
            len({each.name for each in guests.all})
            == len({each.side.color for each in guests.all})
            == len(guests.all)
            <= 8
        )
        assert all(guests.all[n - 1] is owners[device] for n, device in guests.party.holders.items())


def test_a_ninth_person_is_refused_but_a_bot_gives_way():
    guests = party_of(7)
    guests.add("hard")
    assert (guests.welcome(PHONES[7]), guests.welcome(PHONES[8])) == (8, None)


def test_a_chosen_color_cannot_be_taken():
    guests = party_of(8)
    guests.change(1, "color")
    chosen = guests.all[0].buddy.color
    for _ in range(9):
        guests.change(2, "color")
        assert guests.all[0].buddy.color == chosen


def test_a_remembered_name_brings_its_buddy_and_boost_another_evening():
    first = party_of(2)
    first.rename(2, "  Zoë\u202e ")
    for what in ("hat", "color", "boost"):
        first.change(2, what)
    first.records.welcome(cup_of(["human"] * 2).with_players(first.entries()))
    later = party_of(2)
    assert "already here" in later.rename(1, later.all[1].name.upper())
    assert later.rename(1, "zoë") is None
    assert later.all[0].side == first.all[1].side


def test_people_of_a_saved_cup_get_the_easy_keys_first_and_someone_alone_gets_bots():
    guests = party_of(0)
    guests.take_from(cup_of(["easy", "human", "hard", "human"]))
    guests.make_playable()
    assert guests.party.holders == {2: KEY_SETS[0], 4: KEY_SETS[1]}
    alone = party_of(1)
    alone.make_playable()
    assert alone.party.kinds == ("human", "easy", "easy", "easy")


def test_someone_who_comes_back_under_their_name_has_their_points():
    guests, cup = party_of(0), cup_of(played=3)
    guests.take_from(cup)
    points = cup.standings[0].points
    guests.remove(1)
    cup = cup.with_players(guests.entries(cup.players))
    guests.rename(guests.welcome(PHONES[0], as_new=True), "Ana")
    cup = cup.with_players(guests.entries(cup.players))
    assert (cup.players[cup.standings[0].player].name, cup.standings[0].points) == ("Ana", points)


def test_a_finished_cup_unlocks_a_hat():
    records = Records(pytest.fail)
    assert records.hats == list(HATS)
    records.count(cup_of(["easy", "hard"], played=99, seed=1))
    assert records.hats == list(HATS)
    records.count(cup_of(played=99))
    assert Records(pytest.fail).hats == ["crown", *HATS]


def test_a_resumed_cup_gives_each_key_set_its_own_player_and_a_phones_player_no_keys():
    first = party_of(1)
    for keys in (KEY_SETS[1], KEY_SETS[0]):
        first.welcome(keys)
    cup = Cup.drawn(first.entries(), Random(0))
    later = party_of(0)
    later.take_from(cup)
    assert later.welcome(KEY_SETS[0]) == 3
    later.make_playable()
    assert later.party.holders == {2: KEY_SETS[1], 3: KEY_SETS[0]}


def test_a_phone_that_left_by_mistake_gets_its_buddy_back():
    guests = party_of(2)
    guests.rename(1, "Zoë")
    guests.change(1, "boost")
    before = guests.all[0].side
    guests.remove(1)
    assert guests.all[guests.welcome(PHONES[0]) - 1].side == before

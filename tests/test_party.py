from hypothesis import given
from hypothesis import strategies as st

from blockbuddies.controls.party import MOST_PLAYERS, Device, Joining, Party, Player
from blockbuddies.controls.press_gate import REST_SECONDS, PressGate
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import WHITE

PAD, TWIN, PHONE = Device("Gamepad", 1), Device("Gamepad", 2), Device("Phone", 1)
KINDS = ("human", "human", "easy", "hard")


def seated(**holders):
    party = Party()
    party.gather("card", (Player(Side(kind, WHITE), kind) for kind in KINDS))
    for name, device in holders.items():
        party.arrive(device, device.kind)
        party.assign(int(name[1]), device)
    return party


def test_a_pad_has_one_seat_and_a_phone_two_and_the_oldest_goes():
    party = seated(p1=PAD, p2=PAD, p3=PHONE, p4=PHONE)
    party.assign(1, PHONE)
    assert party.holders == {2: PAD, 4: PHONE, 1: PHONE}


def test_free_seats_put_untried_keys_before_bots_and_tried_keys_last():
    party = seated()
    party.typed_on.add(1)
    for joining, free in ((Joining.ANYONE, [2, 3, 4, 1]), (Joining.PEOPLE, [2, 1])):
        party.admit(joining)
        assert party.seating.free() == free


def test_a_seat_is_kept_until_the_others_go_on_and_is_given_back_even_then():
    party = seated(p2=PHONE)
    party.leave(PHONE)
    assert (party.kept, party.seating.free()) == ({2: PHONE}, [1])
    party.go_on_without([2])
    assert (party.kept, party.seating.free()) == ({}, [2, 1])
    assert party.arrive(PHONE, "Phone") == [2]


def test_a_device_does_not_get_back_a_seat_that_was_given_away():
    party = seated(p1=PHONE)
    party.leave(PHONE)
    party.assign(1, None)
    assert party.arrive(PHONE, "Phone") == []


def test_two_like_pads_that_both_left_are_not_guessed_at():
    party = seated(p1=PAD, p2=TWIN)
    party.leave(PAD)
    party.leave(TWIN)
    assert (party.arrive(Device("Gamepad", 3), "Gamepad"), list(party.kept)) == ([], [1, 2])


def test_a_seating_takes_devices_along_even_while_away():
    party = seated(p1=PAD, p3=PHONE)
    party.leave(PHONE)
    party.seat([3, 1])
    assert (party.seating.seats_of(PAD), party.seating.kept) == ([2], {1: PHONE})
    party.seat([2, 3])
    assert (party.arrive(PHONE, "Phone"), party.seating.holder(2), party.seating.seats_of(PAD)) == (
        [3],
        PHONE,
        [],
    )


def test_a_pad_that_moves_on_gives_the_bot_back_unless_the_keys_took_the_seat():
    party = seated()
    party.admit(Joining.ANYONE)
    party.choose(3, "human", by=PAD)
    party.choose(4, "human", by=PAD)
    assert party.kinds == ("human", "human", "easy", "human")
    party.choose(4, "human", by=None)
    assert (party.kinds, party.holders) == (("human", "human", "easy", "human"), {})


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["assign", "leave", "arrive"]),
            st.sampled_from([PAD, TWIN, PHONE]),
            st.integers(1, 4),
        )
    )
)
def test_whatever_happens_no_seat_is_both_held_and_awaited_and_no_device_has_too_many(steps):
    party = seated()
    for verb, device, seat in steps:
        getattr(party, verb)(*{"assign": (seat, device), "leave": (device,), "arrive": (device, "")}[verb])
        assert not party.holders.keys() & party.awaited.keys()
        assert len(party.players_of(device)) <= MOST_PLAYERS[device.kind]


def test_between_two_cards_an_impatient_player_is_not_locked_out():
    gate = PressGate()
    gate.close(after_play=False)
    gate.open_for(PAD)
    assert gate.admits(PAD)
    heard = [gate.advance(REST_SECONDS * 0.4) or gate.admits(PHONE) for _ in range(4)]
    assert heard == [False, False, True, True]

from hypothesis import given
from hypothesis import strategies as st

from blockbuddies.controls.press_gate import REST_SECONDS, PressGate
from blockbuddies.controls.seating import MOST_SEATS, Device, Seating

PAD, TWIN, PHONE = Device("Gamepad", 1), Device("Gamepad", 2), Device("Phone", 1)
KINDS = ["human", "human", "easy", "hard"]


def seated(**holders):
    seating = Seating()
    for name, device in holders.items():
        seating.arrive(device, device.kind)
        seating.sit(int(name[1]), device)
    return seating


def test_a_pad_has_one_seat_and_a_phone_two_and_the_oldest_goes():
    seating = seated(p1=PAD, p2=PAD, p3=PHONE, p4=PHONE)
    seating.sit(1, PHONE)
    assert seating.holders == {2: PAD, 4: PHONE, 1: PHONE}


def test_free_seats_put_untried_keys_before_bots_and_tried_keys_last():
    seating = Seating()
    seating.typed_on.add(1)
    assert seating.free(KINDS, bots_too=True) == [2, 3, 4, 1]
    assert seating.free(KINDS, bots_too=False) == [2, 1]


def test_a_seat_is_kept_until_the_others_go_on_and_is_given_back_even_then():
    seating = seated(p2=PHONE)
    assert seating.leave(PHONE) == [2]
    assert (seating.kept, seating.free(KINDS, False)) == ({2: PHONE}, [1])
    seating.go_on_without([2])
    assert (seating.kept, seating.free(KINDS, False)) == ({}, [2, 1])
    assert seating.arrive(PHONE, "Phone") == [2]


def test_a_device_does_not_get_back_a_seat_that_was_given_away():
    seating = seated(p1=PHONE)
    seating.leave(PHONE)
    seating.sit(1, None)
    assert seating.arrive(PHONE, "Phone") == []


def test_two_like_pads_that_both_left_are_not_guessed_at():
    seating = seated(p1=PAD, p2=TWIN)
    seating.leave(PAD)
    seating.leave(TWIN)
    assert (seating.arrive(Device("Gamepad", 3), "Gamepad"), list(seating.kept)) == ([], [1, 2])


def test_devices_move_with_their_players_even_while_away():
    seating = seated(p1=PAD, p2=PHONE)
    seating.leave(PHONE)
    seating.move({1: 2, 2: 1})
    assert (seating.holders, seating.arrive(PHONE, "Phone")) == ({2: PAD, 1: PHONE}, [1])


def test_a_pad_that_moves_on_gives_the_bot_back_unless_the_keys_took_the_seat():
    seating = Seating()
    kinds = seating.choose("card", KINDS, 3, "human", by=PAD)
    kinds = seating.choose("card", kinds, 4, "human", by=PAD)
    assert kinds == ["human", "human", "easy", "human"]
    assert seating.fill("card", seating.choose("card", kinds, 4, "human", by=None)) == kinds


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["sit", "leave", "arrive"]),
            st.sampled_from([PAD, TWIN, PHONE]),
            st.integers(1, 4),
        )
    )
)
def test_whatever_happens_no_seat_is_both_held_and_awaited_and_no_device_has_too_many(steps):
    seating = Seating()
    for verb, device, seat in steps:
        getattr(seating, verb)(*{"sit": (seat, device), "leave": (device,), "arrive": (device, "")}[verb])
        assert not seating.holders.keys() & seating.awaited.keys()
        assert len(seating.seats_of(device)) <= MOST_SEATS[device.kind]


def test_between_two_cards_an_impatient_player_is_not_locked_out():
    gate = PressGate()
    gate.close(after_play=False)
    gate.open_for(PAD)
    assert gate.admits(PAD)
    heard = [gate.advance(REST_SECONDS * 0.4) or gate.admits(PHONE) for _ in range(4)]
    assert heard == [False, False, True, True]

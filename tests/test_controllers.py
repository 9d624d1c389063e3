from hypothesis import given
from hypothesis import strategies as st

from blockbuddies.controls.controllers import PLAYERS_A_DEVICE, Controllers, Device, Joining, Occupant
from blockbuddies.controls.press_gate import REST_SECONDS, PressGate
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import WHITE

PAD, TWIN, PHONE = Device("Gamepad", 1), Device("Gamepad", 2), Device("Phone", 1)
KINDS = ("human", "human", "easy", "hard")


def seated(**holders):
    controllers = Controllers()
    controllers.gather("card", (Occupant(Side(kind, WHITE), kind) for kind in KINDS))
    for name, device in holders.items():
        controllers.arrive(device, device.kind)
        controllers.assign(int(name[1]), device)
    return controllers


def test_a_pad_has_one_seat_and_a_phone_two_and_the_oldest_goes():
    controllers = seated(p1=PAD, p2=PAD, p3=PHONE, p4=PHONE)
    controllers.assign(1, PHONE)
    assert controllers.holders == {2: PAD, 4: PHONE, 1: PHONE}


def test_free_seats_put_untried_keys_before_bots_and_tried_keys_last():
    controllers = seated()
    controllers.typed_on.add(1)
    for joining, free in ((Joining.ANYONE, [2, 3, 4, 1]), (Joining.PEOPLE, [2, 1])):
        controllers.admit(joining)
        assert controllers.free() == free


def test_a_seat_is_kept_until_the_others_go_on_and_is_given_back_even_then():
    controllers = seated(p2=PHONE)
    controllers.leave(PHONE)
    assert (controllers.kept, controllers.free()) == ({2: PHONE}, [1])
    controllers.go_on_without([2])
    assert (controllers.kept, controllers.free()) == ({}, [2, 1])
    assert controllers.arrive(PHONE, "Phone") == [2]


def test_a_device_does_not_get_back_a_seat_that_was_given_away():
    controllers = seated(p1=PHONE)
    controllers.leave(PHONE)
    controllers.assign(1, None)
    assert controllers.arrive(PHONE, "Phone") == []


def test_two_like_pads_that_both_left_are_not_guessed_at():
    controllers = seated(p1=PAD, p2=TWIN)
    controllers.leave(PAD)
    controllers.leave(TWIN)
    assert (controllers.arrive(Device("Gamepad", 3), "Gamepad"), list(controllers.kept)) == ([], [1, 2])


def test_a_pad_that_moves_on_gives_the_bot_back_unless_the_keys_took_the_seat():
    controllers = seated()
    controllers.admit(Joining.ANYONE)
    controllers.choose(3, "human", by=PAD)
    controllers.choose(4, "human", by=PAD)
    assert controllers.kinds == ("human", "human", "easy", "human")
    controllers.choose(4, "human", by=None)
    assert (controllers.kinds, controllers.holders) == (("human", "human", "easy", "human"), {})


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
    controllers = seated()
    for verb, device, seat in steps:
        getattr(controllers, verb)(
            *{"assign": (seat, device), "leave": (device,), "arrive": (device, "")}[verb]
        )
        assert not controllers.holders.keys() & controllers.awaited.keys()
        assert len(controllers.players_of(device)) <= PLAYERS_A_DEVICE[device.kind]


def test_between_two_cards_an_impatient_player_is_not_locked_out():
    gate = PressGate()
    gate.close(after_play=False)
    gate.open_for(PAD)
    assert gate.admits(PAD)
    heard = [gate.advance(REST_SECONDS * 0.4) or gate.admits(PHONE) for _ in range(4)]
    assert heard == [False, False, True, True]

"""A face and a dance go wherever their player does."""

from blockbuddies.controls import wardrobe
from blockbuddies.party.actions import Role, StartCup
from blockbuddies.party.prizes import Look
from tests.party.households import keys, phone


def test_a_guests_face_and_dance_show_at_the_hosts_and_last_through_a_drop_and_a_kill(street):
    host, guest = street.start("host"), street.start("guest")
    host.press(keys(1))
    guest.press(phone(1))
    assert not wardrobe.wear(guest.players, guest.on(phone(1)), Look("face", "panda"), Role.PHONE)
    host.invite()
    guest.visit(host)
    assert not wardrobe.wear(guest.players, guest.on(phone(1)), Look("dance", "flip"), Role.PHONE)
    street.wait()
    guest.unplug(phone(1))
    guest.press(phone(1))
    host.act(StartCup("short", ()))
    host.play()
    shown = [host.party.players[1].buddy, host.party.cup.players[1].buddy]

    street.kill("guest")
    guest = street.start("guest")
    guest.press(phone(1))
    assert {(each.face, each.dance) for each in (*shown, guest.on(phone(1)).buddy)} == {("panda", "flip")}

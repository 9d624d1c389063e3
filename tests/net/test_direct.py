"""Direct invites from a computer with several adapters, for which loopback addresses stand in."""

import socket
import sys

import pytest

from blockbuddies.core.errors import UserError
from blockbuddies.net import direct, rooms
from blockbuddies.net.invite import EVERY_ADAPTER
from blockbuddies.storage.settings_schema import Settings
from tests.net.meeting import hosting, visiting

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")

HOME, VPN = "127.0.0.2", "127.0.0.3"


@pytest.fixture
def adapters(monkeypatch):
    addresses = [HOME, VPN]
    monkeypatch.setattr(rooms, "own_addresses", lambda: [*addresses, "127.0.0.1"])
    monkeypatch.setattr(direct, "RESCAN_SECONDS", 0)
    return addresses


def hosts_of(room, invite):
    return [each.address[0] for each in rooms.invites_to(room, invite)]


def test_each_adapter_has_an_invite_that_works_even_one_that_connects_later(adapters):
    adapters.remove(VPN)
    with hosting(Settings(), (EVERY_ADAPTER, 0)) as (host, first):
        assert hosts_of(host, first) == [HOME]
        adapters.append(VPN)
        assert hosts_of(host, first) == [HOME, VPN]
        for invite in rooms.invites_to(host, first):
            with visiting(host, Settings(), invite):
                pass
        adapters.remove(HOME)
        assert hosts_of(host, first) == [VPN]


@pytest.mark.parametrize(("pinned", "asked"), [(VPN, EVERY_ADAPTER), ("auto", VPN)])
def test_a_chosen_address_is_the_only_one_listened_on(adapters, pinned, asked):
    with hosting(Settings(phone_address=pinned), (asked, 0)) as (host, invite):
        assert hosts_of(host, invite) == [VPN]
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.bind((HOME, invite.address[1]))  # which it could not, if the host had it


def test_an_address_that_is_taken_is_left_out_and_refused_only_if_it_is_the_last(adapters):
    with hosting(Settings(), (HOME, 0)) as (_, taken):
        everywhere = (EVERY_ADAPTER, taken.address[1])
        with hosting(Settings(), everywhere) as (host, invite):
            assert hosts_of(host, invite) == [VPN]
            with pytest.raises(UserError, match=f"cannot listen on {HOME}"):
                rooms.open_room(Settings(), everywhere)

"""A visit outlasts a slow line and a strict relay. `StrictRelay` stands in for both."""

import asyncio
import socket
import time
from contextlib import closing

import aioice
import pytest
from aioice import stun

from blockbuddies.net import ice_path
from blockbuddies.storage.settings_schema import Settings
from tests.net.meeting import hosting, talk, until, visiting
from tests.net.stand_ins import StrictRelay
from tools import servers


@pytest.fixture
def relay(services, monkeypatch):
    """Homes have no other way than this, and time its permissions by its clock.

    With a socket of its own too, each home might by chance send straight to the other's relay. Then only
    checks of consent would renew a permission, and those go by the real clock.
    """
    gather = aioice.Connection.get_component_candidates

    def relayed_only(path, component, addresses, timeout):
        return gather(path, component, [], timeout)

    with closing(StrictRelay(services["stun"])) as strict:
        monkeypatch.setattr(aioice.Connection, "get_component_candidates", relayed_only)
        monkeypatch.setattr(aioice.turn, "time", strict)
        turn = f"{servers.LOGIN}@localhost:{strict.port}"
        strict.settings = Settings(mailbox=services["mailbox"], stun="", turn=turn)
        yield strict


def hear_each_other(host, guest, after_seconds):
    later, [peer] = time.monotonic() + after_seconds, host._peers.values()
    talk(host, guest, lambda: min(guest.channel.heard_at, peer.channel.heard_at) > later)


def test_a_visit_outlasts_many_round_trips_of_over_500_ms(relay, monkeypatch):
    """With no pause between checks of consent, four seconds hold as many as over half a minute would."""
    monkeypatch.setattr(aioice.ice, "CONSENT_INTERVAL", 0.01)
    with hosting(relay.settings) as (host, invite), visiting(host, relay.settings, invite) as guest:
        relay.delay = 0.3
        hear_each_other(host, guest, after_seconds=4.5)
        assert guest.channel.round_trip > 0.5


def test_a_visit_outlasts_a_relays_five_minute_permissions(relay):
    with hosting(relay.settings) as (host, invite), visiting(host, relay.settings, invite) as guest:
        for _ in range(11):
            relay.skipped += 60
            hear_each_other(host, guest, after_seconds=0.05)


def test_a_relay_is_found_though_its_first_address_is_a_dead_ipv6_one(relay, monkeypatch):
    look_up = socket.getaddrinfo

    def ipv6_first(host, port, family=0, *rest):
        dead = [(socket.AF_INET6, socket.SOCK_DGRAM, 17, "", ("::1", port, 0, 0))]
        return (dead if host == "localhost" and not family else []) + look_up(host, port, family, *rest)

    monkeypatch.setattr(socket, "getaddrinfo", ipv6_first)
    with hosting(relay.settings) as (host, invite), visiting(host, relay.settings, invite):
        pass


def test_the_path_to_a_home_that_has_gone_is_closed(services, monkeypatch):
    monkeypatch.setattr(aioice.ice, "CONSENT_INTERVAL", 0.01)
    monkeypatch.setattr(ice_path, "CONSENT_RESENDS", 0)
    with hosting(Settings(**services)) as (host, invite):
        with visiting(host, Settings(**services), invite):
            assert host.transport._paths
        until(lambda: not host.transport._paths)


def test_a_silent_home_is_checked_again_and_again_since_its_mailbox_may_be_slow(monkeypatch):
    """Behind a NAT, a late guest is let in only by the host's next check. aioice sends seven in a minute."""
    monkeypatch.setattr(ice_path, "RECHECK_SECONDS", 0.01)

    async def count_checks(silent):
        path = ice_path.IcePath(ice_path.Services(""), calling=False, on_one_machine=True)
        await path.gather_candidates()
        way = "1 1 udp 1 {} {} typ host".format(*silent.getsockname())
        reaching = asyncio.create_task(path.reach(ice_path.Offer("0" * 16, "user", "word", (way,))))
        try:
            for _ in range(10):
                await asyncio.wait_for(asyncio.get_running_loop().sock_recv(silent, 2048), 5)
        finally:
            reaching.cancel()
            await path.close()

    with socket.socket(type=socket.SOCK_DGRAM) as silent:
        silent.bind((servers.LOOPBACK, 0))
        silent.setblocking(False)
        asyncio.run(count_checks(silent))


def test_a_check_from_someone_without_the_code_gets_no_answer(services):
    with (
        hosting(Settings(**services)) as (host, invite),
        visiting(host, Settings(**services), invite) as guest,
        socket.socket(type=socket.SOCK_DGRAM) as stranger,
    ):
        way = guest.transport._paths[None].remote_candidates[0]
        stranger.bind((servers.LOOPBACK, 0))
        stranger.sendto(bytes(stun.Message(stun.Method.BINDING, stun.Class.REQUEST)), (way.host, way.port))
        hear_each_other(host, guest, after_seconds=0.2)
        stranger.setblocking(False)
        with pytest.raises(BlockingIOError):
            stranger.recv(2048)

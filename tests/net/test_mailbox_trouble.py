"""Homes meet by a room code though the mailbox stumbles, and it may speak HTTPS."""

import shutil
import socket
import time
from contextlib import closing

import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.core.errors import UserError
from blockbuddies.net import advice, ice, mailbox
from blockbuddies.net.rooms import join_room, mailbox_url, open_room
from blockbuddies.storage.settings import SettingsFile
from blockbuddies.storage.settings_schema import Settings, read
from tests.helpers import SAMPLES, usual_settings
from tests.net.meeting import hosting, meet, until, visiting, why_not
from tests.net.stand_ins import address_that_drops_packets, mock_mailbox
from tools import servers


def bad_gateway(deliver):
    return 502


def lost(deliver):
    return 200


def delivered_late(deliver):
    time.sleep(4.3)
    deliver()
    return 200


def confirmed_late(deliver):
    deliver()
    time.sleep(4.3)
    return 200


@pytest.fixture
def mock():
    with mock_mailbox() as server:
        server.settings = Settings(mailbox=server.url, stun="")
        yield server


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr(ice, "OFFER_SECONDS", 0.4)
    monkeypatch.setattr(mailbox, "RETRY_PAUSES", (0, 0), raising=False)


@pytest.mark.parametrize(
    ("post", "habit"),
    [("answer", bad_gateway), ("answer", delivered_late), ("answer", confirmed_late), ("offer", bad_gateway)],
)
def test_homes_meet_though_a_post_fails_once_or_is_always_slow(mock, post, habit):
    mock.habits[post] += [habit] * (1 if habit is bad_gateway else 9)
    assert meet(mock.settings) == ""


@pytest.mark.parametrize("habits", [[lost], [bad_gateway] * 3], ids=["lost", "refused"])
def test_the_guests_second_offer_is_answered_again(mock, hurried, habits):
    mock.habits["answer"] += habits
    assert meet(mock.settings) == ""


def test_the_hosts_error_clears_when_a_guest_gets_through(mock, hurried):
    with hosting(mock.settings) as (host, invite):
        mock.habits["answer"] += [bad_gateway] * 99
        why_not(mock.settings, invite)
        assert "mailbox" in host.transport.failure
        mock.habits["answer"].clear()
        with visiting(host, mock.settings, invite):
            assert host.transport.failure == ""


def test_it_also_clears_by_itself(mock, hurried, monkeypatch):
    mock.habits["answer"] += [bad_gateway] * 99
    monkeypatch.setattr(ice, "FAILURE_SECONDS", 0.1, raising=False)
    monkeypatch.setattr(ice, "JOIN_SECONDS", 1)
    with hosting(mock.settings) as (host, invite), closing(join_room(mock.settings, invite)):
        until(lambda: host.transport.failure)
        until(lambda: not host.transport.failure)


def test_subscriptions_that_are_refused_once_or_broken_are_opened_again(mock, hurried):
    mock.subscriptions_to_refuse = 1
    with hosting(mock.settings) as (host, invite):
        mock.hang_up()
        until(lambda: mock.listeners or host.transport.failure)
        mock.subscriptions_to_refuse = 1
        with visiting(host, mock.settings, invite):
            assert host.transport.failure == ""


def test_a_host_that_will_answer_no_more_says_so(mock, hurried, monkeypatch):
    monkeypatch.setattr(ice, "MOST_OFFERS", 0)
    with hosting(mock.settings) as (host, invite), closing(join_room(mock.settings, invite)):
        until(lambda: host.transport.failure)
        assert host.transport.failure == advice.CODE_WORN_OUT


def test_the_next_address_is_tried_when_the_first_drops_packets(mock, monkeypatch):
    with address_that_drops_packets() as (family, dead):
        ways = [(family, dead), (socket.AF_INET, mock.server_address)]
        found, look_up = [(each, socket.SOCK_STREAM, 6, "", at) for each, at in ways], socket.getaddrinfo
        monkeypatch.setattr(
            socket, "getaddrinfo", lambda host, *rest: found if host == "localhost" else look_up(host, *rest)
        )
        assert meet(Settings(mailbox="http://localhost", stun="")) == ""


def test_an_https_mailbox_is_used_only_if_its_certificate_is_trusted(
    services, tmp_path, monkeypatch, request
):
    with servers.ntfy_with_tls(tmp_path) as (url, certificate):
        settings, mistakes = read({"mailbox": url, "stun": ""}, usual_settings().keys)
        assert mistakes == []
        assert "cannot be trusted" in why_not(settings)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        mailbox.trusted_context.cache_clear()
        request.addfinalizer(mailbox.trusted_context.cache_clear)
        assert meet(settings) == ""
        assert "cannot be trusted" in why_not(
            Settings(mailbox=url.replace("127.0.0.1", "localhost"), stun="")
        )


def test_the_public_roots_are_trusted_where_the_system_has_none(tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    assert "ISRG Root X1" in str(mailbox.trusted_context.__wrapped__().get_ca_certs())


def test_the_default_is_https_even_in_a_file_of_the_last_release(home):
    home.mkdir()
    shutil.copy(SAMPLES / "release-1.1.0" / "settings.toml", home)
    file = SettingsFile(GAMES)
    file.load()
    assert mailbox_url(file.current) == mailbox_url(Settings()) == "https://ntfy.sh"


def test_the_public_mailbox_is_switched_off_however_it_is_written(monkeypatch):
    monkeypatch.setattr(ice, "IceHost", lambda *_: pytest.fail("it would have been contacted"))
    with pytest.raises(UserError, match="switched off"):
        open_room(Settings(mailbox="http://ntfy.sh:80/"), None)

"""The server's promises and guards, seen from a plain socket on loopback."""

import errno
import json
import socket
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from blockbuddies.controls.phone import connections as connections
from blockbuddies.controls.phone import link
from blockbuddies.controls.phone.server import PhoneServer
from blockbuddies.controls.phone.types import Chose, Gone, Page, Pressed, Quiet, Sat, Touched
from blockbuddies.core.errors import UserError
from tests.phone.conftest import arrived
from tests.phone.pages import page_of

SILENT_CHECKS = link.SILENT_CHECKS


def get(server, path):
    with closing(HTTPConnection(urlsplit(server.url).netloc, timeout=20)) as connection:
        connection.request("GET", path)
        return connection.getresponse().status


def news_with(phone, field):
    while field not in (news := json.loads(phone.recv(20))):
        pass
    return news[field]


def close_code(phone):
    with suppress(ConnectionClosed):
        while True:
            phone.recv(20)
    return phone.close_code


def test_only_the_pages_own_files_are_served_and_only_with_the_secret(server):
    home = urlsplit(server.url).path
    assert [get(server, home + name) for name in ("", "main.js", "fredoka-medium.woff")] == [200] * 3
    assert get(server, home.rstrip("/")) == 302
    assert {get(server, path) for path in ("/", "/main.js", "/wrong/", "/%C3%A9/", home[:-2] + "/")} == {403}
    assert {get(server, home + name) for name in ("../__init__.py", "OFL.txt", "socket/x")} == {404}


def test_a_socket_needs_the_secret_and_the_pages_origin(server, join):
    for wrong in ({"path": "/wrong/"}, {"origin": "http://elsewhere.invalid"}, {"origin": None}):
        with pytest.raises(InvalidStatus, match="403"):
            join(**wrong)
    assert server.take() == []


def test_a_second_server_finds_a_free_port_and_a_new_secret(server):
    first = urlsplit(server.url)
    with closing(PhoneServer("127.0.0.1", first.port)) as other:
        second = urlsplit(other.url)
        assert second.port != first.port
        assert second.path != first.path
        assert get(other, second.path) == 200


@pytest.mark.parametrize("host", ["", "0.0.0.0", "kitchen", "127.0.0.1"])
def test_an_address_that_cannot_be_used_is_named(monkeypatch, host):
    def refuse(address):
        assert address[0] == "127.0.0.1"
        raise OSError(errno.EADDRNOTAVAIL, "no such address")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(UserError, match=host or "''"):
        PhoneServer(host)


def test_a_phone_can_do_only_what_its_page_offers(server, join, heard):
    server.show(1, page_of("quicktag", "you", "taken", "free"))
    refused = [["press", 2, "+left"], ["press", 3, "+left"], ["sit", 2], ["sit", 9]]
    offered = [["press", 1, "+dash"], ["sit", 3], ["choose", "up"], ["touch", 5, "move", 9000, -9000]]
    join().send(json.dumps([*refused, ["choose", "Skip"], *offered]))
    assert heard(5) == [
        arrived(1),
        Pressed(1, 1, "+dash"),
        Sat(1, 3),
        Chose(1, "up"),
        Touched(1, 5, "move", 600, -600),
    ]


@pytest.mark.parametrize(
    "message",
    [
        "",
        "{}",
        "[[]]",
        '[["sit", "1"]]',
        '[["touch", 6, "press", 0, 0]]',
        b"\xff",
        "[" * 1024,
        "[]".ljust(1025),
    ],
    ids=lambda message: repr(message[:12]),
)
def test_a_malformed_or_long_message_drops_its_sender_alone(join, heard, message):
    bystander = join(1)
    assert heard() == [arrived(1)]
    join(2).send(message)
    assert heard(2) == [arrived(2), Gone(2)]
    bystander.send('[["choose", "up"]]'.ljust(1024))
    assert heard() == [Chose(1, "up")]


def test_a_flood_drops_its_sender(join, heard):
    phone = join()
    with suppress(ConnectionClosed):
        for _ in range(1000):
            phone.send("[]")
    assert heard(2) == [arrived(1), Gone(1)]


def test_a_silent_phone_is_let_go_and_keeps_its_number(monkeypatch, join, heard):
    assert SILENT_CHECKS * link.CHECK_SECONDS < 1
    monkeypatch.setattr(link, "SILENT_CHECKS", SILENT_CHECKS)
    assert 3.5 < (SILENT_CHECKS + link.QUIET_CHECKS) * link.CHECK_SECONDS < link.STALL_SECONDS
    monkeypatch.setattr(link, "QUIET_CHECKS", 3)
    join()
    assert heard(3) == [arrived(1), Quiet(1), Gone(1)]
    join()
    assert heard() == [arrived(1)]


def test_a_reload_replaces_the_open_socket_and_gets_its_page_again(server, join, heard):
    old = join()
    server.show(1, Page(title="mine"))
    new = join()
    assert news_with(new, "page")["title"] == "mine"
    assert close_code(old) == connections.REPLACED
    new.send('[["choose", "up"]]')
    assert heard(4) == [arrived(1), Gone(1), arrived(1), Chose(1, "up")]


def test_a_ninth_phone_waits_for_a_place_but_a_reload_does_not(join, heard):
    phones = [join(token) for token in range(1, 9)]
    heard(8)
    assert close_code(join(9)) == connections.FULL
    join(8)
    assert heard(2) == [Gone(8), arrived(8)]
    phones[0].close()
    assert heard() == [Gone(1)]
    join(9)
    assert heard() == [arrived(9)]


def test_the_phone_longest_away_is_forgotten_but_never_one_that_is_here(monkeypatch, join, heard):
    monkeypatch.setattr(connections, "REMEMBERED", 2)
    join(1)
    join(2).close()
    assert heard(3)[-1] == Gone(2)
    join(3)
    join(1)
    assert heard(3) == [arrived(3), Gone(1), arrived(1)]


def test_a_page_is_sent_only_when_it_changes(server, join):
    server.show(1, Page(title="same"))
    phone = join()
    news_with(phone, "page")
    server.show(1, Page(title="same"))
    server.buzz(1, 50)
    while (news := json.loads(phone.recv(20))) == {}:
        pass
    assert news == {"buzz": 50}


def test_a_reader_that_stalls_is_sent_no_backlog_and_dropped(monkeypatch, server, heard):
    monkeypatch.setattr(link, "STALL_SECONDS", 0.3)
    address = urlsplit(server.url)
    request = (
        f"GET {address.path}socket/{'0' * 32} HTTP/1.1\r\nHost: {address.netloc}\r\n"
        f"Origin: http://{address.netloc}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    )
    with socket.create_connection((address.hostname, address.port), timeout=20) as stalled:
        stalled.sendall(request.encode())
        assert heard() == [arrived(1)]
        for number in range(1000):
            server.show(1, Page(title=str(number)))
        assert heard() == [Gone(1)]
        with stalled.makefile("rb") as received:
            assert received.read().count(b'"page"') == 1


def test_closing_sends_the_phones_away_and_later_calls_do_nothing(server, join, heard):
    phone = join()
    heard()
    server.close()
    assert close_code(phone) == 1001
    server.show(1, Page(title="late"))
    server.buzz(1, 10)


def test_a_phone_on_busy_wifi_is_let_go_once_and_plays_on(monkeypatch, server, join, heard):
    monkeypatch.setattr(link, "SILENT_CHECKS", SILENT_CHECKS)
    monkeypatch.setattr(link, "QUIET_CHECKS", 600)
    phone = join()
    assert heard(2) == [arrived(1), Quiet(1)]
    monkeypatch.setattr(link, "SILENT_CHECKS", 600)
    time.sleep(0.5)
    for _ in range(300):  # what a dragging finger has queued meanwhile
        phone.send("[]")
    phone.send('[["choose", "up"]]')
    assert heard() == [Chose(1, "up")]
    assert news_with(phone, "let_go")


def test_a_place_kept_for_a_sleeper_is_not_given_to_a_ninth_phone(monkeypatch, server, join, heard):
    monkeypatch.setattr(connections, "REMEMBERED", 8)
    phones = [join(token) for token in range(1, 9)]
    heard(8)
    server.keep_places(frozenset({1}))
    phones[0].close()
    assert heard() == [Gone(1)]
    assert close_code(join(9)) == connections.FULL
    phones[1].close()
    assert heard() == [Gone(2)]
    join(9)
    join(1)
    assert heard(2) == [arrived(9), arrived(1)]


def test_a_ninth_phone_gets_the_place_of_one_whose_player_has_left(server, join, heard):
    phones = []
    for token in range(1, 9):
        phones.append(join(token))
        heard()
    server.keep_places(frozenset(), idle=frozenset({3, 5}))
    join(9)
    assert heard(2) == [Gone(3), arrived(9)]
    assert close_code(phones[2]) == connections.FULL
    # Its page keeps trying, and would take turns with the other idle one for ever.
    assert close_code(join(3)) == connections.FULL
    join(5)
    assert heard(2) == [Gone(5), arrived(5)]
    join(10)
    assert heard(2) == [Gone(5), arrived(10)]
    assert close_code(join(11)) == connections.FULL
    assert server.take() == []


def test_an_identity_follows_the_token_and_gives_none_of_it_away(join, heard):
    def identity_of(token):
        join(token).close()
        return heard(2)[0].identity

    token = int("0123456789abcdef" * 2, 16)
    first, other, again = map(identity_of, (token, token + 1, token))
    assert first == again != other
    assert first not in f"{token:032x}"


def test_pages_are_sent_without_waiting_to_fill_a_packet(monkeypatch, join):
    async def attend(_, connection, token, language):
        wire = connection.transport.get_extra_info("socket")
        await connection.send(str(bool(wire.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY))))

    monkeypatch.setattr(connections.Connections, "attend", attend)
    assert join().recv(20) == "True"

"""Homes that meet over real sockets on loopback: directly, and by a room code through real servers."""

import asyncio
import http.server
import json
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager

import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.cli import main
from blockbuddies.home.unattended import UnattendedHost, UnattendedVisitor
from blockbuddies.net import advice, ice
from blockbuddies.net.lossy import key_for
from blockbuddies.net.mailbox import Mailbox
from blockbuddies.net.rooms import join_room, open_room
from blockbuddies.storage.settings_schema import Settings
from tests.helpers import setup_of
from tests.net.meeting import until, why_not
from tools import servers


def test_host_and_join_print_the_same_report_and_save_the_same_replay(home):
    command = [sys.executable, "-m", "blockbuddies"]
    hosting = [
        "host",
        "blocks",
        "--mode",
        "blueprint",
        "--seats",
        "hard,guest,guest,hard",
        "--direct",
        "127.0.0.1:0",
    ]
    with subprocess.Popen([*command, *hosting, "--json"], stdout=subprocess.PIPE, text=True) as host:
        try:
            invite = (
                host.stdout.readline().strip().lower().replace("-", " ").replace("127.0.0.1", "localhost")
            )
            joining = [*command, "join", *invite.split(), "--seats", "hard,hard", "--json"]
            lines = [
                subprocess.run(joining, capture_output=True, timeout=90, check=True).stdout,
                host.stdout.read(),
            ]
        finally:
            host.kill()
    ours, theirs = map(json.loads, lines)
    assert ours.pop("net").keys() == theirs.pop("net").keys() == {"rollbacks", "stalled_ticks", "bytes_sent"}
    assert (ours, ours["over"], ours["seats"]) == (theirs, True, ["hard", "human", "human", "hard"])
    assert len({path.read_bytes() for path in home.glob("replays/*")}) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("host black --json", "cannot be played between homes"),
        ("host tag --seats hard,hard --json", "at least one guest"),
        ("host blocks --mode free --json", "has no end"),
        ("host --seed 1", "hosts a party"),
        ("host --json --direct a_b", "not an address"),
        ("host --json", "Room codes are switched off"),
        ("join abc --json", "this has 3"),
        ("join 0123456789 --seats guest --json", "--seats takes"),
    ],
)
def test_a_mistake_on_the_command_line_is_one_line(capsys, arguments, cause):
    assert main(arguments.split()) == 2
    assert cause in capsys.readouterr().err


def test_no_code_that_opens_a_socket_is_loaded_until_it_is_used():
    script = (
        "import sys, blockbuddies.cli, blockbuddies.app.launch;"
        "print(*sorted(m for m in sys.modules if m.startswith(('blockbuddies.net.', 'aioice'))))"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert loaded.stdout.split() == ["blockbuddies.net.advice", "blockbuddies.net.messages"]


def test_homes_meet_by_a_room_code_though_the_mailbox_is_full_of_junk(services):
    settings = Settings(**services, turn=f"{servers.LOGIN}@{services['stun']}")
    room, invite = open_room(settings, None)
    with closing(room):
        until(lambda: room.transport.ready)
        for junk in (b"hello", ice.OFFER + bytes(900), key_for(invite.code).seal(ice.OFFER, b"no offer")):
            asyncio.run(Mailbox(settings.mailbox).post(key_for(invite.code).mailbox, junk))
        host = UnattendedHost(room, GAMES, setup_of(round_ticks=90), ["hard", "guest"])
        with closing(join_room(settings, invite)) as visit:
            guest = UnattendedVisitor(visit, GAMES, ["hard"])
            until(lambda: host.done and guest.session and guest.session.finished, host, guest)
            assert {each.type for each in visit.transport._paths[None].local_candidates} >= {"host", "relay"}
    assert host.session.report() == guest.session.report()


def test_a_wrong_code_is_said_to_be_one(services, monkeypatch):
    monkeypatch.setattr(ice, "OFFER_SECONDS", 0.2)
    assert why_not(Settings(**services)) == advice.NO_ANSWER


def test_a_mailbox_that_has_had_enough_says_so(services):
    with servers.ntfy(servers.LOOPBACK, "--visitor-request-limit-burst=1") as mailbox:
        assert "too many messages" in why_not(Settings(mailbox=mailbox, stun=""))


@contextmanager
def odd_mailbox(answer):
    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            answer(self.wfile)

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer((servers.LOOPBACK, 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://{servers.LOOPBACK}:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (lambda out: time.sleep(2), "cannot be reached"),
        (lambda out: out.write(b"HTTP/1.0 403 No\r\n\r\n"), "refuses the game (HTTP 403)"),
        (
            lambda out: out.write(b"HTTP/1.0 200 OK\r\n\r\n<html>Log in to the hotel" + b"x" * 10**6),
            "cannot be reached",
        ),
        (lambda out: out.write(b"\x16\x03\x01"), "cannot be reached"),
    ],
    ids=["slow", "refusing", "a captive portal", "not HTTP"],
)
def test_a_bad_mailbox_gives_a_plain_message_and_a_way_on(monkeypatch, answer, said):
    monkeypatch.setattr("blockbuddies.net.mailbox.PATIENCE_SECONDS", 0.3)
    with odd_mailbox(answer) as mailbox:
        why = why_not(Settings(mailbox=mailbox, stun=""))
    assert (said in why, "direct invite" in why) == (True, True)


def test_so_does_one_that_is_down():
    assert "cannot be reached" in why_not(
        Settings(mailbox=f"http://127.0.0.1:{servers.free_port()}", stun="")
    )

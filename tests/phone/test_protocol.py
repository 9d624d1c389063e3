"""docs/phone-protocol.md against the real server. The fields of a page are held to it in tests/window."""

import json
import re
from contextlib import suppress
from urllib.parse import urlsplit

import pytest
from msgspec import structs
from websockets.exceptions import ConnectionClosed

from blockbuddies.catalog import GAMES, ISLAND_GAMES
from blockbuddies.controls.phone import link, protocol
from blockbuddies.controls.phone.types import Page, PageSeat, PartyPage
from tests import manual
from tests.manual import quoted, table, words
from tests.phone.test_server import SILENT_CHECKS, close_code, get

ROUTES, FROM_PHONE, FROM_GAME, LIMITS = (
    manual.section(heading, "phone-protocol.md")
    for heading in ("Routes", "From the phone", "From the game", "Limits")
)
SEATS = (PageSeat(1, "Red", "#ff0000", 0, "you"),)
GAMES_OF_ROWS = {
    "Block Buddies": ["blocks"],
    "Free build and Blueprint add": ["blocks"],
    "2 Player Tag": ["tag"],
    "Quick Tag": ["quicktag"],
    "Island games, and the party's island": {game.id for game in ISLAND_GAMES} - {"parade", "rope"},
    "Count the Parade": ["parade"],
    "Jump Rope": ["rope"],
    "Adventure": ["adventure"],
}
STAND_INS = {
    "SEAT": 1,
    "NUMBER": 1,
    "TOTAL": 2,
    "ACTION": "+left",
    "FINGER": 5,
    "PHASE": "release",
    "X": -3,
    "Y": 4,
    "TEXT": "Ana",
    "NAME": "up",
}


def row_of(rows, opening):
    [row] = (each for each in rows if each[0].startswith(opening))
    return row


def test_each_route(server, join):
    secret = urlsplit(server.url).path.strip("/")
    page, file, socket = (quoted(route)[0].replace("SECRET", secret) for route, _ in table(ROUTES, "Route"))
    assert [get(server, path) for path in (page, file.replace("NAME", "main.js"))] == [200, 200]
    assert (len(secret), get(server, file)) == (10, 404)
    assert join(0xA).request.path == socket.replace("TOKEN", "a".zfill(32))


def test_every_kind_of_item_is_in_the_manual_and_reaches_the_game(server, join, heard):
    items = [
        json.loads(re.sub("[A-Z]+", lambda name: json.dumps(STAND_INS[name[0]]), quoted(item)[0]))
        for item, _ in table(FROM_PHONE, "Item")
    ]
    known = protocol._batches.type.__args__[0].__args__
    assert {item[0] for item in items} == {kind.__struct_config__.tag for kind in known}
    server.show(1, Page("tag", seats=SEATS, party=PartyPage("match")))
    join().send(json.dumps(items))
    _, *messages = heard(1 + len(items))
    assert [list(structs.astuple(each)[1:]) for each in messages] == [item[1:] for item in items]


def test_the_choices_that_need_no_button():
    _, meaning = row_of(table(FROM_PHONE, "Item"), '`["choose"')
    assert words(meaning) - {"buttons"} == protocol.CHOICES


def documented_actions():
    """By game."""
    found, rows = {}, table(FROM_PHONE, "Game", "Actions")
    for (title, text), (_, above) in zip(rows, [("", ""), *rows], strict=False):
        actions = set(quoted(text)[0].split())
        if "each with `+` and `-`" in text:
            actions = {sign + action for action in actions for sign in "+-"}
        if replaced := re.search(r"in place of (\w+)", text):
            actions |= {each for each in quoted(above)[0].split() if replaced[1] not in each}
        for game in GAMES_OF_ROWS[title]:
            found[game] = found.get(game, set()) | actions
    return found


@pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if not game.controls.shared], ids=lambda g: g.id
)
def test_a_games_actions_are_in_the_manual(game):
    documented, taken = documented_actions()[game.id], game.actions - game.controls.with_coordinates
    assert documented <= taken
    assert documented == taken or game.controls.phone_script  # whose page has keys for only some


def test_every_field_of_a_message_is_in_the_manual_and_is_sent(monkeypatch, server, join, heard):
    documented, sent = {quoted(field)[0] for field, _ in table(FROM_GAME, "Field", "Meaning")}, set()
    assert documented == set(protocol.News.__struct_fields__)
    monkeypatch.setattr(link, "SILENT_CHECKS", 1)
    monkeypatch.setattr(link, "QUIET_CHECKS", 600)
    phone = join()
    heard(2)  # it arrives, and goes quiet
    phone.send("[]")
    server.buzz(1, 50)
    server.give(1, "BBV")
    for _ in range(10):  # a heartbeat comes each second
        if sent != documented:
            sent |= json.loads(phone.recv(20)).keys()
    assert sent == documented


def test_each_close_code(monkeypatch, server, join, heard):
    def sends(message):
        phone = join(1)
        with suppress(ConnectionClosed):
            phone.send(message)
        return phone

    def is_silent():
        with monkeypatch.context() as patch:
            patch.setattr(link, "SILENT_CHECKS", 1)
            patch.setattr(link, "QUIET_CHECKS", 1)
            close_code(phone := join(1))
        return phone

    def is_replaced():
        old, _ = join(1), join(1)
        return old

    def is_ninth():
        return [join(token) for token in range(1, 10)][-1]

    def is_idle():
        server.keep_places(frozenset(), idle=frozenset(range(1, 9)))
        phones = [join(token) for token in range(1, 9)]
        for phone in phones:
            phone.recv(20)
        join(9)
        return phones[0]

    def is_sent_away():
        phone = join(2)
        phone.recv(20)
        server.close()
        return phone

    rows = table(LIMITS, "Case")
    most_bytes = int(re.search(r"\d+", row_of(rows, "A message over")[0])[0])
    cases = {
        "A message over": lambda: sends("[]".ljust(most_bytes + 1)),
        "A malformed message": lambda: sends("{}".ljust(most_bytes)),
        "No message for": is_silent,
        "The same token": is_replaced,
        "A ninth phone": is_ninth,
        "A phone whose player has left": is_idle,
        "The game closes": is_sent_away,
    }
    assert len(cases) == len(rows)
    for opening, case in cases.items():
        assert close_code(case()) == int(row_of(rows, opening)[1]), opening


def test_the_numbers_among_the_limits():
    quiet = SILENT_CHECKS * link.CHECK_SECONDS
    for phrase in (
        f"over {link.MOST_A_SECOND} a second, with up to {link.MOST_AT_ONCE} saved up",
        f"No message for {quiet + link.QUIET_CHECKS * link.CHECK_SECONDS:g} s",
        f"no pong for {link.STALL_SECONDS:g} s",
        f"After {quiet:g} s without a message",
    ):
        assert phrase in LIMITS


def test_the_numbers_of_a_codes_pieces():
    text = " ".join(manual.section("Codes", "phone-protocol.md").split())
    assert f"up to {protocol.MOST_PIECES} pieces of up to {protocol.PIECE_LETTERS} characters" in text
    assert len(json.dumps([["code", 160, 160, "A" * protocol.PIECE_LETTERS]])) < link.MOST_BYTES

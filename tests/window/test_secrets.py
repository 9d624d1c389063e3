"""A secret reaches its own phone, in that phone's language, and no other."""

import json
from contextlib import ExitStack, closing

import pytest

from blockbuddies import kit
from blockbuddies.app.party.match import PartyMatch
from blockbuddies.catalog import GAMES
from blockbuddies.controls.phone import link
from blockbuddies.core.language import catalog
from blockbuddies.core.phones import TOO_FEW_PHONES
from blockbuddies.home.unattended import UnattendedHost
from blockbuddies.net.rooms import open_room
from blockbuddies.storage.settings_schema import Settings
from tests.helpers import setup_of
from tests.phone.handset import SIDEWAYS, UPRIGHT, Handset, chromium
from tests.window.parties import LOOPBACK, enter_party, flow, live_until, showing
from tests.window.test_phones import play_until

pytestmark = pytest.mark.xdist_group("secrets")  # so that one browser serves them all

GAME = "sketch"
RECORD_MESSAGES = """window.heard = [];
window.WebSocket = class extends WebSocket {
  constructor(...parts) { super(...parts); this.addEventListener("message", ({data}) => heard.push(data)); }
};"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def connect(browser, player, monkeypatch):
    monkeypatch.setattr(link, "SILENT_CHECKS", 600)
    monkeypatch.setattr(link, "STALL_SECONDS", 60)
    player.resize(640, 360)
    player.ui.settings.change(phone_address="127.0.0.1")
    player.app.phones.start("127.0.0.1")
    with ExitStack() as phones:

        def connect(*seats, size=SIDEWAYS, locale="en-GB"):
            before = len(player.app.phones.connected)
            phone = Handset(browser, player.app.phones.server.url, size, RECORD_MESSAGES, locale)
            phones.enter_context(closing(phone))
            player.until(lambda: len(player.app.phones.connected) > before)
            for held, seat in enumerate(seats, start=1):
                player.until(lambda seat=seat: phone.has(f"Seat {seat}"))
                phone.tap(f"Seat {seat}")
                player.until(lambda held=held: phone.tab.locator(".you").count() == held)
            return phone

        yield connect


def dealt(player):
    return {
        seat.number: secret.text
        for secret, seat in player.shell.live.session.match.query(kit.Secret, kit.Seat)
    }


def shown(phone):
    return phone.tab.locator(".secret b").all_inner_texts()


def heard(phone):
    return "".join(phone.tab.evaluate("heard"))


def test_only_the_artists_phone_is_sent_the_secret_and_two_who_share_one_only_guess(
    player, connect, monkeypatch
):
    german = catalog("de")
    monkeypatch.setattr(
        german, "pgettext", lambda context, text: text[::-1] if context == "drawing" else text
    )
    player.open(GAME, ["human"] * 4, count_in_ticks=1)
    shared = connect(3, 4)
    shared.tap("Start")
    player.until(lambda: TOO_FEW_PHONES in player.texts())
    player.wait(0.5)
    assert player.screen.waiting
    phones = {1: connect(1, locale="de"), 2: connect(2, size=UPRIGHT)}
    assert not showing(player, TOO_FEW_PHONES)
    player.rest()
    shared.tap("Start")
    play_until(player, lambda: not player.screen.waiting and dealt(player))
    assert player.screen.session.replay().setup.rules.phoneless == (3, 4)
    for turn in (1, 2):
        [(seat, text)] = dealt(player).items()
        own, other, words = phones[seat], phones[3 - seat], text[::-1] if seat == 1 else text
        play_until(player, lambda own=own, words=words: shown(own) == [words])
        card, stick = (own.tab.locator(each).bounding_box() for each in (".secret", ".stick"))
        assert card["y"] + card["height"] < stick["y"] + stick["height"] / 4
        assert own.tab.locator(".secret rect").count() > 10
        assert json.dumps(words) in heard(own)
        for phone in (other, shared):
            assert shown(phone) == []
            assert json.dumps(text) not in heard(phone)
            assert json.dumps(text[::-1]) not in heard(phone)
        rounds = player.screen.session.match.the(kit.Rounds)
        while rounds.number == turn:
            player.screen.session.step()
    assert '"secrets":[{' not in heard(shared)
    assert not any(phone.errors for phone in (shared, *phones.values()))


def test_a_party_offers_it_once_a_phone_has_come_and_its_practice_deals_secrets(player, connect):
    def on_offer():
        party.menus._show_games()
        games = [game.id for game in player.top.games]
        player.ui.screens.pop_to(player.shell.live)
        return GAME in games

    party = enter_party(player)
    player.tap("v")
    assert not on_offer()
    phones = [connect(size=UPRIGHT), connect()]
    assert on_offer()
    party.menus.play_one(GAMES[GAME], "classic")
    play_until(player, lambda: any(map(shown, phones)))
    assert sorted(map(shown, phones)) == [[], list(dealt(player).values())]


def test_a_phone_in_a_guests_home_is_told_its_secret(player, connect):
    room, invite = open_room(Settings(phone_address="127.0.0.1"), LOOPBACK)
    with closing(room):
        setup = setup_of(GAME, ["hard", "human"], count_in_ticks=1, drawing_ticks=4)
        host = UnattendedHost(room, GAMES, setup, ["hard", "guest"])
        party = enter_party(player)
        phone = connect()
        party.other_homes.visit(invite)
        live_until(player, lambda: isinstance(flow(player), PartyMatch) and shown(phone), host)
        assert shown(phone) == [dealt(player)[2]]
        assert flow(player).session.differs_at is None

"""The fields of a page that docs/phone-protocol.md describes, against the pages that a phone is sent."""

from blockbuddies.controls import wardrobe
from blockbuddies.kit import Seat, Secret
from blockbuddies.party.actions import Role
from tests import manual
from tests.cups import make_brief
from tests.window.parties import enter_party, to_match, to_practice
from tests.window.socket_phone import socket_phone


def test_each_field_and_value_that_the_manual_names_is_sent(player, monkeypatch):
    pages = []

    def keep_a_page(wanted):
        phone.await_page(lambda page: wanted(page) and not pages.append(page))

    def at_stage(stage):
        keep_a_page(lambda page: page["party"] and page["party"]["stage"] == stage)

    make_brief(monkeypatch.setitem, round_ticks=600)
    player.resize(400, 250)
    with socket_phone(player) as phone:
        for game, mode in (
            ("tag", "classic"),
            ("sumo", "classic"),
            ("blocks", "course"),
            ("black", "classic"),
        ):
            player.ui.screens.pop_to(None)
            flow = player.open(game, mode=mode).flow
            flow.play(1) if game == "black" else flow.restart()
            keep_a_page(lambda page, game=game: page["game"] == game and page["playing"])
        player.ui.screens.pop_to(None)
        flow = player.open("sketch", ["human", "easy", "easy"], count_in_ticks=1).flow
        phone.sit(1)
        flow.restart()
        while not any(seat.number == 1 for _, seat in player.shell.live.session.match.query(Secret, Seat)):
            assert not player.shell.live.session.finished
            player.shell.live.session.step()
        keep_a_page(lambda page: page["secrets"])
        party = enter_party(player)
        wardrobe.add_bot(party.players, Role.COMPUTER)
        at_stage("island")
        phone.choose("leave")
        keep_a_page(lambda page: "leave" not in page["buttons"])
        phone.choose("join")
        player.top.pause()
        at_stage("between")
        player.ui.screens.pop_to(player.shell.live)
        to_practice(player)
        at_stage("practice")
        to_match(player)
        at_stage("match")

    seats = [seat for page in pages for seat in page["seats"]]
    for fields, meaning in manual.table(
        manual.section("From the game", "phone-protocol.md"), "Field of a page"
    ):
        owners = seats if fields.endswith("in a seat") else pages
        values = [owner[field] for owner in owners for field in manual.words(fields)]
        sent = manual.keys_in(values) | {each for each in manual.parts(values) if isinstance(each, str)}
        assert manual.words(meaning) - {"null"} <= sent, fields

"""The way through a campaign, and who has its seats."""

import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.controls import wardrobe
from blockbuddies.core.game import MAP
from blockbuddies.party.actions import Finish, GoBack, GoOn, Leave, PlayLevel, PlayOne, Restart, Role
from blockbuddies.party.cup.schedule import cup_games
from blockbuddies.party.pages import SITTING_OUT
from blockbuddies.party.players import local_id_of
from blockbuddies.party.screens import screen_for
from blockbuddies.party.state import Island, Playing
from tests.party.households import keys, pad, phone

LAST = GAMES["adventure"].mode("classic").options.levels


@pytest.fixture
def home(street):
    home = street.start("home")
    home.press(keys(1))
    return home


def seat_of(home, device):
    return home.party.lineup.seat_of(home.on(device).id)


def test_a_result_leads_to_the_next_level_and_the_last_to_the_map_and_the_map_to_the_island(home):
    def level_after(action):
        home.act(action)
        assert isinstance(home.party.phase, Playing)
        return home.party.lineup.level

    def finish():
        home.act(Finish(home.party.lineup.number, (2,)))

    assert level_after(PlayLevel("adventure")) == MAP
    assert level_after(PlayLevel("adventure", LAST - 1)) == LAST - 1
    finish()
    assert home.page(keys(1)).status == "2 stars"
    assert level_after(Restart()) == LAST - 1
    finish()
    assert level_after(GoOn()) == LAST
    finish()
    assert level_after(GoOn()) == level_after(Restart()) == MAP
    assert home.party.lineup.came_from == LAST
    home.act(GoBack())
    assert home.party.phase == Island()


def test_neither_the_cup_nor_one_game_has_it(home):
    assert "adventure" not in cup_games(GAMES)
    assert home.own.act(PlayOne("adventure", "classic"))


def test_the_fifth_watches_until_a_seat_is_free_and_a_bot_never_has_one(home):
    wardrobe.add_bot(home.players, Role.COMPUTER)
    home.act(PlayLevel("adventure", 1))
    home.press(phone(1), pad(1), keys(2), phone(2))
    assert [seat_of(home, each) for each in (keys(1), phone(1), pad(1), keys(2), phone(2))] == [1, 2, 3, 4, 0]
    assert home.page(phone(2))[:2] == (SITTING_OUT, "You play when a seat is free")
    home.act(Leave(home.on(pad(1)).id))
    assert seat_of(home, phone(2)) == 3


def test_a_sleeper_keeps_their_seat_until_the_next_level_needs_it(home):
    home.press(phone(1), pad(1), keys(2), phone(2))
    home.act(PlayLevel("adventure", 1))
    home.unplug(phone(1))
    assert seat_of(home, phone(2)) == 0
    home.act(Restart())
    assert seat_of(home, phone(2)) == 4


def test_another_home_joins_at_a_restart(home, street):
    guest = street.start("guest")
    guest.press(keys(1))
    home.invite()
    home.act(PlayLevel("adventure", 1))
    guest.visit(home)
    assert (screen_for(guest.party, guest.visitor.id).kind, seat_of(guest, keys(1))) == ("island", 0)
    home.act(Restart())
    assert (screen_for(guest.party, guest.visitor.id).kind, seat_of(guest, keys(1))) == ("match", 2)


def test_a_guests_stars_open_the_hosts_map_for_as_long_as_they_stay(home, street):
    def earned():
        return home.keeper.campaign.rules(home.party.lineup, home.own.id)["earned"]

    guest = street.start("guest")
    guest.press(keys(1))
    guest.stars.add(local_id_of(guest.on(keys(1)).id), {1: ("finished", "gold")})
    home.invite()
    guest.visit(home)
    home.act(PlayLevel("adventure"))
    assert earned() == {1: ("finished", "gold")}
    assert not home.stars.entries
    guest.act(Leave(guest.on(keys(1)).id))
    home.act(Restart())
    assert earned() == {}


def test_a_guest_comes_along_to_a_map_that_shows_stars(home, street):
    guest = street.start("guest")
    guest.press(keys(1))
    guest.stars.add(local_id_of(guest.on(keys(1)).id), {1: ("finished",)})
    home.invite()
    guest.visit(home)
    visitor = guest.visitor
    home.act(PlayLevel("adventure"), Restart())
    street.wait()
    assert not visitor.room.ended
    assert visitor.setup_of(visitor.party.lineup).rules.earned == {1: ("finished",)}

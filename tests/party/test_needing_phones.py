"""A game that deals secrets comes only where there are phones, and deals only to them."""

from blockbuddies.catalog import GAMES
from blockbuddies.core.phones import TOO_FEW_PHONES
from blockbuddies.party.actions import Finish, GoOn, Leave, PlayOne, Restart, Role, StartCup
from blockbuddies.party.phones import not_on_offer
from blockbuddies.party.state import Island, Practice
from tests.party.households import keys, phone

GAME = "sketch"
OTHERS = tuple(GAMES.keys() - {GAME, "paint"})


def planned(home):
    return {fixture.game for fixture in home.party.cup.fixtures}


def test_a_cup_has_it_only_while_half_of_the_people_have_phones(street):
    home = street.start("home")
    home.press(keys(1), keys(2), keys(3), phone(1), phone(2))
    home.act(StartCup("short", OTHERS))
    assert (planned(home), not_on_offer(home.party.players, GAMES)) == ({"paint"}, [GAME])
    home.press(phone(3))
    assert (GAME in planned(home), not_on_offer(home.party.players, GAMES)) == (True, [])
    home.unplug(phone(3))  # it is only asleep
    assert GAME in planned(home)
    home.act(Leave(home.on(phone(2)).id))
    assert planned(home) == {"paint"}


def test_the_gates_do_not_offer_it_without_phones(street):
    home = street.start("home")
    home.votes = True
    home.press(keys(1), keys(2))
    home.act(StartCup("short", OTHERS))
    assert {gate.game for gate in home.party.phase.gates} == {"paint"}


def test_one_game_is_refused_without_phones_and_its_practice_ends_when_they_leave(street):
    home = street.start("home")
    home.press(keys(1), phone(1))
    assert home.own.act(PlayOne(GAME, "classic"), Role.COMPUTER) == TOO_FEW_PHONES
    home.press(phone(2))
    home.act(PlayOne(GAME, "classic"))
    assert isinstance(home.party.phase, Practice)
    home.act(Leave(home.on(phone(2)).id))
    assert isinstance(home.party.phase, Island)


def test_a_match_goes_on_when_a_phone_leaves_but_is_not_played_again(street):
    home = street.start("home")
    home.press(keys(1), phone(1), phone(2))
    home.act(PlayOne(GAME, "classic"), GoOn())
    setup = home.own.setup_of(home.party.lineup)
    home.act(Leave(home.on(phone(2)).id))
    assert home.own.setup_of(home.party.lineup) == setup
    home.act(Finish(home.party.lineup.number, (1, 2, 3)))
    assert home.own.act(Restart(), Role.COMPUTER) == TOO_FEW_PHONES


def test_a_guests_phone_counts_and_both_homes_deal_to_the_same_seats(street):
    host, guest = street.start("host"), street.start("guest")
    host.press(keys(1), phone(1))
    guest.press(phone(1), keys(1))
    host.invite()
    guest.visit(host)
    host.act(PlayOne(GAME, "classic"))
    ours, theirs = (each.players.home.setup_of(each.party.lineup) for each in (host, guest))
    on_keys = {host.party.lineup.seat_of(each.on(keys(1)).id) for each in (host, guest)}
    assert ours == theirs
    assert set(ours.rules.phoneless) == on_keys

"""From the island to the podium: whom the party waits for, and what each phone says on the way."""

import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.controls import wardrobe
from blockbuddies.party import actions
from blockbuddies.party.actions import Dress, Excuse, GoBack, GoOn, Leave, PlayOne, Ready, Role, StartCup
from blockbuddies.party.players import local_id_of
from blockbuddies.party.screens import screen_for
from blockbuddies.party.state import Island, Playing, Practice
from tests.party.households import keys, phone

PHONES = [phone(number) for number in range(3)]


def only(*games):
    return StartCup("short", tuple(GAMES.keys() - games))


def ready(home, *devices):
    home.act(*(Ready(home.on(device).id, home.party.lineup.number) for device in devices))


def awaited(home):
    return [player.name for player in home.party.awaited]


@pytest.fixture(params=[only("sumo", "paint"), PlayOne("sumo", "classic")], ids=["cup", "one game"])
def practising(street, request):
    home = street.start("home")
    home.press(*PHONES)
    home.act(request.param)
    ready(home, *PHONES[:2])
    return home


def test_a_single_game_counts_once_in_the_records_and_not_for_whom_a_bot_played(street):
    home = street.start("home")
    home.press(*PHONES)
    home.act(PlayOne("quicktag", "classic"), actions.GoOn())
    ids = [local_id_of(each.id) for each in home.party.lineup.seats]
    home.act(actions.Finish(home.party.lineup.number, (3, 2, 1), absent=(3,)))
    careers = [home.records.career(id) for id in ids]
    assert [each.places.get("quicktag") for each in careers] == [1, 2, None]
    assert (careers[0].wins, careers[0].beaten) == ({"quicktag": 1}, {ids[1]: 1})


def test_every_action_is_in_the_table_of_who_may_do_what():
    kinds = {
        each for each in vars(actions).values() if isinstance(each, type) and issubclass(each, actions.Action)
    }
    assert kinds - {actions.Action, actions.PlayerAction} == actions.WHO_MAY.keys()


def test_a_practice_says_whom_it_waits_for_and_starts_once_they_are_excused(practising):
    assert practising.page(PHONES[2]).hint == "Practice: tap Ready"
    practising.unplug(PHONES[2])
    assert practising.page(PHONES[0]) == ("You are ready", "Waiting for Otter", True)
    practising.act(Excuse())
    assert isinstance(practising.party.phase, Playing)


def test_it_starts_when_the_last_who_is_not_ready_leaves(practising):
    game = practising.party.lineup.game
    practising.act(Leave(practising.on(PHONES[2]).id))
    lineup = practising.party.lineup
    assert (type(practising.party.phase), lineup.game, len(lineup.seats)) == (Playing, game, 2)


def test_a_new_hat_or_a_latecomer_makes_only_that_player_unready(practising):
    before = practising.party.lineup
    practising.act(Dress(practising.on(PHONES[0]).id, hat="chef"))
    practising.press(keys(1))
    assert sorted(awaited(practising)) == ["Fox", "Otter", "Tiger"]
    assert (practising.party.lineup.game, practising.party.lineup.seed) == (before.game, before.seed)


def test_it_starts_when_the_only_unready_guest_goes_home(practising, street):
    guest = street.start("guest")
    guest.press(keys(1))
    practising.invite()
    guest.visit(practising)
    ready(practising, PHONES[2])
    assert awaited(guest) == ["Fox 2"]
    guest.visitor.close()
    street.wait()
    assert isinstance(practising.party.phase, Playing)


def test_a_ready_that_was_meant_for_an_earlier_practice_counts_for_nothing(street):
    home = street.start("home")
    home.press(*PHONES)
    home.act(PlayOne("sumo", "classic"))
    late = Ready(home.on(PHONES[0]).id, home.party.lineup.number)
    home.act(GoBack(), PlayOne("paint", "classic"))
    assert home.own.act(late, Role.PHONE)
    assert len(awaited(home)) == 3


def test_a_practice_with_too_few_left_goes_back_to_the_island(practising):
    practising.unplug(PHONES[0])
    practising.act(Leave(practising.on(PHONES[1]).id), Leave(practising.on(PHONES[2]).id))
    assert isinstance(practising.party.phase, Island)


def test_each_phone_has_its_own_place_and_points_and_says_what_comes_next(street):
    host, guest = street.start("host"), street.start("guest")
    host.press(*PHONES[:2])
    guest.press(phone(9))
    host.invite()
    guest.visit(host)
    host.act(only("sumo", "paint"))
    host.play()
    assert host.page(PHONES[0])[:2] == ("You came 1st: +4", "Tap Start to go on")
    assert host.page(PHONES[1]).status == "You came 2nd: +2"
    assert guest.page(phone(9))[:2] == ("You came 3rd: +0", "Waiting for the host")
    host.act(GoOn())
    assert host.page(PHONES[1])[:2] == ("You are 2nd, with 2 points", "Tap Start to go on")
    shown = screen_for(host.party, host.own.id)
    assert screen_for(guest.party, guest.visitor.id) == shown._replace(offers=()) != shown


def test_a_home_that_comes_in_the_middle_of_a_match_waits_on_its_island_for_the_next(street):
    host, guest = street.start("host"), street.start("guest")
    host.press(*PHONES)
    host.act(only("sumo", "paint"), GoOn())
    host.invite()
    guest.press(phone(9))
    guest.visit(host)
    assert screen_for(guest.party, guest.visitor.id).kind == "island"
    host.play()
    host.act(GoOn(), GoOn())
    assert (type(guest.party.phase), len(guest.party.lineup.seats)) == (Practice, 4)


def test_the_partys_bots_stay_out_of_a_free_build(street):
    home = street.start("home")
    home.press(keys(1))
    wardrobe.add_bot(home.players, Role.PAD, "hard")
    home.act(PlayOne("blocks", "free"))
    assert [player.kind for player in home.party.lineup.seats] == ["human"]


def test_people_take_turns_at_a_game_with_too_few_seats(street):
    home, played = street.start("home"), []
    home.press(*map(phone, range(4)))
    for _ in range(2):
        home.act(PlayOne("tag", "classic"))
        played += [player.name for player in home.party.lineup.seats]
        home.act(GoBack())
    assert played == ["Fox", "Panda", "Otter", "Tiger"]

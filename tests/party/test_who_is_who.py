"""Everyone stays themselves: through kills, visits, other evenings and namesakes."""

import json
import shutil

import pytest

from blockbuddies.controls import wardrobe
from blockbuddies.party.actions import Dress, Excuse, GoOn, Leave, ResumeCup, Role, ShelveCup, StartCup
from blockbuddies.party.news import news
from blockbuddies.party.state import Podium, Practice, Welcome
from tests.helpers import SAMPLES
from tests.party.households import keys, pad, phone

CUP = StartCup("short", ("train", "blocks"))


def two_homes(street, *guests_devices):
    host, guest = street.start("host"), street.start("guest")
    host.press(keys(1), keys(2))
    guest.press(*guests_devices)
    host.invite()
    guest.visit(host)
    return host, guest


def who(home, *devices):
    return [(home.on(each).id, home.on(each).buddy, home.points(each)) for each in devices]


def finish(host):
    host.play(len(host.party.cup.fixtures) - len(host.party.cup.results))
    while not isinstance(host.party.phase, Podium):
        host.act(GoOn())


@pytest.mark.parametrize("silence", [0, 15, 150], ids=["at once", "once it is lost", "once it is forgotten"])
def test_a_killed_guest_joins_a_full_party_again_and_each_has_their_buddy_and_points(street, silence):
    devices = (keys(1), keys(2), phone(1), phone(2), pad(1), pad(2))
    host, guest = two_homes(street, *devices)
    host.act(CUP)
    host.play(2)
    before = who(guest, *devices)
    street.kill("guest")
    street.wait(silence)
    guest = street.start("guest")
    guest.press(*reversed(devices))
    assert guest.visit(host) == []  # and it is not asked about again
    for device in (pad(1), pad(2)):
        assert guest.players.asked_to_press.id == before[devices.index(device)][0]
        guest.press(device)
    assert who(guest, *devices) == before
    assert [each.presence for each in host.party.players] == ["here"] * 8


def test_a_guest_killed_before_any_match_leaves_no_old_selves_behind(street):
    host, guest = two_homes(street, keys(1), phone(1))
    before = host.party.players
    guest = street.start("guest")
    guest.press(keys(1), phone(1))
    guest.visit(host)
    assert host.party.players == before


def test_a_guests_fox_never_becomes_the_hosts_sleeping_fox(street):
    host = street.start("host")
    host.press(keys(1), keys(2))
    host.act(CUP)
    host.play(2)
    before = who(host, keys(1))
    host, guest = street.start("host"), street.start("guest")
    host.act(GoOn())
    host.invite()
    guest.press(keys(1))
    guest.visit(host)
    host.press(keys(1))
    assert who(host, keys(1)) == before
    assert (guest.on(keys(1)).name, guest.points(keys(1))) == ("Fox 2", host.party.cup.standings[1].points)


def test_a_visitor_with_a_remembered_players_name_is_another_person_and_each_home_keeps_its_own(street):
    host = street.start("host")
    host.press(keys(1), keys(2))
    host.act(Dress(host.on(keys(1)).id, hat="chef"), CUP)
    finish(host)
    fox = (host.records.by_name["Fox"], host.records.buddies["Fox"])

    host, guest = street.start("host"), street.start("guest")
    host.press(keys(2))
    guest.press(keys(1))
    host.invite()
    assert guest.visit(host) == [("Fox",)]
    host.act(CUP)
    finish(host)
    assert (host.records.by_name["Fox"], host.records.buddies["Fox"]) == fox
    assert {name: record["cups"] for name, record in host.records.by_name.items()} == {"Fox": 1, "Panda": 2}
    assert {name: record["cups"] for name, record in guest.records.by_name.items()} == {"Fox": 1}


def test_a_clash_of_names_and_colors_does_not_change_what_a_guests_home_remembers(street):
    host, guest = two_homes(street, keys(1))
    host.act(CUP)
    finish(host)
    assert (guest.on(keys(1)).name, guest.on(keys(1)).buddy.color) == ("Fox 2", "yellow")
    assert [(name, look.buddy.color) for name, look in guest.records.buddies.items()] == [("Fox", "red")]
    assert (guest.records.story[0].winners, guest.records.story[0].others) == (("Fox 2",), ("Panda", "Fox"))


def test_a_killed_host_resumes_and_its_guests_have_their_points(street):
    host, guest = two_homes(street, keys(1), pad(1), pad(2))
    host.act(CUP)
    host.play(2)
    before = who(guest, keys(1), pad(1), pad(2))
    host = street.start("host")
    guest.players.move_to(guest.own)
    host.invite()
    guest.visit(host)
    assert (type(guest.party.phase), who(guest, keys(1), pad(1), pad(2))) == (Welcome, before)
    look = guest.records.buddies["Fox"].buddy
    assert (look.color, guest.on(keys(1)).buddy.color) == ("red", "yellow")


def test_two_copies_with_one_data_folder_are_two_homes(street):
    host = street.start("host")
    host.press(keys(1), keys(2))
    host.act(CUP, GoOn())
    host.invite()
    twin = street.start("twin", folder="host")
    twin.press(keys(1))
    twin.visit(host)
    assert [each.name for each in host.party.players] == ["Fox", "Panda", "Fox 2"]


def test_a_new_phone_is_someone_new_while_a_bot_plays_for_someone_who_is_away(street):
    home = street.start("home")
    home.press(phone(1), phone(2))
    home.act(CUP, GoOn())
    owner = home.on(phone(2))
    home.unplug(phone(2))
    home.act(Excuse())
    assert home.players.unclaimed == []
    home.press(phone(3))
    assert home.page(phone(3)).hint == "You play from the next match"
    home.press(phone(2))
    assert (home.on(phone(2)), len(home.party.players)) == (owner, 3)


def test_someone_whose_phone_is_flat_takes_their_buddy_to_another_by_name(street):
    home = street.start("home")
    home.press(phone(1), phone(2))
    home.act(CUP)
    home.play()
    before = who(home, phone(1))
    home.unplug(phone(1))
    home.press(phone(3))
    assert "already here" in home.name(phone(3), "PANDA")
    assert not home.name(phone(3), "fox")
    assert (who(home, phone(3)), len(home.party.players)) == (before, 2)


def test_the_party_is_asked_about_someone_who_never_returns_and_their_bot_earns_nothing(street):
    home = street.start("home")
    home.press(keys(1), keys(2))
    home.act(CUP)
    home.play()
    won = home.points(keys(1))
    home = street.start("home")
    home.press(keys(2))
    home.act(GoOn(), GoOn())
    assert (type(home.party.phase), {each.name for each in home.party.awaited}) == (
        Practice,
        {"Fox", "Panda"},
    )
    finish(home)
    assert {line.player: line.played for line in home.party.cup.standings} == {0: 1, 1: 5}
    fox = home.records.by_name["Fox"]
    assert (fox["match_wins"], fox["best_points"]) == (1, won)


def test_a_wrong_guess_at_a_resumed_cup_goes_back_to_sleep_when_its_phone_gives_a_name(street):
    home = street.start("home")
    home.press(phone(1), phone(2))
    home.act(CUP)
    home.play()
    home = street.start("home")
    home.press(phone(1))
    assert not home.name(phone(1), "Panda")
    assert (home.on(phone(1)).name, [each.name for each in home.players.unclaimed]) == ("Panda", ["Fox"])


def test_whoever_is_still_away_at_the_podium_has_no_bot_in_the_next_cup(street):
    home = street.start("home")
    home.press(keys(1), keys(2), phone(1))
    home.act(CUP)
    home.unplug(phone(1))
    finish(home)
    home.act(GoOn())
    assert [each.name for each in home.party.players] == ["Fox", "Panda"]


def test_each_device_is_offered_its_last_player_another_evening(street):
    home = street.start("home")
    home.press(keys(1), phone(1), pad(1))
    for device, name in ((keys(1), "  Zoë\u202e "), (phone(1), "Bo"), (pad(1), "Cy")):
        home.name(device, name)
        for what in ("hat", "color", "boost"):
            wardrobe.change(home.players, home.on(device), what, Role.PAD)
    home.act(CUP)
    finish(home)
    before = {device: (player.id, player.side) for device, player in home.players.awake.items()}
    home = street.start("home")
    home.press(phone(2), pad(1), phone(1), keys(1))
    assert {device: (home.on(device).id, home.on(device).side) for device in before} == before
    assert (list(home.records.by_name), home.on(phone(2)).name) == (["Zoë", "Bo", "Cy"], "Fox")


def test_another_name_on_a_remembered_players_keys_is_another_person(street):
    home = street.start("home")
    home.press(keys(1), keys(2))
    home.act(CUP)
    finish(home)
    home = street.start("home")
    home.press(keys(1), keys(2))
    home.name(keys(1), "Di")
    home.act(CUP)
    finish(home)
    assert {name: record["cups"] for name, record in home.records.by_name.items()} == {
        "Fox": 1,
        "Panda": 2,
        "Di": 1,
    }


def test_a_name_chosen_in_mid_cup_keeps_the_points_and_leaves_no_stray_record(street):
    home = street.start("home")
    home.press(phone(1), phone(2))
    home.act(CUP)
    home.play(2)
    points = home.points(phone(1))
    home.name(phone(1), "Ana")
    assert home.points(phone(1)) == points > 0
    finish(home)
    assert sorted(home.records.by_name) == ["Ana", "Panda"]


def test_someone_who_left_by_mistake_comes_back_with_their_buddy_and_points(street):
    home = street.start("home")
    home.press(phone(1), phone(2), phone(3))
    home.act(CUP)
    home.play(2)
    before = who(home, phone(1))
    home.act(GoOn(), Leave(before[0][0]))
    home.press(phone(4), phone(1))
    assert who(home, phone(1)) == before


def test_a_ninth_person_is_refused_but_a_bot_gives_way(street):
    home = street.start("home")
    home.press(*map(phone, range(7)))
    assert not wardrobe.add_bot(home.players, Role.PAD)
    assert (home.players.claim(phone(7)), home.players.claim(phone(8))) == ("", "The party is full.")


def test_with_every_color_taken_a_swap_is_announced_and_a_chosen_one_is_refused(street):
    home = street.start("home")
    home.press(*map(phone, range(8)))
    before = home.party
    assert not wardrobe.change(home.players, home.on(phone(0)), "color", Role.PHONE)
    assert list(news(before, home.party, home.own.id)) == ["Panda has swapped colors with another player."]
    home.act(CUP, GoOn())
    assert (
        wardrobe.change(home.players, home.on(phone(0)), "color", Role.PHONE) == "Every other color is taken."
    )


def test_a_shelved_cup_stays_on_offer(street):
    home = street.start("home")
    home.press(keys(1), keys(2))
    home.act(CUP)
    home.play(2)
    before = who(home, keys(1), keys(2))
    home = street.start("home")
    home.act(ShelveCup())
    home.press(keys(2))
    assert home.own.act(CUP, Role.PHONE)
    home.act(ResumeCup())
    home.press(keys(1))
    assert who(home, keys(1), keys(2)) == before


def test_a_visitor_in_a_cup_from_before_there_were_ids_gets_their_points_back(street, tmp_path):
    shutil.copytree(SAMPLES / "release-1.1.0", tmp_path / "host")
    stored = json.loads((path := tmp_path / "host" / "cup.json").read_bytes())
    stored["players"][4]["device"] = "Online"
    path.write_text(json.dumps(stored))
    host, guest = street.start("host"), street.start("guest")
    [points] = (line.points for line in host.party.cup.standings if line.player == 4)
    guest.press(keys(1))
    guest.name(keys(1), "Ed")
    host.invite()
    guest.visit(host)
    assert (guest.on(keys(1)).name, guest.points(keys(1)), len(host.party.players)) == ("Ed", points, 4)

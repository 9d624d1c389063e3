"""Prizes are handed over, worn, and seen on the island and in games from the hub."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from blockbuddies.app.party.lobby import trophies
from blockbuddies.app.prizes import hand_over_prizes
from blockbuddies.catalog import GAMES
from blockbuddies.components import Seat
from blockbuddies.components.island import Position
from blockbuddies.core.buddies import COLORS, DANCES, LOOKS, USUAL_BUDDIES
from blockbuddies.island.lobby import WARDROBE, Pad
from blockbuddies.party.players import local_id_of, migrated_id
from blockbuddies.party.prizes import Look
from blockbuddies.render import poses
from blockbuddies.render.buddy import buddy_model
from blockbuddies.render.island.rebuilt import PIECES
from blockbuddies.storage.level_stars import LevelStars
from blockbuddies.storage.records import Records
from blockbuddies.ui.party.prizes import PrizeCard
from blockbuddies.ui.party.wardrobe import WardrobeCard
from tests.cups import HOME_ID, chosen, cup_of, make_brief
from tests.window.parties import choose, enter_party, finish_match, flow, showing, to_match
from tests.window.socket_phone import socket_phones
from tests.window.virtual_pad import VirtualPad


def finish_levels(id, *levels):
    LevelStars(GAMES).add(id, dict.fromkeys(levels, ("finished",)))


def looks(party, kind):
    return [getattr(each.buddy, kind) for each in party.party.players]


def test_every_hat_face_and_dance_looks_different():
    def pictures(look):
        side = look.on(USUAL_BUDDIES[0]).side()
        stances = [poses.standing(1), *(poses.dancing(beat / 3, side.dance) for beat in range(6))]
        return [buddy_model(side, each.pose) for each in stances]

    for kind, names in LOOKS.items():
        for one, other in combinations([pictures(Look(kind, name)) for name in names], 2):
            assert one != other
            assert kind == "dance" or (one[0] != other[0] and one[1] != other[1])


def test_the_wardrobe_is_worked_in_turns_by_keys_a_pad_a_phone_and_the_mouse(player):
    party, pad = enter_party(player), VirtualPad(player)
    player.tap("v")
    pad.tap("a")
    with socket_phones(player) as connect:
        phone = connect("a")
        player.until(lambda: len(party.party.players) == 3, seen=False)
        finish_levels(local_id_of(party.party.players[0].id), 1)
        player.wait(1, fps=20, seen=False)
        match = player.top.session.match
        [mat] = (at for each, at in match.query(Pad, Position) if each.changes == WARDROBE)
        _, me = match.query(Seat, Position)[0]
        me.x, me.z = mat.x, mat.z
        player.tap("v")
        player.wait(2, seen=False)
        assert isinstance(player.top, WardrobeCard)

        player.tap("d", "d", "d", "v")
        pad.tap("right", "a")  # it is not yet their turn
        assert looks(party, "hat") == ["bobble", "top hat", "wizard"]
        player.click("hat/sailboat")
        player.click("hat/crab")
        assert looks(party, "hat")[0] == "sailboat"
        assert showing(player, "Finish level 5")

        player.wait(3.1, fps=2, seen=False)
        pad.tap("a", "left", "a")
        player.click("hat/sailboat")  # which the first player earned, and this one did not
        player.wait(3.1, fps=2, seen=False)
        phone.choose("accept", "right", "right", "accept")
        assert looks(party, "hat") == ["sailboat", "cap", "bunny"]
        phone.choose("leave")
        player.wait(0.1, seen=False)
        assert player.top is flow(player).screen


def test_a_cup_ends_with_prizes_that_each_puts_on_with_their_own_button(player, monkeypatch):
    make_brief(monkeypatch.setitem)
    party = enter_party(
        player, replace(cup_of(("human",) * 2), fixtures=(chosen("sumo", "classic", (0, 1), 0),))
    )
    choose(player, "resume")
    player.tap("v", "/")
    to_match(player)
    finish_match(player)
    player.until(lambda: player.wait(2, fps=1, seen=False) or isinstance(player.top, PrizeCard), seen=False)
    player.wait(1, fps=2)
    player.tap("/", "/")
    assert (looks(party, "face"), len(player.top.gifts)) == (["smile", "hearts"], 2)
    assert Records(GAMES, pytest.fail).buddies["Bo"].buddy.face == "hearts"
    player.tap("v")
    assert [entry.buddy.face for entry in party.party.players] == ["hearts"] * 2


def test_outside_a_party_a_prize_is_handed_over_once_and_worn_in_games_from_the_hub(player):
    id, buddy, done = migrated_id("Mia"), replace(USUAL_BUDDIES[1], name="Mia"), []
    player.open("sumo")
    finish_levels(id, 1, 2, 3, 4)
    hand_over_prizes(player.shell, {id: buddy}, lambda: done.append(player.top))
    for button in ("Wear it", "Later", "Try it"):
        player.wait(1, fps=2, seen=False)
        choose(player, button)
        player.wait(1.6 * (button != "Later"), fps=2, seen=False)
    hand_over_prizes(player.shell, {id: buddy}, lambda: done.append(player.top))
    assert done == [player.top] * 2

    player.open("sumo")
    assert showing(player, "Mia")
    choose(player, "start")
    own, other, *_ = player.screen.session.setup.buddies
    assert (own, other.color) == (replace(buddy, hat="sailboat", dance=DANCES[1]), "red")
    player.open("quicktag")
    assert not showing(player, "Mia")


def test_the_island_shows_finished_levels_and_the_familys_cups(player):
    def picture():
        enter_party(player)
        flow(player).screen.runner.view.settle()
        player.wait(0)
        return player.pixels()

    bare = picture()
    finish_levels(migrated_id("Ana"), *range(1, len(PIECES) + 1))
    assert (abs(picture() - bare).max(axis=2) > 40).mean() > 0.05
    records = Records(GAMES, pytest.fail)
    records.dress(migrated_id("Ana"), replace(USUAL_BUDDIES[0], name="Ana"))
    records.count(cup_of(played=99), HOME_ID)
    records.count(cup_of(("hard", "human"), played=99, seed=1), HOME_ID)
    assert trophies(records) == [COLORS["red"][0], None]

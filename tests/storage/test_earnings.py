"""Prizes follow from stars and records, and the records tell the family's story."""

import shutil
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from blockbuddies.catalog import GAMES
from blockbuddies.controls.controllers import Controllers, Device, Occupant
from blockbuddies.controls.own_buddies import own_buddies
from blockbuddies.core.buddies import EARNED_HATS, HATS, LOOKS, USUAL_SIDES, Buddy
from blockbuddies.party.players import Player, migrated_id, player_id
from blockbuddies.party.prizes import GOALS, PRIZES, Deeds, Look, may_wear, new_prizes
from blockbuddies.storage.family import award_holders, bests_in, rivalries
from blockbuddies.storage.level_stars import LevelStars
from blockbuddies.storage.records import Records
from tests.cups import HOME_ID, chosen, cup_of

ANA, BO = migrated_id("Ana"), migrated_id("Bo")


def records():
    return Records(GAMES, pytest.fail)


def remember(name, device="", color="green", id=None):
    buddy = Buddy(name, color, "bow", "panda", "flip")
    records().remember([(Player(player_id(HOME_ID, id or migrated_id(name)), buddy, buddy), device)])
    return buddy


def duel(*results, absent=()):
    cup = replace(cup_of(("human",) * 2), fixtures=(chosen("sumo", "classic", (0, 1), 0),) * len(results))
    for scores in results:
        cup = cup.with_result(scores, absent=absent)
    return cup


def test_a_newcomer_has_what_everyone_always_had_and_all_the_rest_can_be_earned():
    looks = {Look(kind, name) for kind in LOOKS for name in LOOKS[kind]}
    free = {*(Look("hat", hat) for hat in HATS), Look("face", "smile"), Look("dance", "hop")}
    assert {look for look in looks if may_wear(look, Deeds())} == free == looks - GOALS.keys()
    everything = Deeds(dict.fromkeys(range(1, 21), ("finished", "gold", "challenge")), 12, 3, 10, 4, 12)
    assert new_prizes(everything, ()) == list(PRIZES)
    assert GOALS.keys() <= looks


def test_finishing_the_first_level_earns_its_player_a_hat_that_is_new_only_once():
    known = records()
    LevelStars(GAMES).add(ANA, {1: ("gold",)})
    assert new_prizes(known.deeds(ANA), ()) == []
    LevelStars(GAMES).add(ANA, {1: ("finished",)})
    [hat] = new_prizes(known.deeds(ANA), ())
    assert (hat.name in EARNED_HATS, new_prizes(known.deeds(BO), ())) == (True, [])
    known.note_handed_over({ANA: hat.key})
    assert new_prizes(records().deeds(ANA), records().career(ANA).handed_over) == []


def test_a_library_without_levels_has_no_stars():
    assert Records(GAMES.without(["adventure"]), pytest.fail).deeds(ANA) == Deeds()


def test_a_buddy_is_stored_as_before_unless_it_has_a_face_or_a_dance():
    old = b'{"name":"Ana","color":"red","hat":"cap"}'
    assert msgspec.json.encode(msgspec.json.decode(old, type=Buddy)) == old
    with pytest.raises(msgspec.ValidationError, match="dance"):
        msgspec.json.decode(old[:-1] + b',"dance":"tango"}', type=Buddy)


def test_a_cup_adds_bests_awards_and_rivalries_once():
    cup = duel((7, 2), (3, 9), (5, 4), (1, 1))
    for _ in range(2):
        records().count(cup, HOME_ID)
    known = records()
    assert bests_in(known, "sumo") == ((["Ana"], 2), (["Bo"], 9), (["Ana", "Bo"], 1), None, {})
    assert bests_in(known, "paint") is None
    assert rivalries(known) == [(("Ana", "Bo"), (2, 1))]
    assert award_holders(known) == {"Most wins": {"Ana": 1}, "Brick Sumo ace": {"Bo": 1}}


def test_a_bonus_award_is_recorded_beside_the_podiums():
    cup = replace(duel((7, 2), (7, 2)), feats={"jumps": {0: 9}}, aims=("jumps",), surprise_count=2)
    (known := records()).count(cup, HOME_ID)
    assert known.career(ANA).awards == {"Most wins": 1, "Kangaroo": 1}


def test_a_game_that_nobody_won_outright_or_that_is_played_together_has_its_best():
    cup = cup_of(("human", "hard", "easy"))
    fixtures = (
        chosen("quicktag", "classic", (0, 1, 2), 0),
        chosen("quicktag", "classic", (0, 1, 2), 0),
        chosen("train", "classic", (0, 1, 2), 0, cooperative=True),
    )
    (known := records()).count(
        replace(cup, fixtures=fixtures, results=((2, 3, 1), (1, 3, 2), (2, 2, 2))), HOME_ID
    )
    assert (bests_in(known, "quicktag").place, bests_in(known, "train").stars) == ((["Ana"], 2),) * 2


def test_what_a_bot_did_for_someone_earns_them_nothing():
    records().count(duel((9, 1), (9, 1), absent=[1]), HOME_ID)
    assert (records().deeds(ANA), rivalries(records())) == (Deeds(family_cups=1), [])
    assert bests_in(records(), "sumo").points == (["Bo"], 1)


def test_each_home_keeps_only_its_own_players_earnings_from_a_visit():
    away = "f" * 16
    records().count(duel((1, 9)).with_id(player_id(HOME_ID, BO), player_id(away, BO)), away)
    assert Look("face", "shades") in new_prizes(records().deeds(BO), ())
    assert (new_prizes(records().deeds(ANA), ()), rivalries(records())) == ([], [])


def test_someone_forgotten_leaves_the_story_until_that_is_undone():
    known = records()
    known.count(duel((7, 2), (3, 9)), HOME_ID)
    before = rivalries(known), award_holders(known)
    undo = known.forget("Bo")
    assert (rivalries(known), known.career(BO).wins) == ([], {})
    undo()
    assert (rivalries(known)[0].wins, award_holders(known)) == (before[0][0].wins, before[1])


def test_stars_stay_with_someone_who_changes_a_passing_name():
    remember("Fox", id=ANA)
    LevelStars(GAMES).add(ANA, {1: ("finished",)})
    records().discard(ANA)
    assert records().ids == {"Fox": ANA}
    remember("Mia", id=ANA)
    assert records().ids == {"Mia": ANA}


def test_outside_a_party_people_are_known_by_their_devices():
    controllers = Controllers()
    controllers.gather("", map(Occupant, USUAL_SIDES, ("human", "human", "easy")))
    assert own_buddies(records(), controllers) == ()
    ana = remember("Ana", "Gamepad", "yellow")
    assert own_buddies(records(), controllers)[0] == ana
    bo = remember("Bo", "Keys 1", "yellow")
    controllers.assign(2, Device("Gamepad", 1))
    first, second, bot = own_buddies(records(), controllers)
    assert (first, second.name, second.dance, bot.name) == (bo, "Ana", "flip", "P3")
    assert len({first.color, second.color, bot.color}) == 3


def test_the_sample_of_the_records_opens_with_its_careers(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "samples" / "records-3.json", home / "records.json")
    known = records()
    id = known.ids["Zoë"]
    assert (known.buddies["Zoë"].buddy.dance, bests_in(known, "sumo").points) == ("twirl", (["Zoë"], 14))
    assert new_prizes(known.deeds(id), known.career(id).handed_over) == [Look("face", "shades")]

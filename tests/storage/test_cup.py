import json
import shutil

import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.core.buddies import HATS
from blockbuddies.party.actions import Actor, GoOn, Role
from blockbuddies.party.advance import advance, open_party
from blockbuddies.party.players import home_of, player_id
from blockbuddies.storage import identity
from blockbuddies.storage.cup import cup_file
from blockbuddies.storage.records import Records
from blockbuddies.storage.records_file import TALLIES
from tests.cups import HOME_ID, cup_of
from tests.helpers import SAMPLES


@pytest.fixture
def samples(home):
    home.mkdir()
    for name in ("cup", "records"):
        shutil.copy(SAMPLES / f"{name}-1.json", home / f"{name}.json")


def test_the_samples_open(samples):
    cup, notice = cup_file(GAMES, HOME_ID).load()
    assert notice is None
    table = [(cup.players[line.player].name, line.points, line.gained) for line in cup.standings]
    assert table == [("Zoë", 24, 12), ("Bo", 20, 8), ("Cy", 4, 4), ("Di", 0, 0)]
    assert Records(GAMES, pytest.fail).by_name["Zoë"]["cup_wins"] == 1


def test_the_samples_of_format_2_open(home):
    home.mkdir()
    for name in ("cup", "records"):
        shutil.copy(SAMPLES / f"{name}-2.json", home / f"{name}.json")
    (cup, notice), records = cup_file(GAMES, HOME_ID).load(), Records(GAMES, pytest.fail)
    assert (notice, cup.present, cup.players[5].hat, cup.players[5].boost) == (
        None,
        [0, 2, 3, 4, 5],
        "crown",
        2,
    )
    assert (cup.length, cup.struck, cup.feats) == (
        "short",
        ("tag",),
        {"jumps": {cup.fixtures[2].players[0]: 7}},
    )
    assert (records.story[0].winners, records.buddies["Zoë"].boost, records.hats[0]) == (("Ana",), 2, "crown")


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("fixtures", 8, "seed"), -1),
        (("fixtures", 0, "players"), [0, 0]),
        (("fixtures", 0, "players"), [0, 4]),
        (("fixtures", 0, "players"), [0, -1]),
        (("fixtures",), []),
        (("results", 0), [1, 2, 3]),
        (("results", 0), [1, 10**30]),
        (("results",), [[1, 2], [1, 2], [1, 2, 3, 4]] * 4),
        (("players",), []),
        (("players", 0, "kind"), "wizard"),
        *((("players", 0, "name"), name) for name in ("", "bo", "a\x01b", "a\nb", "\u202eab", "x" * 13)),
    ],
    ids=ascii,
)
def test_an_inconsistent_cup_is_kept_aside_and_costs_no_records(samples, home, path, value):
    part = whole = json.loads((home / "cup.json").read_bytes())
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = value
    (home / "cup.json").write_text(json.dumps(whole))
    cup, notice = cup_file(GAMES, HOME_ID).load()
    [kept] = home.glob("cup.damaged-*.json")
    assert cup is None
    assert kept.name in notice
    assert "Zoë" in Records(GAMES, pytest.fail).by_name


@pytest.mark.parametrize("names", ['{"": {}}', '{"a\\u0001": {}}', '{"Bo": {"cups": -1}}', "["])
def test_damaged_records_are_kept_aside_and_cost_no_cup(samples, home, names):
    (home / "records.json").write_text(f'{{"format": 1, "names": {names}}}')
    notices = []
    assert Records(GAMES, notices.append).by_name == {}
    assert next(home.glob("records.damaged-*.json")).name in notices[0]
    assert cup_file(GAMES, HOME_ID).load()[0]


def test_a_cup_counts_once_and_only_for_its_people():
    cup = cup_of(("human", "human", "hard"), played=99)
    first, second = Records(GAMES, pytest.fail), Records(GAMES, pytest.fail)
    for records in (first, first, second):
        records.count(cup, HOME_ID)
    names = Records(GAMES, pytest.fail).by_name
    assert list(names) == ["Ana", "Bo"]
    wins = sum(0 in each.players and not each.cooperative for each in cup.fixtures)
    assert [names["Ana"][tally] for tally in TALLIES[:4]] == [1, 1, wins, cup.standings[0].points]
    assert (names["Bo"]["cups"], names["Bo"]["cup_wins"]) == (1, 0)
    assert [(each.winners, each.others) for each in Records(GAMES, pytest.fail).story] == [
        (("Ana",), ("Bo", "Cy"))
    ]


def test_names_last_from_the_start_of_a_cup_until_they_are_forgotten():
    records = Records(GAMES, pytest.fail)
    records.count(cup_of(played=99), HOME_ID)
    records.remember((player, "") for player in open_party(HOME_ID, 0, cup_of(names=("../x", "Bo"))).players)
    records.forget("Ana")
    cups = {name: record["cups"] for name, record in Records(GAMES, pytest.fail).by_name.items()}
    assert cups == {"../x": 0, "Bo": 1, "Cy": 1, "Di": 1}


def test_forgetting_can_be_undone():
    records = Records(GAMES, pytest.fail)
    records.count(cup_of(played=99), HOME_ID)
    before = (records.by_name, records.ids, records.story)
    undo = records.forget("Bo")
    assert "Bo" not in (*records.by_name, *records.story[0].others)
    undo()
    again = Records(GAMES, pytest.fail)
    assert (again.by_name, again.ids, again.story) == before


def test_a_finished_cup_unlocks_a_hat():
    records = Records(GAMES, pytest.fail)
    records.count(cup_of(["easy", "hard"], played=99, seed=1), HOME_ID)
    assert records.hats == list(HATS)
    records.count(cup_of(played=99), HOME_ID)
    assert Records(GAMES, pytest.fail).hats == ["crown", *HATS]


@pytest.mark.parametrize(
    ("key", "value"), [("game", "chess"), ("game", "black"), ("mode", "free"), ("players", [0, 1, 2])]
)
def test_a_match_that_cannot_be_played_here_is_drawn_anew_and_costs_no_points(samples, home, key, value):
    whole = json.loads((home / "cup.json").read_bytes())
    whole["fixtures"][4][key] = value
    (home / "cup.json").write_text(json.dumps(whole))
    cup, notice = cup_file(GAMES, HOME_ID).load()
    resumed = advance(open_party(HOME_ID, 0, cup), GoOn(), Actor(Role.PHONE, HOME_ID), GAMES).cup
    assert (notice, resumed.standings) == (None, cup.standings)
    assert all(len(each.players) in GAMES[each.game].mode(each.mode).seats for each in resumed.fixtures)
    assert all(GAMES[each.game].mode(each.mode).cup for each in resumed.fixtures)


def test_the_samples_of_format_3_open_and_stay_this_homes(home):
    home.mkdir()
    for name in ("cup-3", "records-3", "home-1"):
        shutil.copy(SAMPLES / f"{name}.json", home / f"{name[:-2]}.json")
    own, notice = identity.load()
    assert (own.id, notice) == (HOME_ID, None)
    records = Records(GAMES, pytest.fail)
    assert (records.buddies["Zoë"].device, records.by_name["Zoë"]["cups"]) == ("Keys 1", 1)
    for home_id in (HOME_ID, "f" * 16):  # as if the folder had lost its home.json
        cup, notice = cup_file(GAMES, home_id).load()
        zoe, visitor = cup.players[:2]
        assert (notice, zoe.id, home_of(visitor.id)) == (
            None,
            player_id(home_id, records.ids["Zoë"]),
            "a" * 16,
        )
        assert [(line.player, line.played) for line in cup.standings] == [(0, 2), (1, 1), (2, 2)]
        assert (cup.fixtures[0].arena, cup.aims, cup.seen) == ("Moat", ("jumps", "swims"), ("sumo classic",))


def test_a_disk_that_cannot_be_written_gives_a_notice_and_the_evening_goes_on(home):
    home.write_text("a file where the folder should be")
    notices = []
    records = Records(GAMES, notices.append)
    for seed in (1, 2):
        records.count(cup_of(played=99, seed=seed), HOME_ID)
    assert "The records were not saved" in notices[0]
    assert records.by_name["Ana"]["cup_wins"] == 2

import json
import shutil

import pytest

from blockbuddies.storage.cup import cup_file
from blockbuddies.storage.records import TALLIES, Records
from tests.cups import cup_of
from tests.helpers import SAMPLES


@pytest.fixture
def samples(home):
    home.mkdir()
    for name in ("cup", "records"):
        shutil.copy(SAMPLES / f"{name}-1.json", home / f"{name}.json")


def test_the_samples_open(samples):
    cup, notice = cup_file().load()
    assert notice is None
    table = [(cup.players[line.player].name, line.points, line.gained) for line in cup.standings]
    assert table == [("Zoë", 24, 12), ("Bo", 20, 8), ("Cy", 4, 4), ("Di", 0, 0)]
    assert Records(pytest.fail).by_name["Zoë"]["cup_wins"] == 1


def test_the_samples_of_format_2_open(home):
    home.mkdir()
    for name in ("cup", "records"):
        shutil.copy(SAMPLES / f"{name}-2.json", home / f"{name}.json")
    (cup, notice), records = cup_file().load(), Records(pytest.fail)
    assert (notice, cup.present, cup.buddy_of(5).hat, cup.players[5].boost) == (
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
        (("fixtures", 8, "game"), "chess"),
        (("fixtures", 8, "game"), "black"),
        (("fixtures", 8, "mode"), "free"),
        (("fixtures", 8, "seed"), -1),
        (("fixtures", 0, "players"), [0, 0]),
        (("fixtures", 0, "players"), [0, 4]),
        (("fixtures", 0, "players"), [0, -1]),
        (("fixtures", 6, "players"), [0, 1, 2]),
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
    cup, notice = cup_file().load()
    [kept] = home.glob("cup.damaged-*.json")
    assert cup is None
    assert kept.name in notice
    assert "Zoë" in Records(pytest.fail).by_name


@pytest.mark.parametrize("names", ['{"": {}}', '{"a\\u0001": {}}', '{"Bo": {"cups": -1}}', "["])
def test_damaged_records_are_kept_aside_and_cost_no_cup(samples, home, names):
    (home / "records.json").write_text(f'{{"format": 1, "names": {names}}}')
    notices = []
    assert Records(notices.append).by_name == {}
    assert next(home.glob("records.damaged-*.json")).name in notices[0]
    assert cup_file().load()[0]


def test_a_cup_counts_once_and_only_for_its_people():
    cup = cup_of(("human", "human", "hard"), played=99)
    first, second = Records(pytest.fail), Records(pytest.fail)
    for records in (first, first, second):
        records.count(cup)
    names = Records(pytest.fail).by_name
    assert list(names) == ["Ana", "Bo"]
    wins = sum(0 in each.players and not each.cooperative for each in cup.fixtures)
    assert [names["Ana"][tally] for tally in TALLIES[:4]] == [1, 1, wins, cup.standings[0].points]
    assert (names["Bo"]["cups"], names["Bo"]["cup_wins"]) == (1, 0)
    assert [(each.winners, each.others) for each in Records(pytest.fail).story] == [(("Ana",), ("Bo", "Cy"))]


def test_names_last_from_the_start_of_a_cup_until_they_are_forgotten():
    records = Records(pytest.fail)
    records.count(cup_of(played=99))
    records.welcome(cup_of(("human", "human"), names=("../x", "Bo")))
    records.forget("Ana")
    cups = {name: record["cups"] for name, record in Records(pytest.fail).by_name.items()}
    assert cups == {"../x": 0, "Bo": 1, "Cy": 1, "Di": 1}


def test_a_disk_that_cannot_be_written_gives_a_notice_and_the_evening_goes_on(home):
    home.write_text("a file where the folder should be")
    notices = []
    records = Records(notices.append)
    for seed in (1, 2):
        records.count(cup_of(played=99, seed=seed))
    assert "The records were not saved" in notices[0]
    assert records.by_name["Ana"]["cup_wins"] == 2

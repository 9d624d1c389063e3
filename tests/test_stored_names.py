"""A stored name is the same name however its accents are encoded."""

import unicodedata

import msgspec
import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.party.cup.cup import Cup
from blockbuddies.storage.records import Records
from tests.cups import cup_of
from tests.helpers import SAMPLES


@pytest.mark.parametrize("sample", ["records-2.json", "records-3.json"])
def test_records_whose_letters_are_in_parts_hold_the_same_people(home, sample):
    def read(form):
        text = (SAMPLES / sample).read_text("utf-8").replace("Fox", "민준")
        (home / "records.json").write_text(unicodedata.normalize(form, text), "utf-8")
        records = Records(GAMES, pytest.fail)
        return records.by_name, records.ids, records.buddies, records.story

    home.mkdir(parents=True, exist_ok=True)
    assert "Zoë" in read("NFD")[0]
    assert read("NFD") == read("NFC")


def test_so_does_a_saved_cup():
    text = msgspec.json.encode(cup_of(["human"] * 2, names=("Thảo", "민준"))).decode()
    cup = msgspec.json.decode(unicodedata.normalize("NFD", text), type=Cup)
    assert [player.name for player in cup.players] == ["Thảo", "민준"]

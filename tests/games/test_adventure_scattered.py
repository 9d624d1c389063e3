"""In the course editor a toy can stand anywhere, alone or in a crowd. None may need a partner."""

from random import Random

import pytest

from blockbuddies import kit
from blockbuddies.games.adventure.game import ADVENTURE
from blockbuddies.island.arena import FACINGS
from blockbuddies.testing import playing
from blockbuddies.toybox.clockwork import marks as clockwork
from blockbuddies.toybox.parts import Built, Holder, Spot
from blockbuddies.toybox.storm import marks as storm
from tests.helpers import sample_size

TOYS = (*clockwork.MARKS, *storm.MARKS, "belt", "switch", "gate", "bridge", "hint")
LETTERS = "ABCDEFGHIJKLMNOPQRST"
BUTTONS = ("right", "left", "forward", "back", "jump", "use", "use")


def scattered(chance, toys, share):
    """Two rooms of bricks, water and bumps, with toys on that share of their cells."""
    key = {"c": {"mark": "checkpoint"}, "b": {"mark": "brick"}}
    for letter in LETTERS:
        key[letter] = {
            "ground": chance.choice(("sky", "berry")),
            "mark": " ".join(dict.fromkeys(chance.choices(toys, k=chance.choice((1, 1, 2))))),
            "facing": chance.choice(FACINGS),
            "stack": chance.choice(([], [], [], ["sky"], ["red slab"])),
        }
    rows = [
        [chance.choice(LETTERS if chance.random() < share else "....bb~") for _ in range(20)]
        for _ in range(4)
    ]
    rows[1][1] = rows[1][17] = "c"
    heights = ["".join(chance.choices("0000001129", k=20)) for _ in rows]
    return {"name": "Heap", "map": " ".join(map("".join, rows)), "heights": " ".join(heights), "key": key}


def romp(course, chance, rounds):
    with playing(ADVENTURE, 2, course=course, present=(1, 2)) as play:
        plate, bricks = play.match.the(kit.Plate), len(play.match.every(Spot))
        for _ in range(rounds):
            play.put(1, *chance.choice(plate.markers).place[:2])
            for seat in (1, 2, 1, 2):
                play.press(seat, chance.choice(BUTTONS))
                play.step(5)
            assert len(play.match.every(Spot)) == bricks
            assert not play.match.query(Built, Holder)


@pytest.mark.parametrize("toy", [*clockwork.MARKS, *storm.MARKS])
def test_a_toy_needs_no_partner(toy):
    chance = Random(toy)
    romp(scattered(chance, [toy], 0.08), chance, sample_size(5, thorough=30))


@pytest.mark.parametrize("seed", range(sample_size(4, thorough=40)))
def test_toys_bear_any_company(seed):
    chance = Random(seed)
    romp(scattered(chance, chance.sample(TOYS, chance.choice((3, 8, 20))), 0.5), chance, 25)

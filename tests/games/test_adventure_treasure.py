"""What hides a level's treasure, and the clues that the first island gives."""

from contextlib import contextmanager

import pytest

from blockbuddies import kit
from blockbuddies.games.adventure import blueprints, treasure
from blockbuddies.games.adventure.game import ADVENTURE
from blockbuddies.games.adventure.parts import Script, Tally
from blockbuddies.kit import CELL, Appearance, Position, ticks
from blockbuddies.testing import playing
from blockbuddies.toybox import crabs, shapes
from blockbuddies.toybox.parts import Bopped, Boss, Claw, Room

KEY = {
    "c": {"mark": "checkpoint"},
    "b": {"mark": "brick"},
    "*": {"mark": "coin"},
    "u": {"mark": "bush coin"},
    "G": {"mark": "bush gold"},
    "C": {"mark": "chest gold"},
    "_": {"mark": "blueprint"},
    "#": {"stack": ["stone"] * 3},
    "k": {"mark": "crab"},
    "B": {"mark": "boss"},
}


@contextmanager
def level(row):
    with playing(ADVENTURE, 1, course={"name": "Row", "map": row, "key": KEY}, present=[1]) as play:
        yield play


def stand(play, column, for_ticks=2):
    play.put(1, *kit.middle_of(play.match.the(Script).level.cell(column, 1)))
    play.step(for_ticks)


def shown(play, shape):
    return sum(look.shape is shape for look in play.match.every(Appearance))


def build(play):
    play.press(1, "use")
    play.step(3)


def test_only_the_bush_with_the_gold_glints_and_a_touch_brings_it_out():
    with level("c..u..G") as play:
        play.step(treasure.GLINT_PERIOD + 1)
        assert [shown(play, each) for each in (shapes.GLINTS[0], shapes.GOLD, shapes.COIN)] == [1, 0, 0]
        stand(play, 7)
        assert (shown(play, shapes.GOLD), play.match.the(Tally).gold) == (1, False)
        play.step(treasure.LEAP_TICKS)
        assert (shown(play, shapes.BUSH), play.match.the(Tally).gold) == (1, True)


def test_a_chest_opens_for_the_last_coin_of_its_own_room():
    with level("c..*..*..C......c*") as play:
        for coin, opened in ((4, False), (7, True)):
            stand(play, coin)
            stand(play, 10, ticks(1))
            assert play.match.the(Tally).gold == opened


def test_a_blueprint_shows_each_brick_that_a_wall_still_needs():
    with level("c.b.b._#") as play:
        for column in (3, 5, 7):
            stand(play, column)
        for missing in (2, 1, 0):
            assert play.match.every(Appearance).count(blueprints.FRAME) == missing
            build(play)


def test_a_crab_invites_a_jump_even_after_it_has_had_one():
    with level("c...k") as play:
        stand(play, 3)
        assert sum(shown(play, each) for each in crabs.INVITING) == 1
        at = play.of(1, Position)
        at.x, at.y = at.x + 2 * CELL, CELL
        play.step(20)
        stand(play, 1, crabs.HIDING_TICKS)
        assert sum(shown(play, each) for each in crabs.INVITING) == 1


@pytest.mark.parametrize("row", ["cb...B", "cb...B.B"])
def test_any_number_of_kings_fight_with_no_place_for_their_crabs(row):
    with level(row) as play:
        stand(play, 2)
        stand(play, 3)
        build(play)
        play.step(ticks(6))
        assert max(boss.stage for boss in play.match.every(Boss)) == 2
        assert len(play.match.every(Claw)) == row.count("B")


def test_the_claw_drops_as_soon_as_there_are_enough_bricks_under_it():
    with level("cb...B") as play:
        stand(play, 2)
        stand(play, 3)
        play.step_until(lambda: play.match.the(Boss).doing == "aiming")
        build(play)
        play.step(ticks(0.25))
        assert play.match.the(Boss).doing == "hurt"


def test_only_running_on_in_crab_cove_shows_that_a_crab_bounces():
    with playing(ADVENTURE, 1, level=3, present=[1]) as play:
        play.hold(1, "right")
        events = play.step(ticks(4))
        assert any(isinstance(each, Bopped) for each in events)
        assert play.match.the(Room).number == 1

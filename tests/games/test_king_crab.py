"""King Crab's three stages, on a bare beach."""

from contextlib import contextmanager

import pytest

from blockbuddies import kit
from blockbuddies.games.adventure.game import ADVENTURE
from blockbuddies.games.adventure.parts import Script
from blockbuddies.kit import CELL, Carrying, Position, ticks
from blockbuddies.testing import playing
from blockbuddies.toybox import boss
from blockbuddies.toybox.boss_looks import LaneArrow
from blockbuddies.toybox.parts import Boss, Built, Claw, Holder, Slammed, Swept

KEY = {"c": {"mark": "checkpoint"}, "b": {"mark": "brick"}, "B": {"mark": "boss"}}
BEACH = ".......B........ c.bb............" + " ................" * 9


@contextmanager
def stage(number, beach=BEACH):
    """The buddy has two bricks, and stands in the middle of the beach."""
    with playing(ADVENTURE, 1, course={"name": "Beach", "map": beach, "key": KEY}, present=[1]) as play:
        for column, row in ((3, 2), (4, 2), (8, 5)):
            stand(play, column, row)
        king = play.match.the(Boss)
        king.stage, king.doing, king.ticks_left = number, "hurt", 1
        yield play


def stand(play, column, row):
    play.put(1, *kit.middle_of(play.match.the(Script).level.cell(column, row)))
    play.step(2)


def until(play, doing):
    for _ in range(ticks(30)):
        yield from play.step()
        if play.match.the(Boss).doing == doing:
            return
    raise AssertionError(f"he is never {doing}")


def count(kind, events):
    return sum(isinstance(each, kind) for each in events)


def test_his_open_claw_only_knocks_over_a_buddy_who_builds_nothing():
    with stage(1) as play:
        assert count(kit.Shoved, until(play, "resting")) == 1
        assert (play.match.the(Boss).stage, len(play.of(1, Carrying).bricks)) == (1, 2)


@pytest.mark.parametrize(("number", "blow"), [(2, Slammed), (3, Swept)])
def test_three_blows_come_before_the_open_claw_and_one_fewer_after_each_miss(number, blow):
    with stage(number) as play:
        for blows in (3, 2, 1, 0):
            assert count(blow, until(play, "aiming")) == blows
            list(until(play, "resting"))


@pytest.mark.parametrize(("number", "warning"), [(2, "pounding"), (3, "warning")])
@pytest.mark.parametrize(("row", "hits"), [(5, 1), (7, 0)])
def test_a_blow_costs_a_brick_unless_the_buddy_steps_aside(number, warning, row, hits):
    with stage(number) as play:
        list(until(play, warning))
        stand(play, 8, row)
        assert count(kit.Shoved, until(play, boss.BLOWS[number])) == hits
        assert len(play.of(1, Carrying).bricks) == 2 - hits


def test_bricks_do_not_hurt_his_mallet():
    with stage(2) as play:
        list(until(play, "pounding"))
        for _ in range(2):
            play.press(1, "use")
            play.step(3)
        assert len(play.match.every(Built)) == 2
        list(until(play, "chasing"))
        assert (play.match.the(Boss).stage, play.match.every(Built)) == (2, [])


def test_arrows_show_each_sweeps_lane_and_way_until_it_has_passed():
    with stage(3) as play:
        for way in (1, -1):
            list(until(play, "warning"))
            [(_, claw)], arrows = play.match.query(Claw, Position), play.match.query(LaneArrow, Position)
            assert {arrow.way for arrow, _ in arrows} == {way}
            assert all((at.x - claw.x) * way > CELL for _, at in arrows)
            list(until(play, "lining up"))
            assert not play.match.every(LaneArrow)


def test_the_crab_that_he_calls_out_snatches_a_brick():
    with stage(1, BEACH[:-16] + "?b..............") as play:
        play.press(1, "use")
        list(until(play, "aiming"))
        list(until(play, "hurt"))
        assert len({holder.entity for holder in play.match.every(Holder)}) == 2

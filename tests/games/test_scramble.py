from random import Random

import pytest

from blockbuddies import kit
from blockbuddies.games.scramble import GAME, Bubbled, Flag, Flood, Surged
from blockbuddies.kit import Floating, Position, ticks
from blockbuddies.testing import playing

ARENAS = GAME.mode("classic").options.arena_names


def flag(play, number):
    return play.match.query(Flag, Position)[number - 1][1]


def visit(play, number, *seats):
    at = flag(play, number)
    for offset, seat in enumerate(seats):
        play.put(seat, at.x + 10 * offset, at.z)
    return play.step()


def test_a_flag_pays_by_order_once_each_and_alike_for_a_dead_heat():
    with playing(GAME, 4, item_ticks=0) as play:
        visit(play, 1, 2, 3)
        visit(play, 1, 1)
        visit(play, 1, 2)
        assert play.scores == [1, 3, 3, 0]


def test_a_flag_that_was_skipped_is_lost():
    with playing(GAME) as play:
        visit(play, 2, 1)
        visit(play, 1, 1)
        visit(play, 1, 2)
        assert play.scores == [3, 3]


def test_the_top_pays_triple_and_hurries_the_rest():
    with playing(GAME) as play:
        visit(play, 8, 2)
        assert (play.scores, play.match.the(kit.Clock).seconds_left) == ([0, 9], 7)


def test_a_leader_brings_the_tide_and_the_camera_up():
    with playing(GAME) as play:
        before = play.match.the(kit.Camera)
        visit(play, 3, 1)
        assert sum(isinstance(each, Surged) for each in play.step(ticks(2))) == 1
        assert flag(play, 1).y < play.match.the(kit.Tide).y < flag(play, 2).y
        assert play.match.the(kit.Camera).up[0] > before.up[0]


def test_whoever_it_catches_floats_to_dry_land_with_no_points_and_runs_again():
    with playing(GAME, 3, tide_ticks=ticks(4), item_ticks=0) as play:
        caught = [each.seat for each in play.step(ticks(7.5)) if isinstance(each, Bubbled)]
        play.step_until(lambda: not play.match.every(Floating))
        play.step(30)
        assert (sorted(caught), play.scores) == ([1, 2, 3], [0, 0, 0])
        x = play.of(1, Position).x
        play.hold(1, "left")
        play.step(15)
        assert play.of(1, Position).x < x - kit.CELL // 2


@pytest.mark.parametrize("arena", ARENAS)
def test_a_bot_reaches_the_top(arena):
    with playing(GAME, ["hard", "human"], arena=arena) as play:
        play.step_until(lambda: play.has(1, kit.Finished))


@pytest.mark.parametrize("seed", range(2))
def test_nobody_is_left_under_water_or_long_in_a_bubble(seed):
    chance = Random(seed)
    with playing(
        GAME, 3, seed=seed, arena=ARENAS[seed % 2], tide_ticks=ticks(3), round_ticks=ticks(20)
    ) as play:
        afloat = [0] * 4
        while not play.match.over:
            chance.choice((play.hold, play.release))(
                chance.randint(1, 3), chance.choice(("left", "right", "forward", "back", "jump"))
            )
            play.step(10)
            for seat in (1, 2, 3):
                afloat[seat] = (afloat[seat] + 10) * play.has(seat, Floating)
                assert afloat[seat] or play.of(seat, Position).y > play.match.the(kit.Tide).y - kit.CELL
            assert max(afloat) < ticks(5)
        assert play.match.the(Flood).lowest > 3

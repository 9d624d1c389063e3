"""Brick Ball, by real presses."""

from random import Random

import pytest

from blockbuddies import kit
from blockbuddies.components.island.football import Headed, Keeper, Kicked
from blockbuddies.components.island.pace import Pace
from blockbuddies.core.errors import UserError
from blockbuddies.games import ball
from blockbuddies.kit import CELL, SIDE_OF_TEAM, Ball, Clock, Position, Team, Velocity, ticks
from blockbuddies.testing import playing

WAYS = {-1: "left", 1: "right"}


def match_of(seats=2, **rules):
    return playing(ball.GAME, seats, **{"count_in_ticks": 1, "item_ticks": 0} | rules)


def the_ball(play):
    return play.match.query(Ball, Position, Velocity)[0][1:]


def attack_of(play, seat):
    return -SIDE_OF_TEAM[play.of(seat, Team)]


def line_up(play, gap=2 * CELL):
    """Seat 1 is behind the ball, and seat 2 is out of the way."""
    way = attack_of(play, 1)
    play.put(1, -way * gap, 0)
    play.put(2, 0, 5 * CELL)
    play.hold(1, WAYS[way])
    return way


def put_in_goal(play, side):
    at, _ = the_ball(play)
    at.x, at.z = side * 21 * CELL // 2, 0
    return play.step()


def test_running_dribbles_the_ball_into_the_goal_and_it_rolls():
    with match_of() as play:
        line_up(play)
        looks, events = set(), []
        while not any(play.scores):
            events += play.step()
            looks.add(play.match.query(Ball, kit.Appearance)[0][1].shape)
            assert play.match.ticks < ticks(4)
        assert play.scores == [1, 0]
        assert [event.seat for event in events if isinstance(event, ball.Scored)] == [1]
        assert len(looks) > 12


def test_a_kick_that_is_roughly_at_the_goal_goes_straight_there():
    with match_of() as play:
        way = line_up(play)
        play.of(1, Position).z = CELL // 2
        play.press(1, "use")
        assert any(isinstance(event, Kicked) for event in play.step(8))
        _, velocity = the_ball(play)
        assert (velocity.x * way > 60, velocity.z) == (True, 0)


def test_a_jump_heads_the_ball_high():
    with match_of() as play:
        line_up(play)
        play.press(1, "jump")
        assert any(isinstance(event, Headed) for event in play.step(20))
        play.step(12)
        assert the_ball(play)[0].y > CELL


def test_the_ball_banks_off_a_wall():
    with match_of() as play:
        play.put(1, 0, -2 * CELL)
        play.hold(1, "back")
        play.press(1, "use")
        play.step_until(lambda: the_ball(play)[1].z < -20)
        assert the_ball(play)[0].z > 4 * CELL


def test_two_kicks_in_one_tick_favour_nobody():
    with match_of() as play:
        for seat in (1, 2):
            play.put(seat, -attack_of(play, seat) * 2 * CELL, 0)
            play.press(seat, "use")
        play.step(15)
        at, _ = the_ball(play)
        assert (at.x, at.z, at.y > CELL) == (0, 0, True)


def test_a_team_shares_a_goal_and_the_other_gets_the_ball():
    with match_of(4) as play:
        put_in_goal(play, 1)
        play.step(ball.CHEER_TICKS)
        assert play.scores == [int(attack_of(play, seat) == 1) for seat in range(1, 5)]
        assert the_ball(play)[0].x == ball.HEAD_START


def test_a_team_that_trails_is_faster():
    with playing(ball.GAME, item_ticks=0) as play:
        [(_, at)] = play.match.query(kit.Ball, kit.Position)
        at.x, at.z, _ = play.match.the(kit.Plate).marked("goal")[0].place
        play.step(2)
        assert sorted((play.scores[seat - 1], play.of(seat, Pace).percent) for seat in (1, 2)) == [
            (0, 113),
            (1, 100),
        ]


def test_a_late_goal_counts_twice():
    with match_of(round_ticks=ticks(10)) as play:
        put_in_goal(play, attack_of(play, 1))
        assert play.scores == [2, 0]


def test_a_tie_brings_two_balls_and_the_next_goal_wins():
    with match_of(round_ticks=30) as play:
        play.step(40)
        assert len(play.match.every(Ball)) == 2
        put_in_goal(play, attack_of(play, 2))
        assert (play.match.over, play.scores) == (True, [0, 1])


def test_a_golden_goal_that_never_comes_is_a_draw():
    with match_of(round_ticks=30, golden_ticks=60) as play:
        play.step(90)
        assert (play.match.over, play.scores) == (True, [0, 0])


@pytest.mark.parametrize("seats", range(2, 9))
def test_only_a_smaller_team_is_faster(seats):
    with match_of(seats) as play:
        teams = play.match.every(Team)
        for seat in range(1, seats + 1):
            play.hold(seat, WAYS[-attack_of(play, seat)])
        play.step(8)
        for seat in range(1, seats + 1):
            faster = abs(play.of(seat, Velocity).x) > kit.Tuning().run_speed
            assert faster == (2 * teams.count(play.of(seat, Team)) < seats)
        assert len(play.match.every(kit.Kicker)) == seats + (seats == 3)  # the toy keeper


def test_a_boost_kicks_harder_and_brings_one_keeper():
    with match_of(boosts=(2, 0)) as play:
        assert [play.of(seat, kit.Kicker).power for seat in (1, 2)] == [124, 100]
        play.step(3)
        [keeper] = play.match.every(Keeper)
        assert keeper.x * kit.SIDE_OF_TEAM[play.of(1, kit.Team)] > 0


def test_it_refuses_to_start_with_no_arena():
    with pytest.raises(UserError, match="needs an arena"), match_of(arena=None):
        pass


@pytest.mark.parametrize("seed", range(3))
def test_nothing_leaves_the_pitch_whatever_is_pressed(seed):
    random, seats = Random(seed), 8 - 5 * (seed % 2)
    arena = ball.GAME.mode("classic").options.arena_names[seed]
    with match_of(seats, seed=seed, arena=arena, item_ticks=60, twist="turbo", round_ticks=ticks(15)) as play:
        plate = play.match.the(kit.Plate)
        while play.match.the(Clock).ticks_left > 1:
            seat = random.randint(1, seats)
            play.lean(seat, random.randint(-100, 100), random.randint(-100, 100))
            play.press(seat, random.choice(("use", "jump")))
            play.step(3)
            for _, at in (*play.match.query(Ball, Position), *play.match.query(kit.Kicker, Position)):
                assert plate.height(at.cell) == 0
            if play.match.over:
                break

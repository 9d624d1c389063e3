from contextlib import contextmanager
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blockbuddies.components import Dice, Seat
from blockbuddies.components.island import (
    CELL,
    EDGE,
    HOLE,
    Brick,
    Carrying,
    Heading,
    Plate,
    Position,
    Tumbling,
    Tuning,
    Velocity,
)
from blockbuddies.components.island.events import Landed, Shoved
from blockbuddies.core.commands import Command
from blockbuddies.core.match import Boosts, Match
from blockbuddies.island.lobby import ENTER, EXIT, LOBBY, Pad, PadStomped, Rules
from blockbuddies.island.schedule import buddy, schedule
from blockbuddies.kit import Swimming
from blockbuddies.systems.island.carry import PickUp, Throw

ACTIONS = sorted(LOBBY.actions)


@contextmanager
def island(*places, things=(), walls=True):
    players = [[*buddy(seat, *place), Carrying()] for seat, place in enumerate(places, start=1)]
    with Match(
        [[Tuning(), Plate(walls), Dice(Random(0))], *players, *things], schedule(using=[PickUp(), Throw()])
    ) as match:
        yield match


def run(match, ticks, *presses):
    events = match.step([Command(*press) for press in presses])
    for _ in range(ticks - 1):
        events += match.step()
    return events


def at(match, seat=1):
    return next(place for each, place in match.query(Seat, Position) if each.number == seat)


def test_a_diagonal_is_no_faster_and_a_wall_stops_a_run():
    with island((0, 0), (0, -1000)) as match:
        run(match, 30, (1, "+right"), (1, "+back"), (2, "+left"))
        assert at(match).distance_to(Position(0, 0)) == pytest.approx(-at(match, 2).x, rel=0.05)
        run(match, 200)
        assert at(match, 2).x == CELL // 2 - EDGE


def test_a_boost_runs_faster():
    with island((0, -500), (0, 0), (0, 500), things=[[Boosts((0, 1, 2))]]) as match:
        run(match, 30, *((seat, "+right") for seat in (1, 2, 3)))
        assert at(match, 1).x < at(match, 2).x < at(match, 3).x


def test_a_tap_within_one_tick_jumps_once_and_lands():
    with island((0, 0)) as match:
        events = run(match, 10, (1, "+jump"), (1, "-jump"))
        assert at(match).y > CELL
        events += run(match, 60, (1, "+jump"))
        assert (at(match).y, sum(isinstance(event, Landed) for event in events)) == (0, 1)


def test_a_dash_shoves_and_scatters_and_its_victim_is_then_safe_for_a_moment():
    with island((0, 0), (0, 2 * CELL)) as match:
        match.every(Carrying)[1].bricks = ["sky"]
        [shove] = (event for event in run(match, 40, (1, "+use")) if isinstance(event, Shoved))
        assert (shove.seat, shove.by, len(match.every(Brick)), match.every(Carrying)[1].bricks) == (
            2,
            1,
            1,
            [],
        )
        assert at(match, 2).z > 4 * CELL
        assert match.every(Tumbling)


def test_a_jump_clears_a_dash():
    with island((0, 0), (0, 2 * CELL)) as match:
        run(match, 6, (2, "+jump"))
        assert not [event for event in run(match, 12, (1, "+use")) if isinstance(event, Shoved)]


def test_the_nearer_gets_a_brick_and_knocks_the_other_over_with_it():
    with island((0, 400), (0, 0), things=[[Brick("sun"), Position(0, 150), Velocity()]]) as match:
        match.every(Heading)[0].z = 1
        run(match, 1, (1, "+use"), (2, "+use"))
        assert [each.bricks for each in match.every(Carrying)] == [[], ["sun"]]
        run(match, 30)
        assert [
            (event.seat, event.by) for event in run(match, 30, (2, "+use")) if isinstance(event, Shoved)
        ] == [(1, 2)]


def test_a_hole_swallows_a_buddy_but_not_one_with_a_toe_on_its_edge():
    with island((CELL // 2, CELL // 2), (2 * CELL + CELL // 6, CELL // 2)) as match:
        match.the(Plate).tiles |= {(8, 8): HOLE, (10, 8): HOLE}
        run(match, 20)
        assert [seat.number for seat, _ in match.query(Seat, Swimming)] == [1]


@given(st.lists(st.tuples(st.integers(1, 12), st.sampled_from(ACTIONS)), max_size=40))
def test_nothing_favours_a_seat(presses):
    """Two who mirror each other stay mirrored, through bumps and head-on dashes."""
    with island((-300, 0), (300, 0)) as match:
        for wait, action in presses:
            mirrored = action.replace("left", "RIGHT").replace("right", "left").lower()
            run(match, wait, (1, action), (2, mirrored))
            one, other = at(match, 1), at(match, 2)
            assert (one.x, one.z, one.y) == (-other.x, other.z, other.y)


def test_in_the_lobby_those_after_a_leaver_move_up_and_a_landing_works_a_pad():
    with LOBBY.mode("classic").start(Rules(), 0, 0) as match:
        run(match, 60, (1, ENTER), (2, ENTER), (3, ENTER))
        third = at(match, 3)
        run(match, 1, (2, EXIT))
        assert ([seat.number for seat in match.every(Seat)], at(match, 2)) == ([1, 2], third)
        pad, place = match.query(Pad, Position)[0]
        third.x, third.z = place.x, place.z
        stomps = [event for event in run(match, 60, (2, "+jump")) if isinstance(event, PadStomped)]
        assert [(stomp.seat, stomp.changes) for stomp in stomps] == [(2, pad.changes)]

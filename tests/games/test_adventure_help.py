"""Which part of a solution the helping ghost shows."""

from itertools import dropwhile

import pytest

from blockbuddies.games.adventure.next_step import next_steps, next_tick, straightened, strays_of
from blockbuddies.kit import CELL
from blockbuddies.session import Live
from tests.helpers import setup_of

KEY = {"c": {"mark": "checkpoint"}, "b": {"mark": "brick"}, "F": {"mark": "goal"}}
TWO_CLIFFS = {
    "name": "Two cliffs",
    "map": "....c.b.......F.",
    "heights": "0000000002224444",
    "key": KEY,
    "solution": "1 1; 7 1; 8 1; use right; 10 1; use left; 11 1; use right; 15 1",
}


@pytest.fixture(scope="module")
def run():
    steps = []
    with Live(setup_of("adventure", seats=("hard",), course=TWO_CLIFFS, round_ticks=2000)) as session:
        while not session.finished:
            steps.append(next_tick(session))
    return list(dropwhile(lambda step: not step or step.velocity[3], steps))  # until it has landed


def first_use(clip):
    return next(step.did for step in clip if step.did), next(step.at[2] // CELL for step in clip if step.did)


def test_a_trip_that_comes_back_to_its_start_is_left_out(run):
    start = run[0].at[0]
    assert min(step.at[0] for step in run) < start - 3 * CELL
    assert min(step.at[0] for step in straightened(run)) > start - CELL
    assert [step.did for step in straightened(run) if step.did] == ["set", "take", "set"]


def test_the_ghost_goes_on_from_where_the_player_is_with_what_they_have(run):
    way = straightened(run)
    built, taken, last = (step for step in run if step.did)
    assert first_use(next_steps(way, run[0])) == ("set", 0)
    assert first_use(next_steps(way, built)) == ("take", 2)
    assert first_use(next_steps(way, taken)) == ("set", 2)
    left_behind = built._replace(at=last.at)
    assert first_use(next_steps(way, left_behind)) == ("take", 2)
    empty_handed = run[0]._replace(at=built.at)
    assert not next_steps(way, empty_handed)[0].held


def test_what_is_built_only_for_a_coin_is_left_out():
    course = TWO_CLIFFS | {
        "map": "o...c.b.......F.",
        "heights": "2000000002222222",
        "key": KEY | {"o": {"mark": "coin"}},
        "solution": "7 1; 3 1; use left; 1 1; 3 1; use left; 8 1; use right; 15 1",
    }
    with Live(setup_of("adventure", seats=("hard",), course=course, round_ticks=2000)) as session:
        steps = []
        while not session.finished:
            steps.append(next_tick(session))
    steps = list(filter(None, steps))
    assert ([step.did for step in steps if step.did], steps[-1].treasure) == (["set", "take", "set"], 1)
    assert [step.did for step in straightened(steps) if step.did] == ["set"]


def test_a_misplaced_brick_is_picked_out_and_a_lost_one_is_fetched(run):
    way, built = straightened(run), next(step for step in run if step.did)
    [((x, z), layer)] = built.bricks
    misplaced = built._replace(bricks=frozenset({((x - 1, z), layer)}))
    assert (strays_of(way, built), strays_of(way, misplaced)) == (set(), misplaced.bricks)
    far_on_with_nothing = run[-1]._replace(held=0, bricks=frozenset(), at=built.at)
    assert not next_steps(way, far_on_with_nothing)[0].owned

import pytest
from blockbuddies.systems.tag.input import Input

from blockbuddies.components import Clock, Score
from blockbuddies.components.tag import Champion, It, Motion, Platform, Round, Runner, Shield
from blockbuddies.core.commands import Command
from blockbuddies.core.events import MatchEnded, TimeUp
from blockbuddies.core.events.tag import (
    LifeLost,
    LosersDrooped,
    PointScored,
    RoundLost,
    Tagged,
    WinnerCheered,
)
from blockbuddies.games.tag.state import it_of, shields_of
from blockbuddies.systems.tag.award_points import AwardPoints
from blockbuddies.systems.tag.end_round import EndRound
from blockbuddies.systems.tag.move_runners import MoveRunners
from blockbuddies.systems.tag.pass_it import PassIt
from blockbuddies.systems.tag.physics import Physics
from blockbuddies.systems.tag.play_finale import PlayFinale
from blockbuddies.systems.tag.take_lives import TakeLives
from blockbuddies.systems.tag.wear_shields import WearShields


def runner(seat, before, now=None, **buttons):
    return Runner(seat, Motion(*(now or before)), Motion(*before), **buttons)


def round_(**state):
    return Round("Test", "checker", (32, 17), 2, 1, **state)


@pytest.fixture
def tagging(rig):
    return lambda *runners: rig(PassIt(Physics(), 30, 4), [Clock(99)], [round_()], *runners)


def test_input_remembers_a_tap_and_tolerates_a_stray_release(rig):
    match = rig(Input(), [runner(1, (0, 0))])
    match.step([Command(1, action) for action in ("-drop", "+left", "+jump", "-jump", "+right")])
    assert (match.the(Runner).held, match.the(Runner).pressed) == (
        ["left", "right"],
        ["left", "jump", "right"],
    )


@pytest.mark.parametrize(
    ("clock", "hit_stop", "buttons", "moved"),
    [
        (Clock(99), 0, {"held": ["left", "right"]}, [44, 40]),
        (Clock(99), 0, {"pressed": ["left"]}, [-44, -40]),
        (Clock(99), 1, {"held": ["right"]}, [0, 0]),
        (Clock(99, count_in=1), 0, {"held": ["right"]}, [0, 0]),
        (Clock(99, elapsed=99), 0, {"held": ["right"]}, [0, 0]),
    ],
)
def test_movement_runs_only_with_the_clock_and_it_is_faster(rig, clock, hit_stop, buttons, moved):
    first, second = (runner(seat, (999, 256), **{k: list(v) for k, v in buttons.items()}) for seat in (1, 2))
    world = [clock], [round_(hit_stop=hit_stop)], [Platform("plain", 0, 32, 1)], [first, It()], [second]
    rig(MoveRunners(Physics(it_percent=112)), *world).step()
    assert [first.now.x - 999, second.now.x - 999] == moved


def test_a_touch_passes_it_and_shields_the_tagger(tagging):
    match = tagging([runner(1, (0, 0)), It()], [runner(2, (319, 319))])
    assert match.step() == [Tagged(1, 2)]
    assert (it_of(match).seat, shields_of(match), match.the(Round).tags) == (2, {1: 30}, [(0, 1, 2)])
    assert match.step() == []


@pytest.mark.parametrize(
    ("before", "now", "touched"),
    [
        ((320, 0), (320, 0), False),
        ((0, 320), (0, 320), False),
        ((-900, 0), (900, 0), True),
        ((-500, 100), (-100, 500), True),
        ((-500, 200), (-200, 500), False),
    ],
)
def test_contact_is_tested_along_the_path(tagging, before, now, touched):
    assert bool(tagging([runner(1, (0, 0)), It()], [runner(2, before, now)]).step()) == touched


def test_only_the_nearest_unshielded_runner_is_tagged(tagging):
    others = [runner(2, (200, 0))], [runner(3, (0, 0)), Shield(5)], [runner(4, (-100, 0))]
    assert tagging([runner(1, (0, 0)), It()], *others).step() == [Tagged(1, 4)]


def test_a_shield_wears_off(rig):
    match = rig(WearShields(), [runner(1, (0, 0)), Shield(2)])
    assert [match.step() or shields_of(match) for _ in range(2)] == [{1: 1}, {}]


def test_whoever_is_it_at_zero_loses_the_round(rig):
    match = rig(EndRound(), [Clock(9, 9)], [round_()], [runner(1, (0, 0))], [runner(2, (0, 0)), It()])
    assert match.feed(TimeUp()) == [RoundLost(2)]
    assert (match.the(Round).loser, match.the(Round).ticks) == (2, 9)


def test_the_other_player_takes_the_point_and_three_win(rig):
    match = rig(AwardPoints(3), [Score(1, 2)], [Score(2, 1)])
    assert (match.feed(RoundLost(1)), match.every(Champion)) == ([PointScored(2)], [])
    assert (match.feed(RoundLost(2)), match.every(Champion)) == ([PointScored(1)], [Champion(1)])


def test_the_loser_loses_a_life_and_the_last_one_left_wins(rig):
    match = rig(TakeLives(), [Score(1, 1)], [Score(2, 1)], [Score(3, 1)])
    assert (match.feed(RoundLost(1)), match.every(Champion)) == ([LifeLost(1)], [])
    assert (match.feed(RoundLost(3)), match.every(Champion)) == ([LifeLost(3)], [Champion(2)])


def test_the_winner_cheers_then_the_loser_droops_then_the_match_ends(rig):
    match, events = rig(PlayFinale(1, 3, 5), [round_()], [Champion(2)]), []
    for match.the(Round).ticks_since_end in range(6):
        events += match.step()
    assert events == [WinnerCheered(), LosersDrooped(), MatchEnded(2)]

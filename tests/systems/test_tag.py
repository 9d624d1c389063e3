import pytest

from blockbuddies.components import Buttons, Clock, Score
from blockbuddies.components.tag import Champion, It, Round, Shield, Target
from blockbuddies.components.tag.events import (
    LifeLost,
    LosersDrooped,
    PointScored,
    RoundLost,
    Tagged,
    WinnerCheered,
)
from blockbuddies.core.commands import Command
from blockbuddies.core.events import MatchEnded, TimeUp
from blockbuddies.games.tag.state import it_of, shields_of
from blockbuddies.systems.read_buttons import ReadButtons
from blockbuddies.systems.tag.award_points import AwardPoints
from blockbuddies.systems.tag.end_round import EndRound
from blockbuddies.systems.tag.move_runners import MoveRunners
from blockbuddies.systems.tag.pass_it import PassIt
from blockbuddies.systems.tag.physics import Physics
from blockbuddies.systems.tag.play_finale import PlayFinale
from blockbuddies.systems.tag.take_lives import TakeLives
from blockbuddies.systems.tag.wear_shields import WearShields
from tests.systems.tag_parts import FLOOR, player, round_, terrain


@pytest.fixture
def tagging(rig):
    return lambda *runners: rig(PassIt(30, 4), [Clock(99), Physics()], [round_()], *runners)


def test_input_remembers_a_tap_and_tolerates_a_stray_release(rig):
    match = rig(ReadButtons(), player(1, at=(0, 0)))
    match.step([Command(1, action) for action in ("-drop", "+left", "+jump", "-jump", "+right")])
    assert (match.the(Buttons).held, match.the(Buttons).pressed) == (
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
    first, second = player(1, It(), at=(999, 256), **buttons), player(2, at=(999, 256), **buttons)
    world = [clock, Physics(it_percent=112), terrain(FLOOR)], [round_(hit_stop=hit_stop)], first, second
    rig(MoveRunners(), *world).step()
    assert [first[0].now.x - 999, second[0].now.x - 999] == moved


def test_a_touch_passes_it_and_shields_the_tagger(tagging):
    match = tagging(player(1, It(), at=(0, 0)), player(2, at=(319, 319)))
    assert match.step() == [Tagged(1, 2)]
    assert (it_of(match), shields_of(match), match.the(Round).tags) == (2, {1: Shield(30, 30)}, [(0, 1, 2)])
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
    assert bool(tagging(player(1, It(), at=(0, 0)), player(2, at=before, now=now)).step()) == touched


def test_only_the_nearest_unshielded_runner_is_tagged(tagging):
    others = player(2, at=(200, 0)), player(3, Shield(5, 5), at=(0, 0)), player(4, at=(-100, 0))
    assert tagging(player(1, It(), at=(0, 0)), *others).step() == [Tagged(1, 4)]


def test_a_shield_wears_off(rig):
    match = rig(WearShields(), player(1, Shield(2, 2), at=(0, 0)))
    assert [match.step() or list(shields_of(match)) for _ in range(2)] == [[1], []]


def test_whoever_is_it_at_zero_loses_the_round(rig):
    match = rig(EndRound(), [Clock(9, 9)], [round_()], player(1, at=(0, 0)), player(2, It(), at=(0, 0)))
    assert match.feed(TimeUp()) == [RoundLost(2)]
    assert (match.the(Round).loser, match.the(Round).ticks) == (2, 9)


def test_the_other_player_takes_the_point_and_three_win(rig):
    match = rig(AwardPoints(), [Target(3)], [Score(1, 2)], [Score(2, 1)])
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

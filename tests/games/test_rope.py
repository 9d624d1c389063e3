"""Jump Rope's rules, through real presses."""

from random import Random

import pytest

from blockbuddies import kit
from blockbuddies.games.rope.game import ROPE
from blockbuddies.games.rope.parts import (
    BEAT,
    BEATS,
    EARLY,
    FINALES,
    LATE,
    LEAP_TICKS,
    OPENING,
    PHRASES,
    STARRY,
    Rope,
    Star,
    Swished,
    Tripped,
)
from blockbuddies.testing import playing

FIRST = 4 * BEAT  # the opening's first pass. The next four are two beats apart


def until(play, time):
    """The next step is the tick at that time."""
    return play.step_until(lambda: play.match.the(kit.Clock).elapsed >= time)


def jump_at(play, time, *seats):
    events = until(play, time)
    for seat in seats:
        play.press(seat, "jump")
    return events


def to_a_star(play):
    """Returns the time of the pass under it, which is next."""
    play.step_until(lambda: play.match.the(Rope).swings[0] == STARRY)
    return play.match.the(Rope).due


@pytest.mark.parametrize(
    ("lateness", "clears"), [(-EARLY - 1, False), (-EARLY, True), (0, True), (LATE, True), (LATE + 1, False)]
)
def test_a_press_clears_the_rope_if_it_is_near_the_beat(lateness, clears):
    with playing(ROPE) as play:
        events = jump_at(play, FIRST + lateness, 1) + until(play, FIRST + BEAT)
        assert play.scores == [clears, 0]
        assert [each.seat for each in events if isinstance(each, Tripped)] == [1, 2][clears:]


def test_jumps_in_a_row_score_up_to_three_for_all_who_jump_in_one_tick():
    with playing(ROPE, 3) as play:
        for number in range(5):
            jump_at(play, FIRST + 2 * BEAT * number, 1, 2, *[3] * (number != 2))
        play.step()
        assert play.scores == [12, 12, 6]


@pytest.mark.parametrize(("boost", "worth"), [(0, 1), (1, 2), (2, 3)])
def test_a_jump_over_nothing_breaks_a_run_less_with_a_boost_which_also_scores_extra(boost, worth):
    with playing(ROPE, boosts=(boost, 0)) as play:
        for time in (FIRST, FIRST + 2 * BEAT, FIRST + 3 * BEAT - 10, FIRST + 4 * BEAT):
            jump_at(play, time, 1)
        play.step()
        assert play.scores[0] == 3 + worth + boost


@pytest.mark.parametrize(("gives_way", "scores"), [(True, [6, 1]), (False, [1, 1])])
def test_a_star_goes_to_one_who_leaps_alone(gives_way, scores):
    with playing(ROPE) as play:
        due = to_a_star(play)
        for seat, lateness in ((2, -5), (1, LATE)):  # the later press loses nothing by it
            until(play, due + lateness)
            play.hold(seat, "jump")
        until(play, due + BEAT - 2)
        if gives_way:
            play.release(2, "jump")
        until(play, due + BEAT + LEAP_TICKS + 1)
        assert play.scores == scores
        assert play.has(1, kit.Tumbling) != gives_way
        assert not play.match.every(Star)


def test_holding_with_no_star_is_one_plain_jump():
    with playing(ROPE) as play:
        until(play, FIRST)
        play.hold(1, "jump")
        assert sum(isinstance(each, kit.Jumped) for each in until(play, FIRST + 2 * BEAT)) == 1
        assert play.scores == [1, 0]


def test_every_phrase_fills_whole_bars_and_leaves_time_to_land_from_a_star():
    assert sum(BEATS[swing] for swing in OPENING) == 12
    for phrases in PHRASES:
        for phrase in phrases:
            assert sum(BEATS[swing] for swing in phrase) == (20 if phrases is FINALES else 8)
            assert "*Q" not in phrase
            assert phrase[-1] != STARRY


@pytest.mark.parametrize("seed", range(2))
def test_the_rope_passes_on_beats_and_a_late_player_clears_it_all_and_beats_a_masher(seed):
    chance = Random(seed)
    with playing(ROPE, 3, seed=seed) as play:
        passes, tripped = [], set()
        while not play.match.over:
            time = play.match.the(kit.Clock).elapsed
            if passes and time == passes[-1] + LATE:
                play.press(1, "jump")
            if chance.random() < 0.15:
                play.press(2, "jump")
            for event in play.step():
                passes += [time] * isinstance(event, Swished)
                tripped |= {event.seat} if isinstance(event, Tripped) else set()
        assert {time % BEAT for time in passes} == {0}
        assert tripped == {2, 3}
        doubled = sum(time > 100 * BEAT for time in passes)
        assert play.scores[0] == 3 * (len(passes) + doubled) - 3 > 2 * play.scores[1]
        assert play.scores[2] == 0

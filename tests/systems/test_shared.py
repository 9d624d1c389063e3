from blockbuddies.components import Clock, Pulsing
from blockbuddies.core.events import Cue, RoundStarted, SecondPassed, TimeUp
from blockbuddies.systems.audio import Audio
from blockbuddies.systems.pulse import Pulse
from blockbuddies.systems.timer import Timer


def test_the_timer_calls_the_start_each_second_and_the_end_once(rig):
    match = rig(Timer(), [Clock(180)])
    called = {tick: events for tick in range(200) if (events := match.step())}
    assert called == {0: [RoundStarted()], 59: [SecondPassed(2)], 119: [SecondPassed(1)], 179: [TimeUp()]}


def test_the_clock_rounds_up():
    assert [Clock(120, elapsed).seconds_left for elapsed in (0, 1, 60, 119, 120)] == [2, 2, 1, 1, 0]


def test_each_pulse_goes_round_in_its_own_period(rig):
    match = rig(Pulse(), [Pulsing(3)], [Pulsing(5)])
    for _ in range(4):
        match.step()
    assert [pulsing.phase for pulsing in match.every(Pulsing)] == [1, 4]


def test_audio_cues_the_events_that_have_a_sound_and_each_sound_once(rig):
    match = rig(Audio({TimeUp(): Cue("bell"), SecondPassed(1): Cue("tick")}.get))
    assert match.feed(SecondPassed(1), RoundStarted(), TimeUp(), TimeUp()) == [Cue("tick"), Cue("bell")]

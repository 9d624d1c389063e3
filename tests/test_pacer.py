from hypothesis import given
from hypothesis import strategies as st

from blockbuddies.app.pacer import MOST_TICKS_A_FRAME, Pacer
from blockbuddies.core.commands import Command

PLACE = Command(1, "place")


@given(st.sampled_from([24, 30, 50, 60, 75, 120, 144, 240]), st.sampled_from([0.25, 0.5, 1, 2, 4]))
def test_a_second_is_sixty_ticks_on_any_screen(fps, speed):
    pacer = Pacer()
    assert sum(len(pacer.ticks_due(1 / fps, speed)) for _ in range(fps)) == 60 * speed


@given(st.lists(st.floats(0, 0.1), max_size=200))
def test_uneven_frames_lose_no_time(frames):
    pacer = Pacer()
    ticks = sum(len(pacer.ticks_due(seconds, 1)) for seconds in frames)
    assert abs(ticks + pacer.between_ticks - 60 * sum(frames)) < 1e-6
    assert -1e-6 <= pacer.between_ticks < 1


def test_after_a_stall_the_lost_time_is_dropped():
    pacer = Pacer()
    assert len(pacer.ticks_due(5, 1)) == MOST_TICKS_A_FRAME
    assert len(pacer.ticks_due(1 / 60, 1)) == 1
    assert len(pacer.ticks_due(5, 4)) == 4 * MOST_TICKS_A_FRAME


def test_a_press_waits_for_a_tick_and_acts_once_in_the_frames_last():
    pacer = Pacer()
    pacer.pressed.append(PLACE)
    assert pacer.ticks_due(1 / 144, 1) == []
    assert pacer.ticks_due(1, 0) == []
    assert pacer.ticks_due(3 / 60, 1) == [[], [], [PLACE]]
    assert pacer.ticks_due(1 / 60, 1) == [[]]

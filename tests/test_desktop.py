"""The parts of the desktop's handling that need no window."""

import ctypes
import shutil
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blockbuddies.app import frame_limit
from blockbuddies.desktop import screen_saver, windows
from blockbuddies.desktop.base import Monitor
from blockbuddies.desktop.connect import connect
from blockbuddies.desktop.monitors import monitors
from blockbuddies.desktop.placement import Place, opening_place
from blockbuddies.storage import window_place
from blockbuddies.storage.settings_schema import read
from tests.helpers import SAMPLES, usual_settings

DESK, TELEVISION = Monitor(0, 0, 1920, 1080, 60), Monitor(-3840, -200, 3840, 2160, 60)
ON_THE_TELEVISION = Place(-3000, 100, 2560, 1440)


def test_the_default_size_is_scaled_for_a_dense_screen():
    assert opening_place([DESK], 1, None, None) == (320, 180, 1280, 720)
    assert opening_place([TELEVISION], 2, None, None)[2:] == (2560, 1440)


def test_the_window_opens_as_it_was_left_if_that_still_fits():
    assert opening_place([DESK, TELEVISION], 1, None, ON_THE_TELEVISION) == ON_THE_TELEVISION
    assert opening_place([DESK], 1, None, ON_THE_TELEVISION) == (106, 60, 1707, 960)


def test_a_size_that_is_asked_for_wins_and_keeps_its_title_bar_in_reach():
    assert opening_place([DESK], 1, (3000, 2000), None) == (0, 60, 3000, 2000)
    assert opening_place([DESK, TELEVISION], 1, (800, 600), ON_THE_TELEVISION) == (-2320, 580, 800, 600)


@given(st.builds(Place, *[st.integers(-9000, 9000)] * 2, *[st.integers(1, 9000)] * 2))
def test_wherever_it_was_left_it_opens_on_one_monitor(last):
    left, top, width, height = opening_place([DESK, TELEVISION], 1, None, last)
    assert any(
        0 <= left - monitor.left <= monitor.width - width
        and 0 <= top - monitor.top <= monitor.height - height
        for monitor in (DESK, TELEVISION)
    )


def test_the_sample_of_the_windows_place_opens_and_is_written_alike(home):
    home.mkdir()
    shutil.copy(SAMPLES / "window-1.json", home / "window.json")
    assert window_place.load() == ((-1800, 120, 1600, 900), None)
    window_place.save((-1800, 120, 1600, 900))
    assert (home / "window.json").read_text() == (SAMPLES / "window-1.json").read_text()


@pytest.mark.parametrize(
    "text", ["{", '{"format": 1, "left": 0, "top": 0, "width": 0, "height": 9}', '{"format": 2}']
)
def test_a_place_that_cannot_be_read_is_kept_with_a_notice(home, text):
    home.mkdir()
    (home / "window.json").write_text(text)
    place, notice = window_place.load()
    assert place is None
    assert "window.json" in notice
    window_place.save((0, 0, 640, 480))
    assert text in [path.read_text() for path in home.glob("window*.json")]


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
def test_a_missing_library_stops_nothing(system, monkeypatch):
    def missing(*_):
        raise OSError("no such library")

    monkeypatch.setattr(ctypes.CDLL, "__init__", missing)
    monkeypatch.delattr(ctypes, "windll", raising=False)
    monkeypatch.setitem(sys.modules, "sdl2", None)
    monkeypatch.setattr(sys, "platform", system)
    desktop = connect()
    desktop.set_full_screen(1, True)
    desktop.reset_screen_saver()
    desktop.on_console_close(print)
    assert (desktop.origin(1), desktop.is_full_screen(1), desktop.sound_device()) == (None, None, None)
    assert monitors() == []
    assert bool(screen_saver.method()) == (system != "linux")


def test_the_refresh_rates_that_windows_rounds_down_are_restored():
    assert list(map(windows.refresh_hz, (1, 59, 60, 143, 144, 165))) == [0, 59.94, 60, 143.86, 144, 165]


@pytest.mark.parametrize("value", [0, 19, 1001, 59.5, True, "fast"])
def test_a_bad_frame_limit_is_named_and_falls_back(value):
    settings, [mistake] = read({"frame_limit": value}, usual_settings().keys)
    assert (settings.frame_limit, mistake.split()[0]) == ("auto", "frame_limit")


def test_frames_are_evenly_spaced_by_sleeping_and_a_stall_is_not_raced_after(monkeypatch):
    class Time:
        now = 0.0

        def perf_counter(self):
            return self.now

        def sleep(self, seconds):
            self.now += seconds

    monkeypatch.setattr(frame_limit, "time", time := Time())
    clock = frame_limit.FrameClock()

    def frame(work):
        time.now += work
        return clock.wait(144)

    assert [frame(work) for work in (0.001, 0.005, 0)] == pytest.approx([1 / 144] * 3)
    assert clock.spare_seconds == pytest.approx(1 / 144)
    assert [frame(work) for work in (1, 0.001, 0.001, 0.001)][2:] == pytest.approx([1 / 144] * 2, abs=0.001)

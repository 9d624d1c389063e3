"""`doctor`, with a display and without, and its report in the log of an error."""

import ctypes
import json
import os
import re
import signal
import subprocess
import time
from contextlib import suppress

import ifaddr
import pytest

from blockbuddies import __version__, cli
from blockbuddies.app.doctor import drivers, examine, machine, probing, wording
from blockbuddies.catalog import GAMES
from blockbuddies.storage import error_log
from tests.manual import assert_as_in_the_table, section, table
from tests.window import test_crash
from tests.window.program import command
from tests.window.virtual_pad import sdl2

NOTHING = {"DISPLAY": "none", "ALSOFT_DRIVERS": "none"}  # without a DISPLAY, Panda3D would try :0


def doctor(*arguments, **environment):
    done = subprocess.run(
        command("doctor", *arguments),
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout) if arguments else done.stdout


def about(report, key):
    return [problem["message"] for problem in report["problems"] if problem["about"] == key]


def test_it_reports_the_machine_and_makes_no_file(display, home):
    report = doctor("--json")
    assert (report["version"], report["opengl"]["usable"], report["sound"]) == (__version__, True, True)
    assert [(screen["width"], screen["height"]) for screen in report["screens"]] == [(1920, 1200)]
    assert "XResetScreenSaver" in report["screen_saver"]
    assert (report["folders"][0]["path"], report["folders"][0]["writable"]) == (str(home), True)
    assert not home.exists()


def test_it_names_a_driver_that_is_too_old(display):
    report = doctor("--json", MESA_GL_VERSION_OVERRIDE="2.1", MESA_GLSL_VERSION_OVERRIDE="120")
    assert (report["opengl"]["version"][:3], report["opengl"]["usable"]) == ("2.1", False)
    assert "needs OpenGL 3.3" in about(report, "opengl")[0]


def test_with_no_display_or_sound_and_faulty_files_it_says_what_to_do_and_changes_none(display, home):
    (home / "arenas").mkdir(parents=True)
    (home / "arenas" / "Zoë.zip").write_text("")
    (home / "settings.toml").write_text("mute = [")
    (home / "replays").write_text("a file where a folder should be")
    before = {path: path.stat().st_mtime_ns for path in (home, *home.rglob("*"))}
    text = doctor(**NOTHING, PYTHONIOENCODING="ascii")
    for words in (
        "No window",
        "No sound",
        "settings.toml cannot be used",
        ".zip is left out",
        "Nothing can be saved",
    ):
        assert re.search(f"(?m)^- .*{words}.*\n  \\w", text), text
    assert {path: path.stat().st_mtime_ns for path in (home, *home.rglob("*"))} == before


def test_every_mistake_in_the_settings_is_named(home):
    home.mkdir()
    (home / "settings.toml").write_text("".join(f"unknown_{number} = 1\n" for number in range(9)))
    problems = []
    machine.check_settings(GAMES, problems)
    assert [f"unknown_{number}" in problem.message for number, problem in enumerate(problems)] == [True] * 9


def crashing(_):
    os.kill(os.getpid(), signal.SIGKILL)


def hanging(_):
    time.sleep(600)


def raising(_):
    raise RuntimeError("a fault in a probe")


def with_an_unknown_pad(problems):
    sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)
    version, name = sdl2.SDL_VIRTUAL_JOYSTICK_DESC_VERSION, b"Cheap pad"
    pad = sdl2.SDL_VirtualJoystickDesc(version=version, naxes=2, nbuttons=12, nhats=1, name=name)
    sdl2.SDL_JoystickAttachVirtualEx(ctypes.byref(pad))
    return drivers.pads(problems)


def test_its_report_is_as_the_manual_says(display, home, monkeypatch):
    """With something in every list, whatever this machine has."""
    for folder in ("replays", "builds", "logs", "arenas"):
        (home / folder).mkdir(parents=True)
    (home / "settings.toml").write_text("unknown = 1")
    (home / "arenas" / "a.zip").touch()
    wifi = ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP("192.168.1.20", 24, "wlan0")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [wifi])
    monkeypatch.setitem(examine.DRIVERS, "pads", with_an_unknown_pad)
    assert_as_in_the_table(
        json.loads(wording.as_json(examine.examine(GAMES))), table(section("Doctor"), "Key")
    )


def test_a_driver_that_crashes_or_fails_costs_only_its_own_part(display, monkeypatch):
    monkeypatch.setattr(
        examine, "DRIVERS", {"opengl": crashing, "sound": raising, "pads": with_an_unknown_pad}
    )
    report = json.loads(wording.as_json(examine.examine(GAMES)))
    assert (report["opengl"], about(report, "opengl")) == (
        None,
        ["The check of opengl crashed with status -9."],
    )
    assert "a fault in a probe" in about(report, "sound")[0]
    assert ("Cheap pad", False) in [(pad["name"], pad["mapped"]) for pad in report["pads"]]
    assert "Cheap pad has no mapping, and gets a plain layout." in about(report, "pads")


def test_a_driver_that_hangs_is_given_up(monkeypatch):
    monkeypatch.setattr(examine, "DRIVERS", {"sound": hanging})
    monkeypatch.setattr(probing, "PATIENCE_SECONDS", 0)
    report = examine.examine(GAMES)
    assert (report.sound, "no answer" in report.problems[0].message) == (None, True)
    assert report.folders


def test_the_log_of_a_crash_ends_with_the_report_and_the_opengl_of_its_window(display, home):
    test_crash.crash()
    [log] = home.glob("logs/*")
    assert re.search(r"(?s)a fault in react.*\nOpenGL +\d\.\d.*\nScreens +1920 x 1200", log.read_text())


def test_a_crash_with_no_window_opens_none(monkeypatch, home):
    monkeypatch.setattr("blockbuddies.headless.simulate", test_crash.fault("simulate"))
    monkeypatch.setattr(examine, "DRIVERS", {"opengl": crashing})
    assert cli.main(["simulate", "tag"]) == cli.CRASHED
    [log] = home.glob("logs/*")
    assert ("\nFolders" in log.read_text(), "crashed" in log.read_text()) == (True, False)


@pytest.mark.parametrize("error", [RuntimeError, SystemExit])
def test_a_report_that_fails_never_costs_the_log(home, error):
    def report():
        raise error

    with suppress(SystemExit), error_log.ending_with(report):
        error_log.write([ValueError("the first fault")])
    [log] = home.glob("logs/*")
    assert "the first fault" in log.read_text()

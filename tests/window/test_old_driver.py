"""A driver with OpenGL 3.1, as on a Raspberry Pi.

The stand-in is Mesa, held back to that version in each process that has not asked for the software renderer.
"""

import os
import subprocess

import pytest
from PIL import Image

from tests.helpers import SAMPLES
from tests.window.program import SMALL, command
from tests.window.test_doctor import about, doctor

OLD = {"MESA_GL_VERSION_OVERRIDE": "3.1", "MESA_GLSL_VERSION_OVERRIDE": "140"}
HOLD_BACK = f"""
import os, sys
def as_panda3d_loads(event, arguments):
    if event == "import" and arguments[0] == "direct.showbase.ShowBase":
        for name, value in {OLD}.items():
            os.unsetenv(name) if "LIBGL_ALWAYS_SOFTWARE" in os.environ else os.putenv(name, value)
sys.addaudithook(as_panda3d_loads)
"""


@pytest.fixture
def raspberry_pi(display, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(HOLD_BACK)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.delenv("LIBGL_ALWAYS_SOFTWARE", raising=False)


def draw(picture, **environment):
    arguments = command("replay", SAMPLES / "tag-classic-1.json", "--screenshot", picture, *SMALL)
    return subprocess.run(
        arguments, env=os.environ | environment, capture_output=True, text=True, timeout=120
    )


def test_the_game_turns_to_the_software_renderer(raspberry_pi, tmp_path):
    game = draw(tmp_path / "a.png")
    assert (game.returncode, game.stderr) == (0, "")
    with Image.open(tmp_path / "a.png") as picture:
        assert len(picture.getcolors(10**6)) > 100


def test_the_doctor_says_that_it_will(raspberry_pi):
    report = doctor("--json")
    assert report["opengl"]["usable"]
    [message] = about(report, "opengl")
    assert "lacks OpenGL 3.3, so the game uses Mesa's software renderer" in message


def test_if_that_fails_too_it_says_what_to_install(display, tmp_path):
    game = draw(tmp_path / "a.png", **OLD)
    [line] = game.stderr.splitlines()
    assert (game.returncode, "Mesa's software renderer" in line) == (2, True)

"""The README's set-up finds a Python that Panda3D has a wheel for. The Pythons here are stand-in scripts."""

import configparser
import shutil
import subprocess
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

ROOT = Path(__file__).parents[1]
PYTHON = """#!/bin/sh
case "$1 $2" in
    "--version ") echo Python {version} ;;
    "-m venv") rm -rf .venv; mkdir -p .venv/bin; cp "$0" .venv/bin/python; cp "$0" .venv/bin/pip ;;
    "-m blockbuddies") echo Playing on {version} ;;
esac
"""

pytestmark = pytest.mark.skipif(not shutil.which("make"), reason="needs make")


def options():
    config = configparser.ConfigParser()
    config.read(ROOT / "setup.cfg")
    return config["options"]


@pytest.fixture
def make_play(tmp_path):
    """Runs `make play` on a machine that has only the given Pythons."""
    (tmp_path / "bin").mkdir()
    for program in ("make", "sh", "rm", "mkdir", "cp", "touch"):
        (tmp_path / "bin" / program).symlink_to(shutil.which(program))
    for name in ("Makefile", "setup.cfg", "tools"):
        (tmp_path / name).symlink_to(ROOT / name)

    def make_play(programs):
        for name, version in programs.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(PYTHON.format(version=version))
            (tmp_path / name).chmod(0o755)
        environment = {"PATH": str(tmp_path / "bin")}
        return subprocess.run(["make", "play"], cwd=tmp_path, env=environment, capture_output=True, text=True)

    return make_play


@pytest.mark.parametrize("version", ["3.10.4", "3.11.0", "3.14.2", "3.15.0"])
def test_make_and_pip_accept_the_same_pythons_and_make_says_what_to_install(make_play, version):
    done = make_play({"bin/python3": version})
    usable = version in ("3.11.0", "3.14.2")
    assert (version in SpecifierSet(options()["python_requires"])) == usable
    assert ("Playing" in done.stdout) == usable
    assert ("needs Python 3.11 to 3.14. Install" in done.stderr) != usable


def test_another_python_is_found_even_after_a_failed_set_up(make_play):
    too_new = dict.fromkeys(("bin/python3", ".venv/bin/python", ".venv/bin/pip"), "3.15.0")
    assert "Playing on 3.13.1" in make_play(too_new | {"bin/python3.13": "3.13.1"}).stdout
    assert "install" not in make_play({}).stdout


def test_sdl_is_installed_on_arm_linux():
    wanted = [Requirement(line) for line in options()["install_requires"].splitlines() if line]
    [sdl] = (each for each in wanted if each.name == "pysdl2-dll")
    assert not sdl.marker or sdl.marker.evaluate({"platform_machine": "aarch64"})

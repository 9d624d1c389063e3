"""Installs a game's package in a folder, and runs the program with it."""

import os
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[1] / "examples" / "starcatch"
STAR_CATCH = (EXAMPLE / "starcatch.py").read_text("utf-8")


def blockbuddies(site, *arguments):
    path = os.pathsep.join([str(site), os.environ.get("PYTHONPATH", "")])
    command = [sys.executable, "-m", "blockbuddies", *map(str, arguments)]
    return subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, capture_output=True, text=True)


def add_package(site, name, source):
    (site / f"{name}-1.dist-info").mkdir(parents=True)
    (site / f"{name}-1.dist-info" / "METADATA").write_text(f"Name: {name}\nVersion: 1\n")
    (site / f"{name}-1.dist-info" / "entry_points.txt").write_text(
        f"[blockbuddies.games]\n{name} = {name}:GAME\n"
    )
    (site / f"{name}.py").write_text(source)

"""Times the commands that take what players make, on a small input and on the largest.

Run `python -m tools.command_bench`. Each is the median of three runs, with the start of the process.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from random import Random

from blockbuddies.core.pieces import PIECES
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.course import courses, shared
from blockbuddies.games.blocks.course.plot import PLOT
from blockbuddies.games.blocks.course.rows import PieceRow, ToyRow
from blockbuddies.games.blocks.models import BlockRow
from blockbuddies.storage.files import HOME

RUNS = 3


def seconds(*arguments: object) -> float:
    times = []
    for _ in range(RUNS):
        began = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "blockbuddies", *map(str, arguments)], capture_output=True, check=False
        )
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def inputs() -> dict[str, Path]:
    """The largest have a random piece in every cell."""
    random = Random(0)

    def look() -> tuple[str, str, int]:
        return random.choice(PLOT.paints[2:]), random.choice(PIECES), random.randrange(4)

    blocks = tuple(BlockRow(x, y, z, 1, *look()) for x, y, z in product(range(16), range(8), range(16)))
    pieces = tuple(PieceRow(x, y, z, *look()) for x, y, z in product(*map(range, PLOT.size)))
    toys = (ToyRow(0, 0, "start"), ToyRow(63, 0, "goal"))
    return {
        "castle": Path("examples/builds/castle.json"),
        "full build": builds.SHELF.add(builds.Build(name="Full", blocks=blocks)),
        "Crab Castle": courses.SHELF.add(shared.shipped()["Crab Castle"]),
        "full course": courses.SHELF.add(courses.Course(name="Full", pieces=pieces, toys=toys)),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ[HOME]:
        start = seconds("--version")
        print(f"--version {start:.2f} s; the rest are times that")
        for name, path in inputs().items():
            print(
                name, *(f"{verb} {seconds(verb, path) / start:.1f}" for verb in ("share", "import", "check"))
            )

"""Takes the pictures of each game that the hub and the README show, from matches between bots.

Run `python -m tools.pictures` from the top of the repository, on a display.
"""

import subprocess
import sys
import tempfile
from itertools import pairwise
from pathlib import Path

from PIL import Image

from blockbuddies.assets import asset
from blockbuddies.catalog import DEFAULT_MODE, GAMES, Setup
from blockbuddies.components import Clock
from blockbuddies.components.tag import TILE, Runner
from blockbuddies.core.match import Match
from blockbuddies.core.tick import ticks
from blockbuddies.games.tag.field import it_of, present_round
from blockbuddies.session import Live
from blockbuddies.storage import replays
from blockbuddies.storage.rules import rules_for


def well_built(match: Match) -> bool:
    return match.ticks == ticks(75)


def chase_in_the_middle(match: Match) -> bool:
    xs = sorted(runner.now.x / TILE - present_round(match).size[0] / 2 for runner in match.every(Runner))
    apart = all(b - a > 1.8 for a, b in pairwise(xs))
    in_view = all(4 <= runner.now.y / TILE <= 9 for runner in match.every(Runner)) and max(map(abs, xs)) < 7
    return apart and in_view and match.the(Clock).running and not it_of(match).now.ground


# The seats, the seed, the moment to wait for, and the part of the picture that the hub shows.
MOMENTS = {
    "blocks": (2, 3, well_built, (300, 170, 1020, 710)),
    "tag": (2, 0, chase_in_the_middle, (300, 130, 980, 640)),
    "black": (1, 0, lambda match: match.ticks == 59, (290, 14, 990, 539)),
    "quicktag": (3, 1, chase_in_the_middle, (260, 90, 1020, 660)),
}


def take(name: str, folder: Path) -> None:
    game, (count, seed, ready, part) = GAMES[name], MOMENTS[name]
    seats = ("normal",) * count
    replay, shot = folder / "replay.json", folder / "shot.png"
    with Live(Setup(game, DEFAULT_MODE, seats, seed, rules_for(game, DEFAULT_MODE))) as session:
        while not (ready(session.match) or session.finished):
            session.step()
        replay.write_bytes(replays.encode(session.replay()))
    command = ["-m", "blockbuddies", "replay", str(replay), "--screenshot", str(shot)]
    subprocess.run([sys.executable, *command], check=True)
    with Image.open(shot) as picture:
        picture.save(Path("docs", f"{name}.jpg"), quality=90, subsampling=0)
        picture.resize((640, 480), box=part).save(asset("pictures", f"{name}.jpg"), quality=88, subsampling=0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for name in MOMENTS:
            take(name, Path(scratch))

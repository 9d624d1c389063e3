"""Takes the README's animation, and the pictures of each game there and in the hub, from matches of bots.

Run `python -m tools.pictures [GAME...]` from the top of the repository, on a display.
"""

import io
import sys
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from PIL import Image

from blockbuddies.app.app import App
from blockbuddies.app.window import Window
from blockbuddies.assets import asset
from blockbuddies.bench.measure import BenchScreen
from blockbuddies.catalog import DEFAULT_MODE, GAMES, Setup
from blockbuddies.components import Clock
from blockbuddies.components.tag import TILE
from blockbuddies.core.match import Match
from blockbuddies.core.tick import ticks
from blockbuddies.games.tag.state import it_of, present_round, runners_of
from blockbuddies.render.resources import png
from blockbuddies.session import Live, Playback
from blockbuddies.storage.rules import rules_for

SIZE, FILM_SIZE = (1280, 720), (640, 360)
FILM_RATE = 15  # frames a second


def well_built(match: Match) -> bool:
    return match.ticks == ticks(75)


def chase_in_the_middle(match: Match) -> bool:
    runners = runners_of(match)
    xs = sorted(body.now.x / TILE - present_round(match).size[0] / 2 for body in runners.values())
    apart = all(b - a > 1.8 for a, b in pairwise(xs))
    in_view = all(4 <= body.now.y / TILE <= 9 for body in runners.values()) and max(map(abs, xs)) < 7
    return apart and in_view and match.the(Clock).running and not runners[it_of(match)].now.ground


@dataclass(frozen=True)
class Moment:
    seats: tuple[str, ...]
    seed: int
    ready: Callable[[Match], bool]
    hub_part: tuple[int, int, int, int]  # of the picture
    lead_in: float  # seconds of the animation before it, and after it
    follow_on: float


def on_the_island(seconds: float, seats: int = 6, seed: int = 1) -> Moment:
    return Moment(("normal",) * seats, seed, lambda match: match.ticks == ticks(seconds), ISLAND, 1, 1)


IN_THE_README = ("towers", "paint", "sumo", "blocks", "tag", "quicktag", "black")
ISLAND = (240, 110, 1040, 710)
MOMENTS = {
    "towers": on_the_island(45),
    "paint": on_the_island(22),
    "crumble": on_the_island(9),
    "colordash": on_the_island(15),
    "sumo": on_the_island(21),
    "copycat": on_the_island(8),
    "castles": on_the_island(32),
    "train": on_the_island(25),
    "blocks": Moment(("normal",) * 2, 3, well_built, (290, 140, 1030, 695), 2, 1),
    "tag": Moment(("normal",) * 2, 0, chase_in_the_middle, (400, 130, 1080, 640), 0.5, 2),
    "quicktag": Moment(("normal",) * 3, 1, chase_in_the_middle, (260, 90, 1020, 660), 0.5, 2),
    "black": Moment(("normal",), 0, lambda match: match.ticks == 59, (160, 0, 1120, 720), 0.9, 1.3),
}


def film(app: App, name: str) -> list[Image.Image]:
    """Frames round the game's moment, of which this saves the still pictures."""
    game, moment = GAMES[name], MOMENTS[name]
    with Live(Setup(game, DEFAULT_MODE, moment.seats, moment.seed, rules_for(game, DEFAULT_MODE))) as session:
        while not (moment.ready(session.match) or session.finished):
            session.step()
        tick = session.match.ticks
        session.run(until_tick=tick + ticks(moment.follow_on) + 1)
        replay = session.replay()
    app.ui.screens.pop_to(None)
    playback = Playback(replay)
    playback.run(until_tick=tick - ticks(moment.lead_in))
    app.ui.screens.push(BenchScreen(app.ui, playback))
    frames = []
    for _ in range(round((moment.lead_in + moment.follow_on) * FILM_RATE)):
        app.frame(1 / FILM_RATE)
        frames.append(Image.open(io.BytesIO(png(app.window.picture()))))
    still = frames[round(moment.lead_in * FILM_RATE) - 1]
    if name in IN_THE_README:
        still.save(Path("docs", f"{name}.jpg"), quality=90, subsampling=0)
    still.resize((640, 480), box=moment.hub_part).save(
        asset("pictures", f"{name}.jpg"), quality=88, subsampling=0
    )
    filmed = frames if name in IN_THE_README else []
    return [frame.resize(FILM_SIZE, Image.Resampling.LANCZOS) for frame in filmed]


if __name__ == "__main__":
    studio = App(Window(SIZE, sound=False, vsync=False), personal=False)
    first, *rest = (frame for name in sys.argv[1:] or MOMENTS for frame in film(studio, name))
    first.save(
        "docs/play.webp", save_all=True, append_images=rest, duration=1000 // FILM_RATE, loop=0, quality=62
    )

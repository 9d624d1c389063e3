"""Takes the README's animation and pictures from matches of bots, and the menus' pictures of each GAME named.

Run `python -m tools.pictures [GAME...]` from the top of the repository, on a display.
"""

import dataclasses
import io
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import cast

from msgspec.structs import replace
from PIL import Image, ImageOps

from blockbuddies.app.app import App
from blockbuddies.app.navigator import Navigator
from blockbuddies.app.party.screen import open_party
from blockbuddies.app.window import Window
from blockbuddies.assets import asset
from blockbuddies.bench.measure import BenchScreen
from blockbuddies.catalog import GAMES
from blockbuddies.components import Clock
from blockbuddies.components.island import Toppling
from blockbuddies.components.tag import TILE
from blockbuddies.core.buddies import USUAL_BUDDIES
from blockbuddies.core.game import DEFAULT_MODE, HUMAN
from blockbuddies.core.language import english
from blockbuddies.core.match import Match
from blockbuddies.core.setup import Setup
from blockbuddies.core.tick import ticks
from blockbuddies.games.blocks.course.mode import Rules as CourseRules
from blockbuddies.games.blocks.course.shared import shipped
from blockbuddies.games.blocks.ui.view import BlocksView
from blockbuddies.games.tag.state import it_of, present_round, runners_of
from blockbuddies.headless_cup import play_cup
from blockbuddies.party.actions import AddBot
from blockbuddies.party.newcomers import NICKNAMES
from blockbuddies.party.players import player_id, random_id
from blockbuddies.render.resources import png
from blockbuddies.session import Live, Playback
from blockbuddies.storage.files import HOME
from blockbuddies.storage.rules import rules_for
from blockbuddies.toybox.parts import Boss
from blockbuddies.ui.game_picture import picture_name
from blockbuddies.ui.party import cup_scenes
from blockbuddies.ui.party.score_towers import TowersCard
from blockbuddies.ui.view import Phase

SIZE, FILM_SIZE, HUB_SIZE, ARENA_SIZE = (1280, 720), (640, 360), (640, 480), (320, 240)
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
    hub_part: tuple[int, int, int, int]  # of the picture, clear of words that need translating
    lead_in: float  # seconds of the animation before it, and after it
    follow_on: float
    level: int = 0


def on_the_island(seconds: float, banner: bool = False, seats: int = 8, seed: int = 1) -> Moment:
    part = (250, 118, 1030, 703) if banner else (220, 72, 1060, 702)
    return Moment(("normal",) * seats, seed, lambda match: match.ticks == ticks(seconds), part, 1, 1)


def tower_falling(match: Match) -> bool:
    return any(top.age == top.length * 3 // 4 and top.bricks > 3 for top in match.every(Toppling))


def claw_coming(match: Match) -> bool:
    return any((boss.stage, boss.doing, boss.ticks_left) == (1, "hunting", 85) for boss in match.every(Boss))


IN_THE_README = (
    "adventure",
    "towers",
    "paint",
    "sumo",
    "traps",
    "karts",
    "rope",
    "blocks",
    "tag",
    "quicktag",
    "black",
)
FILMED = ("towers", "traps", "karts", "paint", "giant", "race", "adventure", "blocks")
BUDDIES = tuple(
    replace(buddy, name=english(name)) for buddy, name in zip(USUAL_BUDDIES, NICKNAMES, strict=False)
)
MOMENTS = {
    "towers": dataclasses.replace(on_the_island(0), ready=tower_falling),
    "paint": on_the_island(22),
    "crumble": on_the_island(11),
    "colordash": on_the_island(8.4, banner=True),
    "sumo": on_the_island(26),
    "copycat": on_the_island(27, banner=True),
    "castles": on_the_island(20, banner=True),
    "train": on_the_island(36),
    "traps": on_the_island(39, banner=True, seats=5),
    "ball": on_the_island(9, seats=6),
    "karts": on_the_island(14, banner=True),
    "scramble": on_the_island(21, banner=True, seats=6),
    "race": on_the_island(6, seats=5),
    "giant": on_the_island(12, seats=5),
    "catapult": on_the_island(13, seats=5),
    "rope": on_the_island(10.75, seats=5),
    "crowd": on_the_island(4, banner=True, seats=4),
    "chests": on_the_island(8, banner=True, seats=5, seed=2),
    "parade": on_the_island(33, banner=True, seats=5, seed=2),
    "factory": on_the_island(24, banner=True, seats=4),
    "sketch": on_the_island(9, banner=True, seats=5, seed=2),
    "adventure": dataclasses.replace(on_the_island(0), seats=("hard",), level=5, ready=claw_coming),
    "blocks": Moment(("normal",) * 2, 3, well_built, (290, 140, 1030, 695), 2, 1),
    "tag": Moment(("normal",) * 2, 0, chase_in_the_middle, (400, 85, 1080, 595), 0.5, 2),
    "quicktag": Moment(("normal",) * 3, 1, chase_in_the_middle, (260, 90, 1020, 660), 0.5, 2),
    "black": Moment(("normal",), 0, lambda match: match.ticks == 59, (260, 0, 1020, 720), 0.9, 1.3),
}


def film(app: App, name: str, arena: str = "") -> list[Image.Image]:
    """Frames round the game's moment, of which this saves the still pictures."""
    game, moment = GAMES[name], MOMENTS[name]
    buddies = BUDDIES if len(moment.seats) == len(BUDDIES) else ()
    chosen = (
        {"level": moment.level} if moment.level else game.mode(DEFAULT_MODE).options.rules_with(arena, "")
    )
    rules = rules_for(game, DEFAULT_MODE, chosen)
    setup = Setup(
        game,
        DEFAULT_MODE,
        moment.seats[: 5 if arena else None],
        moment.seed,
        rules,
        (),
        () if arena else buddies,
    )
    with Live(setup) as session:
        while not (moment.ready(session.match) or session.finished):
            session.step()
        tick = session.match.ticks
        session.run(until_tick=tick + ticks(moment.follow_on) + 1)
        replay = session.replay()
    app.ui.screens.pop_to(None)
    playback = Playback(replay)
    playback.run(until_tick=tick - ticks(moment.lead_in))
    app.ui.screens.push(BenchScreen(app.ui, playback))
    frames = shoot(app, moment.lead_in + moment.follow_on)
    still = frames[round(moment.lead_in * FILM_RATE) - 1]
    if name in IN_THE_README and not arena:
        still.save(Path("docs", f"{name}.jpg"), quality=90, subsampling=0)
    if name in sys.argv:
        card = ImageOps.pad(still.crop(moment.hub_part), ARENA_SIZE if arena else HUB_SIZE)
        card.save(asset("pictures", picture_name(name, arena)), quality=88, subsampling=0)
        arenas = game.mode(DEFAULT_MODE).options.arenas
        for each in arenas.names() if arenas and arenas.one_a_match and not arena else ():
            film(app, name, each)
    return frames if name in FILMED else []


def shoot(app: App, seconds: float) -> list[Image.Image]:
    frames: list[Image.Image] = []
    for _ in range(round(seconds * FILM_RATE)):
        app.frame(1 / FILM_RATE)
        frames.append(Image.open(io.BytesIO(png(app.window.picture()))))
    return frames


def film_a_party(app: App) -> list[Image.Image]:
    """Eight gather on the island, play some games, and stand on the podium of a simulated cup."""
    app.ui.screens.pop_to(None)
    party = open_party(app.shell, app.quit)
    for buddy in BUDDIES:
        party.act(AddBot(player_id(party.home.id, random_id()), buddy, "normal"))
    shoot(app, 2)
    frames = shoot(app, 2.5)
    frames += (frame for name in MOMENTS for frame in film(app, name))
    cup, _ = play_cup(GAMES, ("normal",) * len(BUDDIES), (), "short", seed=1)
    cup = replace(
        cup, players=tuple(replace(p, name=b.name) for p, b in zip(cup.players, BUDDIES, strict=True))
    )
    app.ui.screens.pop_to(None)
    board = cup_scenes.podium(cup, GAMES, "", wide=True)
    app.ui.screens.push(TowersCard(app.ui, [board], [("island", "Back to the island", app.quit)], app.quit))
    shoot(app, 4)
    return frames + shoot(app, 2.5)


def picture_a_course(app: App) -> None:
    course = shipped()["Crab Castle"]
    setup = Setup(
        GAMES["blocks"], "course", (HUMAN,), 0, CourseRules(course.name, course.pieces, course.toys)
    )
    screen = Navigator(app.shell).play(setup).screen
    screen.switch_to(setup, Phase.PLAYING)
    for action in ("look_right", "look_right", "toy crab"):
        screen.input.command(1, action)
    cast(BlocksView, screen.runner.view).drop_compasses([1])
    shoot(app, 3)[-1].save(Path("docs", "course.jpg"), quality=90, subsampling=0)


def picture_the_builds() -> None:
    """The three in examples/builds, side by side. Each export opens a window, so it has its own process."""
    strip = Image.new("RGB", (1500, 430))
    for number, name in enumerate(("house", "castle", "lighthouse")):
        path = Path(os.environ[HOME], f"{name}.png")
        subprocess.run(
            [sys.executable, "-m", "blockbuddies", "export", f"examples/builds/{name}.json", path], check=True
        )
        strip.paste(Image.open(path).resize((500, 430), box=(390, 100, 1530, 1080)), (500 * number, 0))
    strip.save("docs/builds.jpg", quality=88, subsampling=0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ[HOME]:
        picture_the_builds()
        studio = App(Window(SIZE, sound=False, vsync=False), GAMES, personal=False, graphics="best")
        first, *rest = (frame.resize(FILM_SIZE, Image.Resampling.LANCZOS) for frame in film_a_party(studio))
        picture_a_course(studio)
    first.save(
        "docs/play.webp", save_all=True, append_images=rest, duration=1000 // FILM_RATE, loop=0, quality=45
    )

"""Runs every scene and prints the medians."""

import json
import multiprocessing
import statistics
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from blockbuddies.bench import measure, online, party, party_link, terrain, wardrobe, world
from blockbuddies.bench.first_card import first_card
from blockbuddies.catalog import GAMES, ISLAND_GAMES
from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.errors import UserError
from blockbuddies.core.game import DEFAULT_MODE
from blockbuddies.core.language import ENGLISH, show_in
from blockbuddies.core.setup import Setup

RUNS = 3
FRAMES = 600

# The heading and format of each figure.
COLUMNS = {
    "mean_ms": ("mean ms", ".1f"),
    "p99_ms": ("p99 ms", ".1f"),
    "baseline_ms": ("baseline ms", ".1f"),
    "mean_ratio": ("mean/base", ".3f"),
    "p99_ratio": ("p99/base", ".3f"),
    "peak_mb": ("peak MB", ".0f"),
    "first_frame_s": ("first frame s", ".2f"),
}
# Figures that only some scenes have, which follow the columns.
EXTRAS = {
    "uncapped_ms": "uncapped {:.1f} ms",
    "uncapped_ratio": "uncapped/base {:.3f}",
    "tick_ratio": "tick/empty {:.2f}",
    "slowest_tick_ms": "tick {:.1f} ms",
    "times_real_time": "{:.0f} x real time",
    "slowest_hint_ms": "hint {:.0f} ms",
    "slowest_seek_ms": "seek {:.0f} ms",
    "snapshot_ms": "snapshot {:.2f} ms",
    "restore_ms": "restore {:.2f} ms",
    "checksum_ms": "checksum {:.1f} ms",
    "longest_ms": "longest {:.0f} ms",
    "longest_ratio": "longest/base {:.2f}",
    "sharp_ms": "sharp {:.0f} ms",
    "fill_ms": "fill {:.0f} ms",
    "undo_ms": "undo {:.0f} ms",
    "export_ms": "export {:.0f} ms",
    "stalled_2": "stalled {:.2%} in two homes",
    "stalled_4": "{:.2%} in four",
    "guest_kb_s": "{:.1f} kB/s",
    "action_frames": "action {:.1f} frames",
    "idle_kb_s": "idle {:.1f} kB/s",
    "opening_ms": "opening {:.0f} ms",
    "return_ms": "back {:.0f} ms",
    "restart_ms": "restart {:.0f} ms",
}


def all_scenes() -> dict[str, measure.Scene]:
    """Every scene by name. A game that declares none gets one for each mode, played by `hard` bots."""
    scenes: dict[str, measure.Scene] = {}
    for game in GAMES.values():
        if game.bench_scenes:
            scenes |= game.bench_scenes()
            continue
        for mode in game.modes.values():
            name = f"{game.id}-{mode.id}".removesuffix("-classic")
            scenes[name] = partial(_full_house, game.id, mode.id, mode.seats[-1])
    island = ISLAND_GAMES[0].id
    scenes[f"online-{island}"] = online.scene(partial(_hard_bots, island, DEFAULT_MODE, 4))
    scenes["world-moving"] = partial(world.moving, partial(_hard_bots, island, DEFAULT_MODE, MOST_PLAYERS))
    return scenes | {
        "party": party.island,
        "party-link": _party_link,
        "wardrobe": _wardrobe,
        "terrain-snapshot": terrain.snapshots,
        "first-card": first_card,
    }


def _hard_bots(game: str, mode: str, seats: int) -> Setup:
    """It takes the game's id, since a scene is pickled and sent to another process."""
    return measure.hard_bots(GAMES[game], mode, seats=seats)


def _party_link(launched: float, frames: int) -> tuple[str, measure.Figures]:
    return party_link.scene(GAMES, frames)


def _wardrobe(launched: float, frames: int) -> tuple[str, measure.Figures]:
    return wardrobe.scene(GAMES, frames)


def _full_house(
    game: str, mode: str, seats: int, launched: float, frames: int
) -> tuple[str, measure.Figures]:
    setup = _hard_bots(game, mode, seats)
    return measure.beside_reference(lambda: setup, partial(measure.simulated, setup), launched, frames)


def run(scenes: Sequence[str], as_json: bool, language: str = ENGLISH) -> None:
    """With no scenes named, all of them. The `language` is the window's."""
    known = all_scenes()
    if unknown := [scene for scene in scenes if scene not in known]:
        raise UserError(f"there is no scene {unknown[0][:40]!r}", choices=known)
    for number, scene in enumerate(scenes or known):
        renderer, figures = medians(scene, RUNS, FRAMES, language)
        if as_json:
            rounded = {name: round(value, 4) for name, value in figures.items()}
            print(json.dumps({"scene": scene, "renderer": renderer, **rounded}), flush=True)
            continue
        if number == 0:
            print(f"{renderer} at {measure.SIZE[0]} x {measure.SIZE[1]}, median of {RUNS} runs")
            print(f"{'scene':18}", *(heading for heading, _ in COLUMNS.values()), sep="  ")
        cells = (
            (format(figures[name], form) if name in figures else "-").rjust(len(heading))
            for name, (heading, form) in COLUMNS.items()
        )
        extras = ", ".join(form.format(figures[name]) for name, form in EXTRAS.items() if name in figures)
        print("  ".join([f"{scene:18}", *cells, extras]).rstrip(), flush=True)


def medians(scene: str, runs: int, frames: int, language: str = ENGLISH) -> tuple[str, measure.Figures]:
    results = []
    for _ in range(runs):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), show_in, (language,)) as process:
            results.append(process.submit(all_scenes()[scene], time.time(), frames).result())
    renderer, first = results[0]
    return renderer, {name: statistics.median(figures[name] for _, figures in results) for name in first}

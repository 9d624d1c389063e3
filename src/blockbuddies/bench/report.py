"""Runs every scene and prints the medians."""

import json
import multiprocessing
import statistics
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from blockbuddies.bench import black, gallery, measure, replays, tag
from blockbuddies.core.errors import UserError

RUNS = 3
FRAMES = 600

Scene = Callable[[float, int], tuple[str, measure.Figures]]


def _arena(game: str, mode: str, name: str) -> Scene:
    return partial(
        measure.beside_reference, partial(tag.scene, game, mode, name), partial(tag.simulation, game, mode)
    )


def _level(level: int) -> Scene:
    return partial(measure.beside_reference, partial(black.following_hints, level), black.slowest_hint)


SCENES: dict[str, Scene] = {
    "blocks-empty": partial(measure.board, 0, "classic"),
    "blocks-600": partial(measure.board, 600, "classic"),
    "blocks-2048": partial(measure.board, 2048, "classic"),
    "blocks-goldrush": partial(measure.board, 600, "goldrush"),
    "blocks-blueprint": partial(measure.board, 600, "blueprint"),
    "blocks-free": partial(measure.board, 600, "free"),
    "tag": _arena("tag", "classic", "Toy Factory"),
    "tag-stopwatch": _arena("tag", "stopwatch", "Toy Factory"),
    "quicktag": _arena("quicktag", "classic", "Snowy Peak"),
    "quicktag-stopwatch": _arena("quicktag", "stopwatch", "Snowy Peak"),
    "quicktag-ghosts": _arena("quicktag", "ghosts", "Snowy Peak"),
    "black-1": _level(1),
    "black-busiest": _level(2),
    "seek-blocks": partial(replays.seeking, "blocks"),
    "seek-quicktag": partial(replays.seeking, "quicktag"),
    "gallery": gallery.opening,
}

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
    "tick_ratio": "tick/empty {:.2f}",
    "slowest_tick_ms": "tick {:.1f} ms",
    "times_real_time": "{:.0f} x real time",
    "slowest_hint_ms": "hint {:.0f} ms",
    "slowest_seek_ms": "seek {:.0f} ms",
    "opening_ms": "opening {:.0f} ms",
}


def run(scenes: Sequence[str], as_json: bool) -> None:
    """With no scenes named, all of them."""
    if unknown := [scene for scene in scenes if scene not in SCENES]:
        raise UserError(f"there is no scene {unknown[0]!r}; choose from {', '.join(SCENES)}")
    for number, scene in enumerate(scenes or SCENES):
        renderer, figures = medians(scene, RUNS, FRAMES)
        if as_json:
            rounded = {name: round(value, 4) for name, value in figures.items()}
            print(json.dumps({"scene": scene, "renderer": renderer, **rounded}), flush=True)
            continue
        if number == 0:
            print(f"{renderer} at {measure.SIZE[0]} x {measure.SIZE[1]}, uncapped, median of {RUNS} runs")
            print(f"{'scene':18}", *(heading for heading, _ in COLUMNS.values()), sep="  ")
        cells = (
            (format(figures[name], form) if name in figures else "-").rjust(len(heading))
            for name, (heading, form) in COLUMNS.items()
        )
        extras = ", ".join(form.format(figures[name]) for name, form in EXTRAS.items() if name in figures)
        print("  ".join([f"{scene:18}", *cells, extras]).rstrip(), flush=True)


def medians(scene: str, runs: int, frames: int) -> tuple[str, measure.Figures]:
    results = []
    for _ in range(runs):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            results.append(process.submit(SCENES[scene], time.time(), frames).result())
    renderer, first = results[0]
    return renderer, {name: statistics.median(figures[name] for _, figures in results) for name in first}

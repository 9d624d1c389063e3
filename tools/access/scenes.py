"""Matches of bots in every game, and what is measured of each."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from blockbuddies.app.app import App
from blockbuddies.bench.measure import BenchScreen
from blockbuddies.core.game import Game
from blockbuddies.core.setup import Setup
from blockbuddies.core.tick import TICKS_PER_SECOND, ticks
from blockbuddies.session import Live, Playback
from blockbuddies.storage.replays import Replay
from blockbuddies.storage.rules import rules_for
from tools.access import contrast
from tools.access.flashing import FlashMeter
from tools.access.light import pixels_of

FRAME_RATE = 30
MOST_MOTION = 0.05  # of the picture: buddies breathe, and items bob


class Scene(NamedTuple):
    name: str
    setup: Setup


class Recording(NamedTuple):
    replay: Replay
    events: Counter[int]  # how many there were in each second

    def busiest(self, seconds: int) -> int:
        """The tick at which the stretch with the most events begins."""
        starts = range(max(1, len(self.events) - seconds))
        return ticks(max(starts, key=lambda first: sum(self.events[first + n] for n in range(seconds))))


def scenes_of(game: Game, variants_too: bool = True) -> Iterator[Scene]:
    """Each mode with all the bots that it seats, and its first mode in every arena, twist and level."""
    for number, mode in enumerate(game.modes.values()):
        options, seats = mode.options, ("hard",) * mode.seats[-1]
        variants: dict[str, dict[str, object]] = {"": {}}
        if not number:
            variants |= {name: dict(options.rules_with(name, "")) for name in options.arena_names[1:]}
            variants |= {each.id: dict(options.rules_with("", each.id)) for each in options.twists}
        if not number and options.levels:
            variants = {f"level {level}": {"level": level} for level in range(1, options.levels + 1)}
        for name, rules in [*variants.items()][: None if variants_too else 1]:
            setup = Setup(
                game, mode.id, seats[:1] if game.campaign else seats, 1, rules_for(game, mode.id, rules)
            )
            yield Scene(f"{game.id} {mode.id} {name}".strip(), setup)


def record(setup: Setup, seconds: int = 90) -> Recording:
    events = Counter[int]()
    with Live(setup) as session:
        while not session.finished and session.match.ticks < ticks(seconds):
            events[session.match.ticks // TICKS_PER_SECOND] += len(session.step())
        return Recording(session.replay(), events)


def show(app: App, replay: Replay, tick: int) -> BenchScreen:
    app.ui.screens.pop_to(None)
    playback = Playback(replay)
    playback.run(until_tick=tick)
    app.ui.screens.push(screen := BenchScreen(app.ui, playback))
    app.frame(0)
    return screen


def flashing(app: App, recording: Recording, seconds: int) -> float:
    session = show(app, recording.replay, recording.busiest(seconds)).runner.session
    meter = FlashMeter(FRAME_RATE)
    for _ in range(min(seconds * FRAME_RATE, _ticks_left(recording, session.match.ticks) // 2)):
        app.frame(1 / FRAME_RATE)
        meter.see(pixels_of(app.window))
    return meter.worst


def readings(app: App, recording: Recording) -> Iterator[contrast.Reading]:
    """In the count-in, as play begins, at its busiest and near its end."""
    last = recording.replay.ticks or 0
    for tick in sorted({0, ticks(4), recording.busiest(2) + ticks(1), last - ticks(2)}):
        if 0 <= tick < last - ticks(1):
            show(app, recording.replay, tick)
            for _ in range(4):
                app.frame(0.125)
            yield from contrast.read(app)


def motion(app: App, recording: Recording) -> float:
    """The share of the picture that goes on changing while the match stands still."""
    runner = show(app, recording.replay, recording.busiest(2)).runner
    runner.advance = lambda seconds: None  # type: ignore[method-assign]
    return moving_share(app)


def moving_share(app: App) -> float:
    for _ in range(8):  # for what was under way to come to rest
        app.frame(0.25)
    first = pixels_of(app.window)
    changed = np.zeros(first.shape[:2], bool)
    for _ in range(3):
        app.frame(0.3)
        changed |= np.abs(pixels_of(app.window) - first).max(axis=2) > 0.03
    return float(changed.mean())


def _ticks_left(recording: Recording, tick: int) -> int:
    return (recording.replay.ticks or 0) - tick - 1

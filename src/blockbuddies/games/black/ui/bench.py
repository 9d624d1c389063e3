"""Levels of Black to measure."""

import time
from functools import partial

from blockbuddies.bench.measure import Scene, beside_reference
from blockbuddies.core.game import DEFAULT_MODE
from blockbuddies.core.setup import Setup
from blockbuddies.games.black.game import BLACK
from blockbuddies.games.black.mode import Rules
from blockbuddies.games.black.state import next_move
from blockbuddies.session import Live


def following_hints(level: int) -> Setup:
    return Setup(BLACK, DEFAULT_MODE, ("normal",), 0, Rules(level))


def slowest_hint() -> dict[str, float]:
    """Of those asked for all along the way through every level."""
    times = []
    for level in range(1, BLACK.mode(DEFAULT_MODE).options.levels + 1):
        with Live(following_hints(level)) as session:
            while not session.finished:
                began = time.perf_counter()
                next_move(session.match)
                times.append(time.perf_counter() - began)
                session.run(until_tick=session.match.ticks + 30)
    return {"slowest_hint_ms": max(times) * 1000}


SCENES: dict[str, Scene] = {
    name: partial(beside_reference, partial(following_hints, level), slowest_hint)
    for name, level in (("black-1", 1), ("black-busiest", 2))
}

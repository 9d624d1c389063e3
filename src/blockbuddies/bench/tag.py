"""The tag games' busiest arenas."""

from __future__ import annotations

import time

from blockbuddies.bots.tag.routes import routes_for
from blockbuddies.catalog import DEFAULT_MODE, GAMES, Setup
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.session import Live
from blockbuddies.storage import arenas
from blockbuddies.storage.rules import rules_for


def hard_bots(game_name: str, arena_name: str | None = None) -> Setup:
    """Every seat a hard bot, in one arena or in all."""
    game = GAMES[game_name]
    seats = game.most_seats
    chosen = [arena for arena in arenas.shipped(game_name, seats) if arena_name in (None, arena.name)]
    return Setup(game, DEFAULT_MODE, ("hard",) * seats, 0, rules_for(game, DEFAULT_MODE, {"arenas": chosen}))


def simulation(game_name: str) -> dict[str, float]:
    """A whole match without drawing, in arenas that the bots have yet to survey."""
    routes_for.cache_clear()
    times = []
    with Live(hard_bots(game_name)) as session:
        while not session.finished:
            began = time.perf_counter()
            session.step()
            times.append(time.perf_counter() - began)
    return {
        "slowest_tick_ms": max(times) * 1000,
        "times_real_time": len(times) / TICKS_PER_SECOND / sum(times),
    }

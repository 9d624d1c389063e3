"""The tag games' busiest arenas."""

from __future__ import annotations

import time
from collections.abc import Mapping

from blockbuddies.bots.tag.routes import routes_for
from blockbuddies.catalog import GAMES, Setup
from blockbuddies.core.tick import TICKS_PER_SECOND, ticks
from blockbuddies.session import Live
from blockbuddies.storage import arenas
from blockbuddies.storage.rules import rules_for

# Two rounds are lost at once, so that two ghosts haunt from the warm-up on.
HAUNTED = {"lives": 1, "round_ticks": (ticks(30), 1, 1), "count_in_ticks": 10, "break_ticks": 1}
HEAD_STARTS: dict[str, Mapping[str, object]] = {"ghosts": HAUNTED}  # by mode


def scene(game_name: str, mode: str, arena_name: str) -> Setup:
    """A match in one arena, whose first seconds show all that the mode can draw."""
    game = GAMES[game_name]
    chosen = [arena for arena in arenas.shipped(game_name, game.most_seats) if arena.name == arena_name]
    return hard_bots(game_name, mode, {**HEAD_STARTS.get(mode, {}), "arenas": chosen})


def hard_bots(game_name: str, mode: str, rules: Mapping[str, object] | None = None) -> Setup:
    game = GAMES[game_name]
    return Setup(game, mode, ("hard",) * game.most_seats, 0, rules_for(game, mode, rules))


def simulation(game_name: str, mode: str) -> dict[str, float]:
    """A whole match without drawing, in arenas that the bots have yet to survey."""
    routes_for.cache_clear()
    times = []
    with Live(hard_bots(game_name, mode)) as session:
        while not session.finished:
            began = time.perf_counter()
            session.step()
            times.append(time.perf_counter() - began)
    return {
        "slowest_tick_ms": max(times) * 1000,
        "times_real_time": len(times) / TICKS_PER_SECOND / sum(times),
    }

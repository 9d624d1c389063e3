"""The tag games' busiest arenas."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from blockbuddies.bench import online
from blockbuddies.bench.measure import Figures, Scene, beside_reference, hard_bots, simulated
from blockbuddies.bench.replays import seeking
from blockbuddies.core.setup import Setup
from blockbuddies.core.tick import ticks
from blockbuddies.games.tag import arenas
from blockbuddies.games.tag.bots.routes import routes_for
from blockbuddies.games.tag.game import QUICK_TAG, TAG

# Two rounds are lost at once, so that two ghosts haunt from the warm-up on.
HAUNTED = {"lives": 1, "round_ticks": (ticks(30), 1, 1), "count_in_ticks": 10, "break_ticks": 1}
HEAD_STARTS: dict[str, Mapping[str, object]] = {"ghosts": HAUNTED}  # by mode


def _hard_bots(game_name: str, mode: str, rules: Mapping[str, object] | None = None, seats: int = 0) -> Setup:
    """By the game's id, since a scene is sent to another process."""
    return hard_bots(TAG if game_name == TAG.id else QUICK_TAG, mode, rules, seats)


def _seeking(launched: float, frames: int) -> tuple[str, Figures]:
    return seeking(QUICK_TAG, launched, frames)


def scene(game_name: str, mode: str, arena_name: str) -> Setup:
    """A match in one arena, whose first seconds show all that the mode can draw."""
    chosen = [arena for arena in arenas.shipped(game_name) if arena.name == arena_name]
    return _hard_bots(game_name, mode, {**HEAD_STARTS.get(mode, {}), "arenas": chosen})


def crowd() -> Setup:
    return hard_bots(QUICK_TAG, "classic", {"crowd_arenas": arenas.shipped_for_a_crowd()[-1:]}, seats=8)


def simulation(game_name: str, mode: str, seats: int = 0) -> dict[str, float]:
    """A whole match without drawing, in arenas that the bots have yet to survey."""
    routes_for.cache_clear()
    return simulated(_hard_bots(game_name, mode, seats=seats))


def _arena(game: str, mode: str, name: str) -> Scene:
    return partial(beside_reference, partial(scene, game, mode, name), partial(simulation, game, mode))


SCENES: dict[str, dict[str, Scene]] = {
    "tag": {
        "tag": _arena("tag", "classic", "Toy Factory"),
        "tag-checkers": _arena("tag", "classic", "Checkers"),
        "tag-stopwatch": _arena("tag", "stopwatch", "Toy Factory"),
    },
    "quicktag": {
        "quicktag": _arena("quicktag", "classic", "Snowy Peak"),
        "quicktag-stopwatch": _arena("quicktag", "stopwatch", "Snowy Peak"),
        "quicktag-ghosts": _arena("quicktag", "ghosts", "Snowy Peak"),
        "quicktag-8": partial(beside_reference, crowd, partial(simulation, "quicktag", "classic", 8)),
        "seek-quicktag": _seeking,
    },
}
SCENES["quicktag"]["online-quicktag"] = online.scene(partial(_hard_bots, "quicktag", "classic"))

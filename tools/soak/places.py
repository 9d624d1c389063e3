"""Everywhere that a long soak must have been, by the names under which the monkey counts its visits."""

import importlib
import pkgutil
from collections import Counter
from collections.abc import Iterator, Sequence

from blockbuddies import app, games, ui
from blockbuddies.catalog import GAMES
from blockbuddies.core.game import DEFAULT_MODE, MAP, Game
from blockbuddies.games.adventure.game import ADVENTURE
from blockbuddies.games.blocks.course.plot import OFFERS
from blockbuddies.island.rules import ArenaRules
from blockbuddies.session import Session
from blockbuddies.ui.screen import Screen

MODES = [(game.id, mode) for game in GAMES.values() for mode in game.modes]
NOT_FOR_PLAYERS = ("BenchScreen", "CrashCard", "MistakeCard", "StillScreen")
BETWEEN_HOMES = "between homes"
# An errand counts each of these once it sees that it has really happened.
FEATS = (
    EIGHT_PLAYERS := "eight players in two homes",
    GUEST_RETURNS := "a guest that died and returned",
    DROP_IN := "a friend dropping in",
    HELP := "the helping ghost",
    RUN_FROM_THE_CURSOR := "a run from the cursor",
    RUN_FROM_THE_START := "a run from the start",
    FINISHED_COURSE := "a finished course",
    IMPORTED := "an import",
    PLAYED_HERE := "a game on a build",
)


def levels_of(game: Game) -> range:
    return range(1, game.mode(DEFAULT_MODE).options.levels + 1)


def island_arenas(game: str, mode: str) -> Sequence[str]:
    declared = GAMES[game].mode(mode)
    return declared.options.arena_names if issubclass(declared.rules, ArenaRules) else ()


def places_in(session: Session) -> Iterator[str]:
    game, rules = session.setup.game.id, session.setup.rules
    yield f"{game} {session.setup.mode}"
    if session.unstoppable:
        yield BETWEEN_HOMES
    if session.setup.declaration.options.levels:
        yield f"{game} level {getattr(rules, 'level', 1)}"
    if isinstance(rules, ArenaRules) and rules.arena:
        yield f"{game} on {rules.arena.name}"
    if isinstance(rules, ArenaRules) and rules.twist:
        yield f"twist {rules.twist}"


def unvisited(visits: Counter[str]) -> list[str]:
    for package in (app, games, ui):  # or a screen that nothing has opened would be unknown
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
    places = [
        *_screens(Screen),
        *map(" ".join, MODES),
        *(f"{game} on {arena}" for game, mode in MODES for arena in island_arenas(game, mode)),
        *(f"twist {twist.id}" for game, mode in MODES for twist in GAMES[game].mode(mode).options.twists),
        *(f"{game.id} level {level}" for game in GAMES.values() for level in levels_of(game)),
        f"{ADVENTURE.id} level {MAP}",
        *(f"toy {mark}" for mark in OFFERS),
        BETWEEN_HOMES,
        *FEATS,
    ]
    return [place for place in dict.fromkeys(places) if not visits[place]]


def _screens(kind: type[Screen]) -> Iterator[str]:
    """The classes that have no subclass. The others are only their bases, or are counted as modes."""
    for subclass in kind.__subclasses__():
        yield from _screens(subclass)
    if not kind.__subclasses__() and kind.__name__ not in NOT_FOR_PLAYERS:
        yield kind.__name__

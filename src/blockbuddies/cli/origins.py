"""Where a game's code is, whether or not the catalog could load it."""

import sys
from importlib.metadata import EntryPoint, entry_points

from blockbuddies.catalog import ENTRY_POINTS, GAMES
from blockbuddies.check.source import SHIPPED, Source


def source_of(id: str) -> Source:
    """A game that failed to load is known by the name of its entry point."""
    for entry in entry_points(group=ENTRY_POINTS):
        if _declares(entry, id):
            return Source(entry.module, entry.attr)
    game = GAMES.named(id)
    return next(
        Source(module, name)
        for module in list(sys.modules)
        if module.startswith(SHIPPED)
        for name, value in vars(sys.modules[module]).items()
        if value is game
    )


def _declares(entry: EntryPoint, id: str) -> bool:
    if id not in GAMES:
        return entry.name == id
    module = sys.modules.get(entry.module)
    return id in GAMES.from_packages and getattr(module, entry.attr or "", None) is GAMES[id]

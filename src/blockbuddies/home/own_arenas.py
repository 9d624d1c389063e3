"""What the family has made, as arenas for its party; and what a visitor may keep of another family's."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from msgspec import Struct

from blockbuddies.core.creations import Creation, CreationKind, OwnArena
from blockbuddies.core.errors import UserError
from blockbuddies.core.library import Library
from blockbuddies.core.names import clean
from blockbuddies.core.steps import Steps

LOOKED_AT, MOST_TAKEN, MOST_A_MODE = 12, 4, 2  # of the latest of each kind


def finding_own_arenas(games: Library) -> Iterator[None]:
    """Try the latest creations in each game of the cup, in steps. Those that fit go into the library."""
    modes = [
        (game.id, mode)
        for game in games.values()
        for mode in game.modes.values()
        if mode.cup and mode.options.arenas and mode.options.arenas.one_a_match
    ]
    for kind in games.creation_kinds.values():
        taken = 0
        for thing in islice(_opened(kind), LOOKED_AT):
            yield
            if thing is None or not kind.suits_a_party(thing):
                continue
            key = OwnArena(clean(thing.name, 40), clean(kind.maker_of(thing))).key
            for game, mode in modes:
                found = games.own_arenas.setdefault((game, mode.id), {})
                if key not in found and len(found) < MOST_A_MODE:
                    with suppress(ValueError):
                        found[key] = yield from kind.finding_rules(thing, game, mode.rules)
            taken += 1
            if taken == MOST_TAKEN:
                break


def finding_keepsake(games: Library, rules: Struct) -> Steps[Creation | None]:
    """What a match with these rules is played on, if a player made it and this home does not have it."""
    for kind in games.creation_kinds.values():
        yield
        if (thing := kind.played_on(rules)) is not None:
            return None if (yield from kind.finding_copy(thing)) else Creation(kind, thing)
    return None


def _opened(kind: CreationKind[Any]) -> Iterator[Any]:
    """The latest first, with None for one that is damaged."""
    for path in kind.listed():
        try:
            yield kind.load(path)
        except UserError:
            yield None

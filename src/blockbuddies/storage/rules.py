"""A mode's rules, from what a replay stored and what the game ships."""

from collections.abc import Mapping

import msgspec

from blockbuddies.catalog import Game
from blockbuddies.core.errors import UserError
from blockbuddies.storage import arenas


def rules_for(game: Game, mode: str, stored: Mapping[str, object] | None = None) -> msgspec.Struct:
    """Today's numbers and arenas stand in for any that are not stored."""
    kind: type[msgspec.Struct] = game.mode(mode).rules
    given = dict(stored or {})
    if "arenas" in kind.__struct_fields__ and "arenas" not in given:
        given["arenas"] = arenas.shipped(game.name, max(game.seat_counts))
    try:
        return msgspec.convert(given, kind)
    except msgspec.ValidationError as error:
        raise UserError(f"its rules are wrong: {error}") from error

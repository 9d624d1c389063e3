"""A mode's rules, from what a replay stored and what the game ships."""

from collections.abc import Callable, Mapping

import msgspec

from blockbuddies.catalog import Game
from blockbuddies.core.errors import UserError
from blockbuddies.games.blocks.models import Model, blueprints
from blockbuddies.storage import arenas


def rules_for(game: Game, mode: str, stored: Mapping[str, object] | None = None) -> msgspec.Struct:
    """Today's numbers, arenas and models stand in for any that are not stored."""
    kind: type[msgspec.Struct] = game.mode(mode).rules
    given = dict(stored or {})
    if "arenas" in kind.__struct_fields__ and "arenas" not in given:
        given["arenas"] = arenas.shipped(game.name, game.most_seats)
    if "model" in kind.__struct_fields__ and "model" not in given:
        given["model"] = _blueprint(given.get("level", 1))
    try:
        return msgspec.convert(given, kind)
    except msgspec.ValidationError as error:
        raise UserError(f"its rules are wrong: {error}") from error


def todays_rules(
    game: Game, mode: str, tell: Callable[[arenas.Fault], None], chosen: Mapping[str, object] | None = None
) -> msgspec.Struct:
    """The rules of a new match, with the player's own arenas. `tell` hears of each one that is left out."""
    given = dict(chosen or {})
    if "arenas" in game.mode(mode).rules.__struct_fields__:
        given["arenas"] = arenas.playable(game, tell)
    return rules_for(game, mode, given)


def _blueprint(level: object) -> Model:
    if not (isinstance(level, int) and 1 <= level <= len(blueprints())):
        raise UserError(f"its rules have no model, and no level from 1 to {len(blueprints())}")
    return blueprints()[level - 1]

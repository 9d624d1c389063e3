"""A mode's rules, from what was chosen or stored and what the game ships."""

from collections.abc import Callable, Mapping

import msgspec

from blockbuddies.core.errors import FileFault, UserError
from blockbuddies.core.game import Game


def rules_for(game: Game, mode: str, stored: Mapping[str, object] | None = None) -> msgspec.Struct:
    """The mode's defaults stand in for any that are not stored."""
    declared, given = game.mode(mode), dict(stored or {})
    kind: type[msgspec.Struct] = declared.rules
    try:
        # JSON has made text of any keys that were numbers.
        return msgspec.convert({**declared.options.defaults(given), **given}, kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise UserError(f"its rules are wrong: {error}") from error


def todays_rules(
    game: Game, mode: str, tell: Callable[[FileFault], None], chosen: Mapping[str, object] | None = None
) -> msgspec.Struct:
    """The rules of a new match, with the player's own files. `tell` hears of each one that is left out."""
    own = game.own_files.rules(game, tell) if game.own_files else {}
    return rules_for(game, mode, {**(chosen or {}), **own})

"""The rules that `--level`, `--arena` and `--twist` choose."""

import argparse
import re
from collections.abc import Mapping
from pathlib import Path

from blockbuddies.core.errors import UserError
from blockbuddies.core.game import Arenas, Game
from blockbuddies.storage import typed_toml
from blockbuddies.storage.files import decode_toml, read_text

ARENA_LIMIT_MB = 1


def chosen_rules(game: Game, options: argparse.Namespace) -> dict[str, object]:
    offered, rules = game.mode(options.mode).options, dict[str, object]()
    if options.level is not None:
        if not offered.levels:
            raise UserError(f"{game.id} has no numbered levels in {options.mode}, so it takes no --level")
        if not 1 <= options.level <= offered.levels:
            raise UserError(f"there is no level {options.level}; {game.id} has levels 1 to {offered.levels}")
        rules["level"] = options.level
    if options.arena is not None:
        if not offered.arenas:
            raise UserError(f"{game.id} has no arenas, so it takes no --arena")
        rules |= _arena(game, offered.arenas, options.arena)
    if options.twist is not None:
        if not offered.twists:
            raise UserError(f"{game.id} has no twists, so it takes no --twist")
        names = {_plain(name): each.id for each in offered.twists for name in (each.id, each.title)}
        if _plain(options.twist) not in names:
            choices = ", ".join(each.id for each in offered.twists)
            raise UserError(f"{game.id} has no twist {options.twist[:40]!r}; choose from {choices}")
        rules["twist"] = names[_plain(options.twist)]
    return rules


def _arena(game: Game, arenas: Arenas, wanted: str) -> Mapping[str, object]:
    """A name that ships comes before a file of that name, which `./` reaches."""
    for name in arenas.names():
        if _plain(name) == _plain(wanted):
            return arenas.rules_named(name)
    path = Path(wanted)
    if not (path.suffix or path.name != wanted or path.is_file()):
        raise UserError(
            f"{game.id} has no arena {wanted[:40]!r}; choose from {', '.join(arenas.names())}, or name a file"
        )
    try:
        text = typed_toml.strict(read_text(path, ARENA_LIMIT_MB))
        return arenas.rules_in(decode_toml(text))
    except ValueError as error:
        raise UserError(f"{path}: {error}") from error


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.lower())

"""The rules that `--level`, `--arena` and `--twist` choose."""

import argparse
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from blockbuddies.catalog import GAMES
from blockbuddies.core.errors import UserError
from blockbuddies.core.game import Game, Mode
from blockbuddies.core.steps import finished
from blockbuddies.storage import sharing, typed_toml
from blockbuddies.storage.codes import may_hold_a_code
from blockbuddies.storage.files import decode_toml


def chosen_rules(game: Game, options: argparse.Namespace) -> dict[str, object]:
    offered, rules = game.mode(options.mode).options, dict[str, object]()
    if options.level is not None:
        if not offered.levels:
            raise UserError(f"{game.id} has no numbered levels in {options.mode}, so it takes no --level")
        if not 1 <= options.level <= offered.levels:
            raise UserError(f"there is no level {options.level}; {game.id} has levels 1 to {offered.levels}")
        rules["level"] = options.level
    if options.arena is not None:
        rules |= _arena(game, game.mode(options.mode), options.arena)
    if options.twist is not None:
        if not offered.twists:
            raise UserError(f"{game.id} has no twists, so it takes no --twist")
        names = {_plain(name): each.id for each in offered.twists for name in (each.id, each.title)}
        if _plain(options.twist) not in names:
            choices = ", ".join(each.id for each in offered.twists)
            raise UserError(f"{game.id} has no twist {options.twist[:40]!r}; choose from {choices}")
        rules["twist"] = names[_plain(options.twist)]
    return rules


def names_a_file(word: str) -> bool:
    path = Path(word)
    return bool(path.suffix) or path.name != word or os.path.lexists(word)


def _arena(game: Game, mode: Mode[Any], wanted: str) -> Mapping[str, object]:
    """A name that ships comes before a file of that name, which `./` reaches."""
    arenas, path = mode.options.arenas, Path(wanted)
    if not arenas and not (game.campaign and names_a_file(wanted)):  # which may be a course
        raise UserError(f"{game.id} has no arenas, so it takes no --arena")
    for name in mode.options.arena_names:
        if _plain(name) == _plain(wanted):
            return mode.options.rules_with(name, "")
    if not names_a_file(wanted):
        choices = ", ".join(mode.options.arena_names)
        raise UserError(f"{game.id} has no arena {wanted[:40]!r}; choose from {choices}, or name a file")
    try:
        text = sharing.text_of(path)
        is_map = re.search(r"(?im)^\W*map\W*=", text)
        if arenas and (is_map or not (text.lstrip().startswith("{") or may_hold_a_code(text))):
            return arenas.rules_in(decode_toml(typed_toml.strict(text)))
        kind, thing = sharing.opened(path, GAMES)
        return finished(kind.finding_rules(thing, game.id, mode.rules))
    except ValueError as error:
        raise UserError(f"{path}: {error}") from error


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.lower())

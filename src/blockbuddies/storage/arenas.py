"""Arena files: TOML with a name, a look and a drawn map."""

import re
import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path

import msgspec

from blockbuddies.assets import asset
from blockbuddies.catalog import Game
from blockbuddies.core.errors import UserError
from blockbuddies.games.tag.arena import Arena, MapError
from blockbuddies.storage.files import read_text

LIMIT_MB = 1


@cache
def shipped(game: str, seats: int) -> tuple[Arena, ...]:
    """A game's arenas, in the order of their file names."""
    return tuple(load(path, seats) for path in sorted(asset("arenas", game).glob("*.toml")))


def playable(game: Game, tell: Callable[[str], None]) -> tuple[Arena, ...]:
    return shipped(game.name, game.most_seats)


def load(path: Path, seats: int) -> Arena:
    text = read_text(path, LIMIT_MB)
    try:
        table = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise UserError(f"{path}: {error}") from error
    if isinstance(drawing := table.get("map"), str):
        table["map"] = [row.strip() for row in drawing.strip().splitlines()]
    try:
        arena = msgspec.convert(table, Arena)
        arena.starts(seats)
    except (msgspec.ValidationError, MapError) as error:
        raise UserError(f"{path}, line {_line_of(error, text)}: {error}") from error
    return arena


def _line_of(error: Exception, text: str) -> int:
    """tomllib keeps no positions, so find the row or the key that the error names."""
    if isinstance(cause := error.__cause__ or error, MapError):
        first_row = re.search(r"^[ \t]*map\s*=\s*['\"]*\s*", text, re.MULTILINE)
        return text.count("\n", 0, first_row.end() if first_row else 0) + 1 + cause.row
    key = re.search(r"(?:\$\.|unknown field `)(\w+)", str(error))
    found = key and re.search(rf"^[ \t]*{key[1]}\s*=", text, re.MULTILINE)
    return text.count("\n", 0, found.start() if found else 0) + 1

"""An arena file: TOML with a name, a look and a drawn map."""

import re
import textwrap
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import get_args

import msgspec

from blockbuddies.core.errors import UserError
from blockbuddies.games.tag.arena import Arena, Look, MapError
from blockbuddies.storage.files import decode_toml, read_text

LIMIT_MB = 1
LONGEST_CAUSE = 160  # characters; a message may quote what the file holds


def read(path: Path, check: Callable[[Arena], object]) -> Arena:
    """`check` may find a further mistake in the map, and raise MapError."""
    text = read_text(path, LIMIT_MB)
    try:
        arena = _parse(text)
        check(arena)
    except (msgspec.ValidationError, MapError) as error:
        raise UserError(f"{path}, line {_line_of(error, text)}: {_cause(error)}") from error
    except ValueError as error:  # tomllib's, which say where
        raise UserError(f"{path}: {_cause(error)}") from error
    return arena


@lru_cache(maxsize=128)
def _parse(text: str) -> Arena:
    table = {key.lower(): value for key, value in decode_toml(text).items()}
    if isinstance(name := table.get("name"), str):
        table["name"] = " ".join(name.split())
    if isinstance(look := table.get("look"), str):
        table["look"] = look.strip().lower()
    if isinstance(drawing := table.get("map"), str):
        table["map"] = [row.strip() for row in drawing.strip().splitlines()]
    return msgspec.convert(table, Arena)


def _cause(error: Exception) -> str:
    choices = f"; choose from {', '.join(get_args(Look))}" if str(error).endswith("`$.look`") else ""
    return textwrap.shorten(str(error), LONGEST_CAUSE) + choices


def _line_of(error: Exception, text: str) -> int:
    """tomllib keeps no positions, so find the row or the key that the error names."""
    if isinstance(cause := error.__cause__ or error, MapError):
        first_row = re.search(r"(?im)^[ \t]*map\s*=\s*[\['\"]*\s*", text)
        return text.count("\n", 0, first_row.end() if first_row else 0) + 1 + cause.row
    key = re.search(r"(?:\$\.|unknown field `)(\w+)", str(error))
    found = key and re.search(rf"(?im)^[ \t]*{key[1]}\s*=", text)
    return text.count("\n", 0, found.start() if found else 0) + 1

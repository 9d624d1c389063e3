"""An arena file: TOML with a name, a look and a drawn map."""

import re
import textwrap
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic, TypeVar, cast, get_args

import msgspec
import tomlkit

from blockbuddies.core.errors import UserError
from blockbuddies.games.tag.arena import AIR, ArenaDrawing, Look, MapError
from blockbuddies.storage import typed_toml
from blockbuddies.storage.files import decode_toml, read_text

D = TypeVar("D", bound=ArenaDrawing)

LIMIT_MB = 1
LONGEST_CAUSE = 160  # characters; a message may quote what the file holds

_MAP = re.compile(r"""^[ \t]*['"]?map['"]?[ \t]*=[ \t]*[\['"]*\n?""", re.IGNORECASE | re.MULTILINE)
_WORDING = {
    r"Invalid enum value (.*) - at `\$\.look`": r"there is no look \1",
    r"Object missing required field `(.*)`": r"the line that begins with \1 = is missing",
    r"Object contains unknown field `(.*)`": r"\1 is none of name, look and map",
    r"Expected `str` of length <= (\d+) - at `\$\.name`": r"the name is over \1 characters long",
    r"Expected `str` of length >= 1 - at `\$\.name`": "the name is empty",
    r"Expected `str`, got .* - at `\$\.name`": "the name needs quotes round it",
    r"Expected \"'''\" \(at end of document\)": "the map needs ''' on a line after its floor",
}


class ArenaError(UserError):
    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(f"{path}: {reason}")
        self.reason = reason


class ArenaFile(Generic[D]):
    """A file that has been read. Any mistake in it raises ArenaError."""

    def __init__(self, path: Path, kind: type[D]) -> None:
        self._path = path
        try:
            self._text = typed_toml.strict(read_text(path, LIMIT_MB))
            if not _MAP.search(self._text):
                raise ValueError('it is not an arena, as no line begins with "map ="')
            self.arena = cast(D, _parse(self._text, kind))
        except UserError as error:
            raise ArenaError(path, str(error).replace(str(path), "it")) from error
        except (msgspec.ValidationError, MapError) as error:
            raise self.mistake(error) from error
        except ValueError as error:  # tomllib's say where
            raise ArenaError(path, _cause(error)) from error

    @property
    def comments(self) -> list[str]:
        """The file's comments that are on lines of their own, outside the map."""
        outside = re.sub(r"(?ims)^[^#\n]*?map\W*=\s*('''|\"\"\").*?\1", "", self._text)
        return [line.strip() for line in outside.splitlines() if line.strip().startswith("#")]

    def mistake(self, error: Exception) -> ArenaError:
        """The same error, with the line that it is about."""
        return ArenaError(self._path, f"line {_line_of(error, self._text)}: {_cause(error)}")


def text_of(drawing: ArenaDrawing, comments: Sequence[str] = ()) -> str:
    heading = tomlkit.dumps({"name": drawing.name, "look": drawing.look})
    return "\n".join([*comments, f"{heading}map = '''", *drawing.map, "'''", ""])


@lru_cache(maxsize=128)
def _parse(text: str, kind: type[ArenaDrawing]) -> ArenaDrawing:
    return from_table(decode_toml(text), kind)


def from_table(typed: dict[str, Any], kind: type[D]) -> D:
    table = {key.lower(): value for key, value in typed.items()}
    if isinstance(name := table.get("name"), str):
        table["name"] = " ".join(name.split())
    if isinstance(look := table.get("look"), str):
        table["look"] = look.strip().lower()
    if isinstance(drawing := table.get("map"), str):
        table["map"] = _rows(drawing)
    return msgspec.convert(table, kind)


def _rows(drawing: str) -> list[str]:
    """Spaces are air too. The floor has no gap, so it shows how far the map is indented, and its width."""
    drawing = re.sub(r"[^\S\t\n]", " ", drawing).replace("\N{HORIZONTAL ELLIPSIS}", AIR * 3)
    dotted = AIR in drawing  # otherwise a blank line is a row, and an editor may have trimmed any row's end
    lines = drawing.rstrip().split("\n")
    floor = lines[-1].lstrip()
    indent = lines[-1].removesuffix(floor)

    def row(line: str) -> str:
        drawn = line.removeprefix(indent)
        if dotted and len(drawn) != len(floor):
            return line.strip()
        return line.strip() if len(line.strip()) >= len(floor) else drawn.rstrip().ljust(len(floor))

    first = next((number for number, line in enumerate(lines) if line.strip()), 0) if dotted else 0
    return [row(line).replace(" ", AIR) for line in lines[first:]]


def _cause(error: Exception) -> str:
    """An error's message, with msgspec's wording replaced by one that a player can follow."""
    cause = textwrap.shorten(str(error), LONGEST_CAUSE)
    for theirs, ours in _WORDING.items():
        cause = re.sub(theirs, ours, cause)
    return cause + (f"; choose from {', '.join(get_args(Look))}" if str(error).endswith("`$.look`") else "")


def _line_of(error: Exception, text: str) -> int:
    """tomllib keeps no positions, so find the row or the key that the error names."""
    if isinstance(cause := error.__cause__ or error, MapError) and (opening := _MAP.search(text)):
        drawing = re.split("'''|\"\"\"", text[opening.end() :])[0]
        margin = len(drawing) - len(drawing.lstrip()) if AIR in drawing else 0
        return text.count("\n", 0, opening.end() + margin) + 1 + cause.row
    key = re.search(r"(?:\$\.|unknown field `)(\w+)", str(error))
    found = key and re.search(rf"(?im)^[ \t]*{key[1]}\s*=", text)
    return text.count("\n", 0, found.start() if found else 0) + 1

"""The text of settings.toml: parsed, written for the first time, and edited in place."""

import re
from collections.abc import Mapping
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from blockbuddies.core.errors import UserError
from blockbuddies.storage import typed_toml
from blockbuddies.storage.settings_schema import ALLOWED, FORMAT, PURPOSES, Name, Settings, entries

LONGEST_EDITED = 16_000  # characters, eight times the usual; tomlkit would take minutes over a megabyte

_HEADING = f"""\
# Block Buddies settings. Edit them here or in the game, which keeps your comments.
# Changes made here apply at the next start. Delete a line to get its default back.
format = {FORMAT}
"""
_ABOUT_PAD = """
# A gamepad in play: for the job of each usual button, the button that has it. They are named as on Xbox.
"""
_ABOUT_KEYS = """
# A key is a position, named as a US keyboard prints it: "w", ";", "arrow_left", "space", "lshift".
# Within a game each key does one thing. "escape", "m" and "f11" are taken.
"""
_DOTTED = re.compile(r"^[ \t]*\w+[ \t]*\.", re.MULTILINE)


def parse(text: str) -> dict[str, Any]:
    try:
        return typed_toml.read(text)
    except ValueError as error:
        raise UserError(str(error)) from error


def first_text(settings: Settings) -> str:
    """A whole file, with a comment on each setting."""
    document = tomlkit.parse(_HEADING)
    for name, allowed in ALLOWED.items():
        document.add(tomlkit.nl())
        document.add(tomlkit.comment(f"{PURPOSES[name]}: {allowed}."))
        document[name] = getattr(settings, name)
    text = document.as_string()
    for table, about in (("pad", _ABOUT_PAD), ("keys", _ABOUT_KEYS)):
        values = {name: value for name, value in entries(settings).items() if name[0] == table}
        text += about + edited("", values).lstrip()
    return text


def edited(text: str, changes: Mapping[Name, object]) -> str:
    """The same text with other values. Comments, order, spelling and line ends stay."""
    if len(text) > LONGEST_EDITED:
        raise UserError(f"it is too long for the game to edit, at over {LONGEST_EDITED} characters")
    try:
        document = tomlkit.parse(typed_toml.strict(text).removesuffix("\n") + "\n")
        for name, value in changes.items():
            _put(document, name, value, inline=bool(_DOTTED.search(text)))
    except (TOMLKitError, ValueError, RecursionError) as error:
        raise UserError(f"its layout cannot be edited ({error})") from error
    return document.as_string().replace("\n", "\r\n" if "\r\n" in text else "\n")


def _put(table: Any, name: Name, value: object, *, inline: bool) -> None:
    """Among dotted names a new table must be inline: a heading would swallow the lines below it."""
    part = next((spelled for spelled in table if spelled.strip().lower() == name[0]), name[0])
    if len(name) > 1 and isinstance(table.get(part), dict):
        _put(table[part], name[1:], value, inline=inline)
        return
    for inner in reversed(name[1:]):
        value = tomlkit.inline_table().add(inner, value) if inline else {inner: value}
    table[part] = value

"""The exceptions that are shown to players."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from blockbuddies.core.language import Text, translated, with_values

LONGEST_MESSAGE = 600  # characters


class UserError(Exception):
    """A mistake or mishap that a person can mend. Its message is one line that names the cause."""

    def __init__(self, message: str, cause: str = "", choices: Collection[str] = ()) -> None:
        """The `choices` are listed after it, and are never cut short as a long message is."""
        line = one_line(message)
        super().__init__(f"{line}; choose from {', '.join(choices)}" if choices else line)
        self.cause = one_line(cause or message)  # for where the file is named already


class DriverError(UserError):
    """The graphics driver cannot give the OpenGL that the game needs."""


class CrashError(Exception):
    """The game's own fault. All that could be saved has been, and the message says where."""


class FileFault(NamedTuple):
    """Why one of a player's own files or folders is left out."""

    path: Path
    name: str  # its path from the data folder
    reason: str
    changed: int = 0  # the time of the file, so that the same mistake after an edit is news

    def __str__(self) -> str:
        return one_line(f"{self.path} is left out: {self.reason}")


def as_sentence(message: str) -> str:
    """With a capital and a full stop, in the language of the screen."""
    shown = translated(message)
    return shown[:1].upper() + shown[1:] + ("" if message.endswith(".") else ".")


def one_line(message: object) -> str:
    """A message as one printable line, since it may quote any file. A long one loses its middle."""
    text, half = str(message), LONGEST_MESSAGE // 2
    if isinstance(text, Text):
        text = with_values(text, one_line)
        if len(text) <= LONGEST_MESSAGE and text.isprintable():
            return text
    if len(text) > LONGEST_MESSAGE:
        text = f"{text[: half - 3]}...{text[-half:]}"
    return "".join(character if character.isprintable() else " " for character in text)

"""What a check finds."""

from pathlib import Path
from typing import Literal, NamedTuple

Kind = Literal[
    "crash", "rule", "chance", "state", "name", "arena", "spawn", "rounds", "endless", "bot", "replay", "file"
]


class Place(NamedTuple):
    file: Path
    line: int

    def __str__(self) -> str:
        here = Path.cwd()
        return f"{self.file.relative_to(here) if self.file.is_relative_to(here) else self.file}:{self.line}"


class Mistake(NamedTuple):
    kind: Kind
    place: Place
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"
